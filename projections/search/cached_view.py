"""A worker's copy of the search view, holding only the memories that one caller may see."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...ledger.clock import microseconds
from ...ledger.domain.content import KINDS
from ...ledger.domain.grant import ReadAccess
from ...ledger.store.engines.database import Reader, Row
from ..projection import LIVE
from .index import Index
from .projection import LANES, RETIRED
from .terms import Integers, Mask

_PAGE = 5_000
_BYTES_PER_SLOT = 160
_SPARE_DEAD_SLOTS = 1_000
"""A view is loaded afresh when its dead slots outnumber the others by this many."""
_DEAD, _IN_USE, _ARCHIVED = -1, 0, 1
"""A slot's states. The last two equal the column `archived`, which is copied as it is."""
_KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}
_LANE_CODES = {lane: code for code, lane in enumerate(LANES)}


def visibility(read_access: ReadAccess | None) -> tuple[str, list[object]]:
    """Return the SQL condition for what an agent may read; without `read_access`, for all that is not erased."""
    return read_access.condition() if read_access else ("scope IS NOT NULL", [])


@dataclass(frozen=True)
class Selection:
    """The filters of a search. `archived` chooses the archive in place of the memories in use."""

    scope: str | None = None
    project_key: str | None = None
    kind: str | None = None
    archived: bool = False
    after: str | None = None
    before: str | None = None
    """Time stamps, between which the last revision was made."""


@dataclass(frozen=True)
class Lane:
    newest: list[int]
    """Ids, the latest change first."""
    oldest: list[int]
    """Ids, the first created first."""


