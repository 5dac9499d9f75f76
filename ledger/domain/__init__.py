"""Aggregates, events, grants and content rules. No SQL."""
