"""The embedded engine."""

from .engine import Sqlite, scratch

__all__ = ["Sqlite", "scratch"]
