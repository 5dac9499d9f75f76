"""Where an account's log stands. It knows nothing of the person whose it is."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Head(NamedTuple):
    """The position and hash of the last event of a chain."""

    seq: int
    hash: str


EMPTY_LOG = Head(0, "0" * 64)


@dataclass(frozen=True)
class AccountLog:
    """It changes in the same transaction as the events that it sums up."""

    id: str
    secret: bytes = field(repr=False)
    """For keyed hashes, such as those of memory keys and request keys."""
    seq: int
    head_hash: str
    head_time: str
    last_memory: int
    memory_count: int
    generation: int
    """Which rows of the views are live."""
    views_version: str

    @property
    def head(self) -> Head:
        return Head(self.seq, self.head_hash)
