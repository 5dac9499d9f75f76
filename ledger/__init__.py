"""The truth: aggregates, their events, the rules they keep, and the store."""
