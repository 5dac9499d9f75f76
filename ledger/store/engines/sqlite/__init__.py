"""The embedded engine."""

from .engine import Sqlite
from .transaction import scratch

__all__ = ["Sqlite", "scratch"]
