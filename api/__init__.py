"""What every surface shares: the use cases, the agents' tools, importing, and REST."""
