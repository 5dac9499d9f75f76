"""Changes that were undone while another agent's text covered them. Undoing that agent must not uncover them."""

from collections import defaultdict
from collections.abc import Collection

from memoledger.ledger.domain.connection import ConnectionUndone, Covered
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.mapper import to_event


def read_covered(log: Log) -> dict[int, set[Covered]]:
    """All that earlier undos have noted, by memory."""
    noted: defaultdict[int, set[Covered]] = defaultdict(set)
    for record in log.of_connections(ConnectionUndone.TOPIC):
        event = to_event(record)
        assert isinstance(event, ConnectionUndone)
        for covered in map(Covered._make, event.covered):
            noted[covered.memory].add(covered)
    return noted


def with_covered(chosen: set[int], noted: Collection[Covered]) -> set[int]:
    """One memory's chosen versions, and the noted ones beneath them."""
    versions = set(chosen)
    for covered in sorted(noted, key=lambda covered: covered.by_version, reverse=True):
        if covered.by_version in versions:
            versions.add(covered.version)
    return versions
