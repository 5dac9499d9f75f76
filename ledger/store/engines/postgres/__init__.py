"""The engine that several hosts can share."""

from .engine import Postgres

__all__ = ["Postgres"]
