"""The entry point of search, for the tools, the hand-over and the pages."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import numpy as np

from ...ledger.domain.grant import ReadAccess
from ...ledger.domain.memory_state import MemoryState
from ...ledger.store.account_table import AccountRow
from ...ledger.store.engines.database import Database
from ..current import Current, Heading
from .cache import SearchCache
from .cached_view import CachedView, Lane, Selection, visibility
from .language import CJK_RUN
from .likeness import Frequencies, Wording, same_topic
from .passages import SNIPPET_CHARS, best_position, passage_at
from .projection import folded_body
from .query import Query
from .ranking import rank
from .terms import Mask, gram_span, term_span, word_term


@dataclass(frozen=True)
class Hit:
    memory: MemoryState
    exact: bool
    snippet: str
    replaces: tuple[Heading, ...] = ()
    """Superseded memories that matched, for which this one is returned."""


@dataclass(frozen=True)
class Found:
    """One page of search results."""

    hits: list[Hit]
    total: int
    needles: list[str]
    """What to highlight in the hits."""


@dataclass(frozen=True)
class Matches:
    """The memories that best match a query, before their rows are fetched."""

    texts: dict[int, str]
    """The indexed text of each, by id, best first."""
    exact: set[int]
    replaced: dict[int, list[int]]
    """The ids of the superseded matches that each stands for, best first."""
    total: int
    """How many match in all."""
    needles: list[str]

    @property
    def ids(self) -> list[int]:
        return list(self.texts)

    def __contains__(self, memory_id: int) -> bool:
        return memory_id in self.texts

    def position_in(self, memory: MemoryState) -> int:
        """Return where in its body a memory matches best; 0 if it is not among the matches."""
        if memory.id not in self.texts:
            return 0
        return best_position(memory.body, folded_body(self.texts[memory.id]), self.needles)

    def snippet(self, memory: MemoryState) -> str:
        """Return a short body whole, and of a longer one, the passage that best shows the match."""
        if len(memory.body) <= SNIPPET_CHARS:
            return memory.body
        return passage_at(memory.body, self.position_in(memory))


@dataclass(frozen=True)
class Overview:
    """What a hand-over chooses from, all as of one moment."""

    total: int
    """How many are not retired."""
    last_seq: int
    """The position in the log of the latest change to any of the memories."""
    lanes: dict[tuple[str, str], Lane]
    """By scope and lane."""
    matches: Matches


@dataclass(frozen=True)
class Changes:
    seqs: dict[int, int]
    """The position in the log of each memory's last change, by id, oldest first."""
    total: int


NO_MATCHES = Matches({}, set(), {}, 0, [])
_MOST_REPLACED = 3
_MOST_SIMILAR, _CANDIDATES = 3, 6


