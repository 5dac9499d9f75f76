"""Views of the log: current state, history, search and export. All can be rebuilt from the events."""
