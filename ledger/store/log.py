"""Reading one account's log."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar, cast

from eventsourcing.application import project_aggregate

from ..domain.content import is_storable
from ..domain.event import Aggregate, Entry, Event
from ..domain.memory import Memory, memory_aggregate
from ..domain.memory_events import Changed, Erased, MemoryState
from ..errors import Damaged, NotFound
from ..limits import LARGEST_INTEGER
from .engines.database import Reader, Row
from .mapper import to_event
from .record import EVENTS, Record
from .sealing import event_key

BATCH = 500
_Loaded = TypeVar("_Loaded", bound=Aggregate)
STORED_COLUMNS = ", ".join(f"events.{column}" for column in EVENTS.columns) + (
    ", (SELECT data_key FROM data_keys WHERE data_keys.account = events.account "
    "AND data_keys.aggregate = events.aggregate)"
)
_SELECT = f"SELECT {STORED_COLUMNS} FROM events WHERE account = ? AND "


@dataclass(frozen=True)
class Stored:
    """A record, with its aggregate's data key if that still exists."""

    record: Record
    data_key: bytes | None = field(repr=False)

    @property
    def key(self) -> bytes | None:
        if self.data_key is None or self.record.sealed is None:
            return None
        return event_key(self.data_key, self.record.version)

    @property
    def redacted(self) -> bool:
        return self.record.sealed is not None and self.data_key is None

    def event(self) -> Event:
        return to_event(self.record, self.key)

    def entry(self) -> Entry:
        return Entry(self.record.seq, self.event())


@dataclass(frozen=True)
class LogFilter:
    memory: int | None = None
    actor: str | None = None
    """An actor's name or type."""
    topic: str | None = None
    """A whole topic, or the part before or after its dot."""
    since: str | None = None
    until: str | None = None

    def condition(self) -> tuple[str, list[object]]:
        if not is_storable(f"{self.actor}{self.topic}"):
            return "FALSE", []
        clauses: dict[str, list[object]] = {"TRUE": []}
        if self.memory is not None:
            clauses["aggregate = ?"] = [memory_aggregate(self.memory)]
        if self.actor:
            clauses["? IN (actor_name, actor_type)"] = [self.actor]
        if self.topic:
            clauses["(topic = ? OR topic LIKE ? OR topic LIKE ?)"] = [self.topic, f"{self.topic}.%", f"%.{self.topic}"]
        if self.since:
            clauses["time >= ?"] = [self.since]
        if self.until:
            clauses["time <= ?"] = [self.until]
        return " AND ".join(clauses), [value for values in clauses.values() for value in values]


EVERYTHING = LogFilter()


def no_such_memory(number: int) -> NotFound:
    return NotFound("There is no memory #%(number)d.", number=number)


def key_is_missing(record: Record) -> Damaged:
    return Damaged(
        "Event %(seq)d: the data key of %(aggregate)s is missing, although nothing erased it. Restore a backup.",
        seq=record.seq,
        aggregate=record.aggregate,
    )


@dataclass(frozen=True)
class Log:
    reader: Reader
    account: str

    def select(self, condition: str, *parameters: object) -> list[Stored]:
        return [stored_from(row) for row in self.reader.rows(_SELECT + condition, [self.account, *parameters])]

    def _after(self, seq: int, matching: LogFilter) -> list[Stored]:
        condition, parameters = matching.condition()
        return self.select(f"seq > ? AND {condition} ORDER BY seq LIMIT {BATCH}", seq, *parameters)

    def before(self, seq: int, matching: LogFilter, limit: int) -> list[Stored]:
        condition, parameters = matching.condition()
        return self.select(f"seq < ? AND {condition} ORDER BY seq DESC LIMIT ?", seq, *parameters, limit)

    def scan(self, matching: LogFilter = EVERYTHING, after: int = -LARGEST_INTEGER) -> Iterator[Stored]:
        while batch := self._after(after, matching):
            yield from batch
            after = batch[-1].record.seq

    def hash_at(self, seq: int) -> str | None:
        row = self.reader.row("SELECT hash FROM events WHERE account = ? AND seq = ?", [self.account, seq])
        return row[0] if row else None

    def last_of(self, aggregate: str) -> Stored | None:
        found = self.select("aggregate = ? ORDER BY version DESC LIMIT 1", aggregate)
        return found[0] if found else None

    def require_erasure(self, record: Record) -> None:
        """The only good reason for a key to be gone."""
        last = self.last_of(record.aggregate)
        if last is None or last.record.topic != Erased.TOPIC:
            raise key_is_missing(record)

    def load(self, kind: type[_Loaded], aggregate: str) -> _Loaded | None:
        """An aggregate with few events, from all of them."""
        found = self.select("aggregate = ? ORDER BY version", aggregate)
        loaded = project_aggregate(None, (stored.event() for stored in found))
        return loaded if isinstance(loaded, kind) else None

    def versions(self, number: int, *, below: int, limit: int) -> list[MemoryState]:
        """A memory as it stood after its events before version `below`, newest first."""
        condition = "aggregate = ? AND version < ? ORDER BY version DESC LIMIT ?"
        found = self.select(condition, memory_aggregate(number), below, limit)
        if not found or found[0].data_key is None:
            raise no_such_memory(number)
        return [cast(Changed, stored.event()).state for stored in found]

    def version(self, number: int, version: int) -> MemoryState:
        (state,) = self.versions(number, below=version + 1, limit=1)
        if state.version != version:
            raise NotFound("Memory #%(number)d has no such version.", number=number)
        return state


def resume_memory(last: Stored | None) -> Memory | None:
    """A memory from its last event, unless it never existed or was erased."""
    if last is None or last.record.topic == Erased.TOPIC:
        return None
    if last.redacted:
        raise key_is_missing(last.record)
    memory: Memory | None = last.event().mutate(None)
    return memory


def stored_from(row: Row) -> Stored:
    return Stored(Record(*row[:-1]), row[-1])
