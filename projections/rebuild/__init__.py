"""Building views from the log again: rebuild, check, replay and restore."""