class CachedView:
    """Memories in the order of their last change, as parallel arrays. Hold `lock` while using one.

    A position in the arrays is a *slot*. Each change takes a new slot and leaves the old one dead, so the index
    only ever grows at its end, and a later slot is always a newer memory.
    """

    def __init__(self, account_id: str, read_access: ReadAccess | None, *, with_text: bool) -> None:
        self.lock = threading.Lock()
        self._account_id = account_id
        self._read_access = read_access
        self._with_text = with_text
        self._clear()

    def _clear(self) -> None:
        self.index = Index()
        self.size = 0
        self.ready_to = 0
        """The position from which the next refresh reads. It moves only when one ends, so it needs no lock."""
        self._position = 0
        self._slots: dict[int, int] = {}
        self._places: dict[tuple[str, str | None], int] = {}
        self._count = 0
        self._ids = np.zeros(0, np.int64)
        self._seqs = np.zeros(0, np.int64)
        self._place_codes = np.zeros(0, np.int32)
        self._kind_codes = np.zeros(0, np.int8)
        self._states = np.zeros(0, np.int8)
        self._lane_codes = np.zeros(0, np.int8)
        self._successors = np.zeros(0, np.int64)
        self._times = np.zeros(0, np.int64)

    def refresh(self, reader: Reader, head: int) -> None:
        """Take in every change up to the account's position `head`."""
        if head <= self._position:
            return
        if not self.ready_to:
            self._clear()
        try:
            with self.index.adding():
                self._read_changes(reader, head)
        except BaseException:
            self._clear()
            raise
        self.size = self._count * _BYTES_PER_SLOT + self.index.size
        self.ready_to = 0 if self._count > 2 * len(self._slots) + _SPARE_DEAD_SLOTS else self._position

    def select(self, selection: Selection) -> Mask:
        """Return which slots pass the filters."""
        mask: Mask = self._states[: self._count] == (_ARCHIVED if selection.archived else _IN_USE)
        if selection.kind:
            mask &= self._kind_codes[: self._count] == _KIND_CODES[selection.kind]
        if selection.after:
            mask &= self._times[: self._count] > microseconds(selection.after)
        if selection.before:
            mask &= self._times[: self._count] < microseconds(selection.before)
        if selection.scope or selection.project_key:
            mask &= self._in_place(selection)
        return mask

    def ids(self, slots: Integers | list[int]) -> list[int]:
        numbers: list[int] = self._ids[slots].tolist()
        return numbers

    def seqs(self, slots: Integers) -> list[int]:
        positions: list[int] = self._seqs[slots].tolist()
        return positions

    def changed_after(self, seq: int) -> Integers:
        """Return the slots in use that changed after a position in the log, oldest first."""
        first = int(self._seqs[: self._count].searchsorted(seq, side="right"))
        return first + np.flatnonzero(self._states[first : self._count] == _IN_USE)

    def retired(self) -> Mask:
        retired: Mask = self._lane_codes[: self._count] == _LANE_CODES[RETIRED]
        return retired

    def slot_of(self, number: int) -> int | None:
        """Return the slot of a memory in use."""
        slot = self._slots.get(number)
        return slot if slot is not None and self._states[slot] == _IN_USE else None

    def successors(self, slots: Iterable[int]) -> dict[int, int]:
        """Return the end of each slot's chain of successors, as far as those are in sight and in use."""
        ends: dict[int, int] = {}
        for slot in slots:
            path: dict[int, None] = {}
            end = slot
            while end not in ends and (following := self.slot_of(int(self._successors[end]))) is not None:
                path[end] = None
                if following in path:  # Undoing an agent can bring an old link back and close a cycle.
                    break
                end = following
            ends.update(dict.fromkeys(path, ends.get(end, end)))
        return {slot: end for slot, end in ends.items() if slot != end}

    def predecessors(self, number: int) -> list[int]:
        """Return the ids of the memories that one supersedes directly, newest first."""
        linked = (self._successors[: self._count] == number) & (self._states[: self._count] != _DEAD)
        return self.ids(linked.nonzero()[0][::-1])

    def lanes(self, count: int) -> dict[tuple[str, str], Lane]:
        """Return both ends of each scope's lanes."""
        lanes = {}
        lane_codes = self._lane_codes[: self._count]
        scopes = sorted({scope for scope, _ in self._places})
        for scope in scopes:
            in_scope = self.select(Selection(scope=scope if len(scopes) > 1 else None))
            for lane, code in _LANE_CODES.items():
                ids = self._ids[: self._count][in_scope & (lane_codes == code)]
                if len(ids):
                    lanes[scope, lane] = Lane(ids[::-1][:count].tolist(), np.sort(ids)[:count].tolist())
        return lanes

    def projects(self) -> list[str]:
        alive = self._states[: self._count] != _DEAD
        counts = np.bincount(self._place_codes[: self._count][alive], minlength=len(self._places))
        return sorted(project for (_, project), code in self._places.items() if project and counts[code])

    def _in_place(self, selection: Selection) -> Mask:
        wanted = [
            selection.scope in (None, scope) and selection.project_key in (None, project)
            for scope, project in self._places
        ]
        return np.array(wanted, np.bool_).take(self._place_codes[: self._count])

    def _read_changes(self, reader: Reader, head: int) -> None:
        """Read the rows that changed since the last refresh. One that is out of sight only drops its old slot."""
        visible, parameters = visibility(self._read_access)
        # An empty view has nothing to drop, so it skips what was out of sight already at `head`.
        drops_from = self._position if self._count else head
        text = "text, words, signature" if self._with_text else "NULL, NULL, NULL"
        sql = (
            f"SELECT id, seq, scope, project_key, kind, lane, superseded_by, updated, archived, "
            f"{text}, {visible} AS visible "
            f"FROM view_search WHERE {LIVE} AND seq > ? AND (seq > ? OR {visible}) ORDER BY seq LIMIT {_PAGE}"
        )
        while rows := reader.rows(sql, [*parameters, self._account_id, self._position, drops_from, *parameters]):
            self._position = rows[-1][1]
            self._drop(row[0] for row in rows)
            self._add([row for row in rows if row[-1]])
            if len(rows) < _PAGE:
                break
        self._position = max(self._position, head)

    def _drop(self, numbers: Iterable[int]) -> None:
        for number in self._slots.keys() & numbers:
            slot = self._slots.pop(number)
            self._states[slot] = _DEAD
            if self._with_text:
                self.index.drop(slot)

    def _add(self, rows: list[Row]) -> None:
        if not rows:
            return
        numbers, seqs, scopes, project_keys, *columns = zip(*rows, strict=True)
        kinds, lanes, successors, times, archived, texts, words, signatures, _ = columns
        start, self._count = self._count, self._count + len(rows)
        if self._count > len(self._ids):
            self._grow(self._count * 3 // 2)
        added = slice(start, self._count)
        self._slots.update(zip(numbers, range(start, self._count), strict=True))
        self._ids[added], self._seqs[added], self._states[added] = numbers, seqs, archived
        places = zip(scopes, project_keys, strict=True)
        self._place_codes[added] = [self._places.setdefault(place, len(self._places)) for place in places]
        self._kind_codes[added] = [_KIND_CODES[kind] for kind in kinds]
        self._lane_codes[added] = [_LANE_CODES[lane] for lane in lanes]
        self._successors[added], self._times[added] = successors, times
        if self._with_text:
            self.index.add(texts, words, signatures)

    def _grow(self, capacity: int) -> None:
        self._ids, self._seqs = np.resize(self._ids, capacity), np.resize(self._seqs, capacity)
        self._place_codes, self._times = np.resize(self._place_codes, capacity), np.resize(self._times, capacity)
        self._lane_codes, self._successors = (
            np.resize(self._lane_codes, capacity),
            np.resize(self._successors, capacity),
        )
        self._kind_codes, self._states = np.resize(self._kind_codes, capacity), np.resize(self._states, capacity)
