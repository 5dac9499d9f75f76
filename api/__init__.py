"""The wiring and upkeep that every surface shares, the agents' tools, and the REST blueprint."""
