"""Reading a memory's versions from the log, and which of them brought earlier text back."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import cast

from memoledger.ledger.domain.memory import memory_aggregate
from memoledger.ledger.domain.memory_events import DELTA, Restored, Reverted, Undone
from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.mapper import to_event

from .steps import Restoring

_RESTORING = [event.TOPIC + form for event in (Restored, Reverted, Undone) for form in ("", DELTA)]
_VERSIONS_PER_READ = 200


def read_states(log: Log, current: MemoryState, start: int) -> Iterator[MemoryState]:
    """The memory from version `start` on, oldest first."""
    for low in range(start, current.version, _VERSIONS_PER_READ):
        below = min(low + _VERSIONS_PER_READ, current.version)
        yield from reversed(log.versions(current.id, below=below, limit=below - low))
    yield current


def read_restoring(log: Log, number: int, after: int) -> list[Restoring]:
    """A memory's restores and undos after a version, newest first, without their sealed fields."""
    records = [one for one in reversed(log.of_aggregate(memory_aggregate(number), _RESTORING)) if one.version > after]
    return [cast(Restoring, to_event(record._replace(key=None))) for record in records]


def taken_back_by(event: Restoring, revisions: Mapping[int, int]) -> set[int]:
    """The versions that a restore or an undo took back. `revisions` has the revision at each earlier version."""
    if isinstance(event, Undone):
        return set(event.undoes_versions)
    earlier = range(event.originator_version - 1, 0, -1)
    return set(takewhile(lambda version: revisions[version] > event.from_revision, earlier))
