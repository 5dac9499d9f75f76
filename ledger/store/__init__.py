"""Storing the log: the unit of work, the recorder and mapper, the tables beside it, and backups."""
