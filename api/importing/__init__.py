"""Importing: files to entries, entries to a plan, and the plan to events."""
