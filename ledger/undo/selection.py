"""Which events an undo is about: all that an agent did since a time, one change, or an earlier undo."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from memoledger.ledger.domain.memory import memory_number
from memoledger.ledger.domain.memory_events import Archived, Changed, Created, Reverted, Superseded, Unarchived, Undone
from memoledger.ledger.errors import Invalid, NotFound
from memoledger.ledger.store.log import BATCH, EVERYTHING, Log
from memoledger.ledger.store.mapper import to_event
from memoledger.ledger.store.record import Record
from memoledger.ledger.store.tables.connections import read_connection

from .fields import UNDOABLE_FIELDS

_BY_UNDOING = (Reverted, Undone, Archived, Unarchived)


class Selection(Protocol):
    @property
    def connection(self) -> int | None:
        """The connection whose changes these are, if they are an agent's."""

    @property
    def needs_membership(self) -> bool:
        """Cleaning up after an agent, and taking that back, go on after the membership has ended."""

    def versions(self, log: Log, after_seq: int = 0) -> dict[int, set[int]]:
        """The chosen versions by memory, in the order of the log, of the memories that changed after a position."""


@dataclass(frozen=True)
class AgentChanges:
    connection: int
    since: str | None
    needs_membership = False

    def versions(self, log: Log, after_seq: int = 0) -> dict[int, set[int]]:
        read_connection(log.reader, log.account, self.connection)
        condition = "topic LIKE ? AND actor_type = 'connection' AND actor_id = ? AND time >= ?"
        parameters: list[object] = [log.account, "memory.%", str(self.connection), self.since or ""]
        if after_seq:
            condition += " AND aggregate IN (SELECT aggregate FROM events WHERE account = ? AND seq > ?)"
            parameters += [log.account, after_seq]
        sql = f"SELECT seq, aggregate, version FROM events WHERE account = ? AND {condition}"
        chosen: dict[int, set[int]] = {}
        # Sorted here, so that the engine is free to go by the index of aggregates.
        for _, aggregate, version in sorted(log.reader.rows(sql, parameters)):
            chosen.setdefault(memory_number(aggregate), set()).add(version)
        return chosen


@dataclass(frozen=True)
class OneChange:
    """An event, with those that were made in the same step."""

    event: Changed
    chosen: dict[int, int]
    """A version by memory."""

    @property
    def connection(self) -> int | None:
        return int(self.event.actor.id) if self.event.actor.type == "connection" else None

    @property
    def is_undo(self) -> bool:
        return isinstance(self.event, Undone) or getattr(self.event, "undoes_connection", None) is not None

    @property
    def needs_membership(self) -> bool:
        return self.connection is None and not self.is_undo

    def versions(self, log: Log, after_seq: int = 0) -> dict[int, set[int]]:
        changed = log.memories_changed_after(after_seq) if after_seq else self.chosen
        return {memory: {version} for memory, version in self.chosen.items() if memory in changed}


def change_at(log: Log, seq: int) -> OneChange:
    """The change that an event is part of."""
    record = log.at(seq)
    if record is None:
        raise NotFound("There is no event %(seq)d.", seq=seq)
    event = _without_text(record)
    if not isinstance(event, Changed) or not _can_be_undone(event):
        raise Invalid(
            "Event %(seq)d cannot be undone: it changed no memory's text, pin, retirement or archiving.", seq=seq
        )
    chosen = {event.memory: record.version}
    if isinstance(event, _BY_UNDOING):
        for direction in (-1, 1):
            for other in _same_step(log, record, direction):
                if not isinstance(other, _BY_UNDOING) or other.memory in chosen:
                    break
                chosen[other.memory] = other.originator_version
    else:  # A save, an approval or a merge can also have retired the memory that this one supersedes.
        following = next((other for other in _same_step(log, record, 1) if not _only_marks(other, event.memory)), None)
        if isinstance(following, Superseded) and following.superseded_by == event.memory:
            chosen[following.memory] = following.originator_version
    return OneChange(event, dict(sorted(chosen.items())))


def _only_marks(event: object, memory: int) -> bool:
    """Whether it leaves this memory's text as it is, as when a merge passes a pin or a lock on."""
    return isinstance(event, Changed) and event.memory == memory and set(event.changed) <= {"pinned_by"}


def _can_be_undone(event: Changed) -> bool:
    return isinstance(event, Created | Archived | Unarchived) or not UNDOABLE_FIELDS.isdisjoint(event.changed)


def _same_step(log: Log, record: Record, direction: int) -> Iterator[object]:
    """The events before or after a record that have its time and actor, as those of one transaction do."""
    seq, limit = record.seq, 2
    while batch := log.after(seq, limit) if direction > 0 else log.before(seq, EVERYTHING, limit):
        for other in batch:
            if (other.time, other.actor_type, other.actor_id) != (record.time, record.actor_type, record.actor_id):
                return
            yield _without_text(other)
        seq, limit = batch[-1].seq, min(limit * 4, BATCH)


def _without_text(record: Record) -> object:
    return to_event(record._replace(key=None))
