"""Views of the log: current state, history, audiences and search. All can be rebuilt from the events."""
