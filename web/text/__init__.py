"""Comparing, merging and attributing versions of a text."""
