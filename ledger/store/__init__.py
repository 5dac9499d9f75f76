"""Storing the log: the unit of work, the recorder and mapper, sealing, claims and backups."""
