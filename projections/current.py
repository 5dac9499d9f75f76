"""The current view: each memory as it stands."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

import orjson

from ..ledger.domain.memory_events import Changed, MemoryEvent, MemoryState, revive_provenance
from ..ledger.store.engines.database import Database, Row, Transaction
from .projection import LIVE, Projection

_STATE_COLUMNS = {
    "scope": "TEXT",
    "project_key": "TEXT",
    "memory_key": "TEXT",
    "kind": "TEXT",
    "title": "TEXT",
    "body": "TEXT",
    "agent_access": "BOOLEAN",
    "id": "INTEGER",
    "revision": "INTEGER",
    "source_type": "TEXT",
    "source_name": "TEXT",
    "created_at": "TEXT",
    "updated_at": "TEXT",
    "archived": "BOOLEAN",
    "appended": "BOOLEAN",
    "version": "INTEGER",
    "provenance": "TEXT",
}
_COLUMNS = {"id": "INTEGER", **_STATE_COLUMNS}
_IN_COLUMN_ORDER: Callable[[dict[str, object]], Row] = itemgetter(*_COLUMNS)
_SELECT = f"SELECT {', '.join(_STATE_COLUMNS)} FROM view_current WHERE "


def _row(seq: int, event: MemoryEvent) -> Row | None:
    if not isinstance(event, Changed):
        return None
    values = vars(event.state)
    if event.provenance:
        values = {**values, "provenance": orjson.dumps(event.provenance).decode()}
    return _IN_COLUMN_ORDER(values)


# The index starts with the key, so that a planner without statistics cannot mistake it for the primary one.
CURRENT = Projection("current", "1", _COLUMNS, "(memory_key, project_key, generation)", _row)


def _state(row: Row) -> MemoryState:
    if row[-1] is None:
        return MemoryState(*row)
    revived: Row = (*row[:-1], revive_provenance(orjson.loads(row[-1])))
    return MemoryState(*revived)


@dataclass(frozen=True)
class Heading:
    id: int
    scope: str
    memory_key: str
    title: str


@dataclass(frozen=True)
class Current:
    reader: Database
    account_id: str

    def by_id(self, number: int) -> MemoryState | None:
        row = self.reader.row(f"{_SELECT}{LIVE} AND id = ?", [self.account_id, number])
        return _state(row) if row else None

    def by_key(self, scope: str, project_key: str | None, memory_key: str) -> MemoryState | None:
        place, parameters = ("= ?", [project_key]) if project_key else ("IS NULL", [])
        row = self.reader.row(
            f"{_SELECT}{LIVE} AND memory_key = ? AND scope = ? AND project_key {place}",
            [self.account_id, memory_key, scope, *parameters],
        )
        return _state(row) if row else None

    def by_ids(self, numbers: Sequence[int], condition: tuple[str, list[object]]) -> list[MemoryState]:
        """In the order given. The caller's condition is applied again, since the numbers came from a cache."""
        return [_state(row) for row in self._in_order(_SELECT, list(_STATE_COLUMNS).index("id"), numbers, condition)]

    def headings(self, numbers: Sequence[int], condition: tuple[str, list[object]]) -> list[Heading]:
        select = "SELECT id, scope, memory_key, title FROM view_current WHERE "
        return [Heading(*row) for row in self._in_order(select, 0, numbers, condition)]

    def _in_order(
        self, select: str, id_column: int, numbers: Sequence[int], condition: tuple[str, list[object]]
    ) -> list[Row]:
        if not numbers:
            return []
        visible, parameters = condition
        rows = self.reader.rows(
            f"{select}{LIVE} AND id {self.reader.among} AND {visible}",
            [self.account_id, orjson.dumps(numbers).decode(), *parameters],
        )
        found = {row[id_column]: row for row in rows}
        return [found[number] for number in numbers if number in found]


def every_memory(snapshot: Transaction, generation: int) -> Iterator[MemoryState]:
    return map(_state, snapshot.stream(f"{_SELECT}generation = ? ORDER BY id", [generation]))
