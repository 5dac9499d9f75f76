"""Comparing and combining texts, for undoing and for the pages."""
