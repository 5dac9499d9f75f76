"""The one search that agents and pages share."""

from dataclasses import dataclass

import numpy as np

from ...ledger.domain.grant import ReadAccess
from ...ledger.domain.memory_events import MemoryState
from ...ledger.store.account_table import AccountRow
from ...ledger.store.engines.database import Database
from ..current import Current
from .cache import ShelfCache
from .cached_view import Selection, visibility
from .passages import snippet
from .projection import folded_body
from .query import Query
from .ranking import rank


@dataclass(frozen=True)
class Hit:
    memory: MemoryState
    exact: bool
    snippet: str


@dataclass(frozen=True)
class Found:
    hits: list[Hit]
    total: int
    needles: list[str]


@dataclass(frozen=True)
class Finder:
    """Searches what one caller may see: an agent's `read_access`, or with none, all of the account."""

    reader: Database
    shelves: ShelfCache
    account: AccountRow
    read_access: ReadAccess | None

    def search(self, text: str | None, selection: Selection, offset: int, limit: int) -> Found:
        """Without a query, the newest come first."""
        query = Query.parse(text) if text and not text.isspace() else None
        with self.shelves.open(self.account, self.read_access, with_text=query is not None) as shelf:
            visible = shelf.select(selection)
            if query:
                ranking = rank(shelf.index, query, visible, offset + limit)
                slots, exact, total = ranking.slots[offset:], ranking.exact - offset, ranking.total
                texts = [folded_body(shelf.index.texts[slot]) for slot in slots.tolist()]
            else:
                listed = np.flatnonzero(visible)[::-1]
                slots, exact, total = listed[offset : offset + limit], limit, len(listed)
                texts = [""] * len(slots)
            numbers = shelf.ids(slots)
        needles = query.needles if query else []
        places = {number: place for place, number in enumerate(numbers)}
        hits = [
            Hit(memory, places[memory.id] < exact, snippet(memory.body, texts[places[memory.id]], needles))
            for memory in Current(self.reader, self.account.id).by_ids(numbers, visibility(self.read_access))
        ]
        return Found(hits, total, needles)

    def count(self, selection: Selection) -> int:
        with self.shelves.open(self.account, self.read_access, with_text=False) as shelf:
            return int(np.count_nonzero(shelf.select(selection)))

    def projects(self) -> list[str]:
        with self.shelves.open(self.account, self.read_access, with_text=False) as shelf:
            return shelf.projects()
