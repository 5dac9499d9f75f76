"""Importing again: finding what an earlier import made of an entry, and deciding what becomes of it."""
