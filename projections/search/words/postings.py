"""Where a query's terms occur, gathered from block after block and then worked on all at once.

Terms are named by their positions in the query's list, and memories by *rows*, which run on from block to block.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..blocks import Part
from .index import Entries, WordBlock, counts_of, rows_of
from .terms import Integers, Mask, Span, is_one_term


@dataclass(frozen=True)
class Postings:
    """Only selected memories have postings or counts."""

    ids: Integers
    lengths: NDArray[np.float32]
    selected: Mask
    """These three are by row."""
    terms: Integers
    rows: Integers
    counts: NDArray[np.float32]
    """These three have an item for each term in each memory."""
    characters: dict[int, NDArray[np.uint8]]
    """A character is in a good part of all memories, so it has a count for every row."""

    def holders(self, term_count: int) -> Integers:
        holders = np.bincount(self.terms, minlength=term_count)
        for term, counts in self.characters.items():
            holders[term] = np.count_nonzero(counts)
        return holders


class Gatherer:
    """It copies what it needs, and so keeps no block alive."""

    def __init__(self, spans: dict[int, Span]) -> None:
        self._singles = {term: span for term, span in spans.items() if is_one_term(span)}
        self._characters = {term: span for term, span in spans.items() if term not in self._singles}
        self._character_counts: dict[int, list[NDArray[np.uint8]]] = {term: [] for term in self._characters}
        self._memories: list[tuple[Integers, NDArray[np.float32], Mask]] = []
        self._entries: list[Entries] = []
        self._entry_counts: list[int] = []

    def add(self, part: Part[WordBlock]) -> None:
        block, mask = part
        self._memories.append((block.ids, block.lengths, mask))
        found = block.entries_of(self._singles.values())
        self._entries.append(np.concatenate([block.entries[:0], *found]))
        self._entry_counts += map(len, found)
        for term, span in self._characters.items():
            self._character_counts[term].append(block.counts_of_character(span))

    def postings(self) -> Postings | None:
        """Return None if no block was added."""
        if not self._memories:
            return None
        ids, lengths, selected = map(np.concatenate, zip(*self._memories, strict=True))
        first_rows = np.cumsum([0, *(len(mask) for _, _, mask in self._memories[:-1])])
        entries = np.concatenate(self._entries)
        rows = rows_of(entries)
        rows += first_rows.repeat([len(one) for one in self._entries])
        terms = np.array([*self._singles] * len(self._memories), np.int64).repeat(self._entry_counts)
        characters = {term: np.concatenate(counts) for term, counts in self._character_counts.items()}
        if not selected.all():
            kept = selected.take(rows).nonzero()[0]
            terms, rows, entries = terms.take(kept), rows.take(kept), entries.take(kept)
            characters = {term: counts * selected for term, counts in characters.items()}
        return Postings(ids, lengths, selected, terms, rows, counts_of(entries), characters)