@dataclass(frozen=True)
class Finder:
    """Finds among what one caller may see: an agent's `read_access`, or without one, the whole account.

    Ids come from the cache. Turn them into memories with `memories` or `headings`, which apply the grant again,
    because a memory can be hidden after the cache was asked.
    """

    database: Database
    cache: SearchCache
    account: AccountRow
    read_access: ReadAccess | None

    def search(self, text: str | None, selection: Selection, offset: int, limit: int) -> Found:
        """Return a page of matches, best first. Without a query, list the newest."""
        query = _parse(text)
        if query is None:
            return self._list(selection, offset, limit)
        with self._open(with_text=True) as view:
            matches = _match(view, query, view.select(selection), offset + limit, with_retired=True)
        memories, replaced = self.memories(matches.ids[offset:]), self.replaced(matches)
        hits = [
            Hit(memory, memory.id in matches.exact, matches.snippet(memory), replaced.get(memory.id, ()))
            for memory in memories
        ]
        return Found(hits, matches.total, matches.needles)

    def overview(self, text: str | None, *, most_matches: int, most_in_a_lane: int) -> Overview:
        """Return the lanes of the memories in use, and the best matches if there is a query."""
        query = _parse(text)
        with self._open(with_text=query is not None) as view:
            visible = view.select(Selection())
            slots = visible.nonzero()[0]
            return Overview(
                total=int(np.count_nonzero(visible & ~view.retired())),
                last_seq=max(view.seqs(slots[-1:]), default=0),
                lanes=view.lanes(most_in_a_lane),
                matches=_match(view, query, visible, most_matches, with_retired=False) if query else NO_MATCHES,
            )

    def similar(self, memory: MemoryState) -> list[Heading]:
        """Return the other memories in use that look like the same topic; none while a large index has to load."""
        wording = Wording.of(memory)
        if not wording.sample or not self.cache.warm_up(self.account, self.read_access):
            return []
        query = replace(Query.parse(" ".join(wording.sample.values())), hints=[], broad=True)
        with self._open(with_text=True) as view:
            others = view.select(Selection()) & ~view.retired()
            if (own_slot := view.slot_of(memory.id)) is not None:
                others[own_slot] = False
            ids = view.ids(rank(view, query, others, _CANDIDATES, with_retired=False).slots)
            if not ids:
                return []
            frequencies = _frequencies(view, wording.sample, others)
        candidates = [candidate for candidate in self.memories(ids) if not candidate.retired_at]
        best = same_topic(wording, candidates, frequencies)[:_MOST_SIMILAR]
        return [Heading(other.id, other.scope, other.memory_key, other.title) for other in best]

    def changes_after(self, seq: int, limit: int) -> Changes:
        """Return the first `limit` memories whose last change came after a position in the log."""
        with self._open(with_text=False) as view:
            slots = view.changed_after(seq)
            first = slots[:limit]
            return Changes(dict(zip(view.ids(first), view.seqs(first), strict=True)), len(slots))

    def count(self, selection: Selection) -> int:
        with self._open(with_text=False) as view:
            return int(np.count_nonzero(view.select(selection)))

    def projects(self) -> list[str]:
        """Return the keys of the projects that have memories, archived ones included."""
        with self._open(with_text=False) as view:
            return view.projects()

    def successors(self, memories: Sequence[MemoryState]) -> dict[int, Heading]:
        """Return what now stands for each superseded memory, following its chain as far as the caller can see."""
        superseded = [memory.id for memory in memories if memory.superseded_by]
        if not superseded:
            return {}
        with self._open(with_text=False) as view:
            ends = view.successors(slot for slot in map(view.slot_of, superseded) if slot is not None)
            links = dict(zip(view.ids(list(ends)), view.ids(list(ends.values())), strict=True))
        headings = {heading.id: heading for heading in self.headings(list(links.values()))}
        return {number: headings[end] for number, end in links.items() if end in headings}

    def predecessors(self, number: int, limit: int) -> list[Heading]:
        """Return the memories that one supersedes directly, newest first."""
        with self._open(with_text=False) as view:
            ids = view.predecessors(number)
        return self.headings(ids[:limit])

    def replaced(self, matches: Matches) -> dict[int, tuple[Heading, ...]]:
        """Return the best few superseded matches that each of the matches stands for."""
        wanted = {number: ids[:_MOST_REPLACED] for number, ids in matches.replaced.items()}
        headings = {heading.id: heading for heading in self.headings(list(chain(*wanted.values())))}
        return {number: tuple(headings[old] for old in ids if old in headings) for number, ids in wanted.items()}

    def memories(self, ids: Sequence[int]) -> list[MemoryState]:
        """Fetch memories in the order given, leaving out any that the caller may no longer see."""
        return Current(self.database, self.account.id).by_ids(ids, visibility(self.read_access))

    def headings(self, ids: Sequence[int]) -> list[Heading]:
        """Like `memories`, but fetch only what names each."""
        return Current(self.database, self.account.id).headings(ids, visibility(self.read_access))

    def _list(self, selection: Selection, offset: int, limit: int) -> Found:
        with self._open(with_text=False) as view:
            selected, retired = view.select(selection), view.retired()
            newest_first = np.concatenate([(selected & retired).nonzero()[0], (selected & ~retired).nonzero()[0]])[::-1]
            ids = view.ids(newest_first[offset : offset + limit])
        hits = [Hit(memory, True, memory.body[:SNIPPET_CHARS]) for memory in self.memories(ids)]
        return Found(hits, len(newest_first), [])

    def _open(self, *, with_text: bool) -> AbstractContextManager[CachedView]:
        return self.cache.open(self.account, self.read_access, with_text=with_text)


def _parse(text: str | None) -> Query | None:
    return Query.parse(text) if text and not text.isspace() else None


def _frequencies(view: CachedView, spellings: dict[str, str], visible: Mask) -> Frequencies:
    spans = [gram_span(word) if CJK_RUN.match(word) else term_span(word_term(word)) for word in spellings.values()]
    postings = view.index.postings(spans)
    counted = visible.take(postings.slots)
    holders = [int(np.count_nonzero(counted[start:end])) for start, end in pairwise([0, *postings.ends])]
    return Frequencies(dict(zip(spellings, holders, strict=True)), int(np.count_nonzero(visible)))


def _match(view: CachedView, query: Query, visible: Mask, wanted: int, *, with_retired: bool) -> Matches:
    ranking = rank(view, query, visible, wanted, with_retired=with_retired)
    ids = dict(zip(ranking.slots, view.ids(ranking.slots), strict=True))
    return Matches(
        texts={number: view.index.texts[slot] for slot, number in ids.items()},
        exact={ids[slot] for slot in ranking.exact},
        replaced={ids[slot]: view.ids(olds) for slot, olds in ranking.replaced.items() if slot in ids},
        total=ranking.total,
        needles=query.needles,
    )
