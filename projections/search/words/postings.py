"""Where a query's terms occur, gathered from block after block and then worked on all at once.

Terms are named by their positions in the query's list, and memories by *rows*, which run on from block to block.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..blocks import Part
from .index import DenseCounts, Entries, WordBlock, counts_of, dense_counts, rows_of
from .terms import Integers, Mask, Span, is_one_term

_LARGE_BLOCK, _MOST_COMMON_TERMS = 1_000, 50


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
    dense: dict[int, DenseCounts]
    """The terms that have a count for every row instead: characters, and whatever else most memories hold."""

    def holders(self, term_count: int) -> Integers:
        holders = np.bincount(self.terms, minlength=term_count)
        for term, counts in self.dense.items():
            holders[term] = np.count_nonzero(counts)
        return holders

    def held(self, chosen: Mask) -> NDArray[np.int16]:
        """Return how many of some terms each row has."""
        held = np.zeros(len(self.ids), np.int16)
        np.add.at(held, self.rows, chosen.astype(np.int16).take(self.terms))
        for term, counts in self.dense.items():
            if chosen[term]:
                held += counts > 0
        return held

    def weighed(self, weights: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return the sum of the weights of each row's terms."""
        sums = np.bincount(self.rows, weights.take(self.terms), len(self.ids)).astype(np.float32)
        for term, counts in self.dense.items():
            if weights[term]:
                sums += (counts > 0) * weights[term]
        return sums

    def extended(self, terms: Integers, ids: Integers, counts: NDArray[np.float32]) -> Self:
        """Return these postings and some more, leaving out those of memories that are not among the selected."""
        selected_rows = self.selected.nonzero()[0]
        row_of = np.full(max(self.ids.max(), ids.max()) + 1, -1)
        row_of[self.ids.take(selected_rows)] = selected_rows
        rows = row_of.take(ids)
        return replace(
            self,
            terms=np.append(self.terms, terms[rows >= 0]),
            rows=np.append(self.rows, rows[rows >= 0]),
            counts=np.append(self.counts, counts[rows >= 0]),
        )


class Gatherer:
    """It copies what it needs, and so keeps no block alive. It does little for each block, since they are many."""

    def __init__(self, spans: dict[int, Span]) -> None:
        self._sparse = {term: span for term, span in spans.items() if is_one_term(span)}
        self._dense = {term: span for term, span in spans.items() if not is_one_term(span)}
        self._memories: list[tuple[Integers, NDArray[np.float32], Mask]] = []
        self._entries: list[Entries] = []
        self._entry_counts: list[int] = []
        self._dense_pieces: list[list[Entries | DenseCounts]] = []

    def add(self, part: Part[WordBlock]) -> None:
        block, mask = part
        if not self._memories and len(mask) >= _LARGE_BLOCK:
            self._note_common_terms(block)
        self._memories.append((block.ids, block.lengths, mask))
        found = block.entries_of(self._sparse.values())
        self._entries.append(np.concatenate([block.entries[:0], *found]))
        self._entry_counts += map(len, found)
        self._dense_pieces.append(list(map(block.counted_if_common, self._dense.values())))

    def _note_common_terms(self, block: WordBlock) -> None:
        """What is common in the first block is likely common in all. It changes only how the work is done."""
        found = zip(self._sparse, block.entries_of(self._sparse.values()), strict=True)
        common = [term for term, entries in found if block.is_common(entries)][:_MOST_COMMON_TERMS]
        self._dense |= {term: self._sparse.pop(term) for term in common}

    def postings(self) -> Postings | None:
        """Return None if no block was added."""
        if not self._memories:
            return None
        ids, lengths, selected = map(np.concatenate, zip(*self._memories, strict=True))
        first_rows = np.cumsum([0, *(len(mask) for _, _, mask in self._memories[:-1])])
        entries, rows = _joined(self._entries, first_rows)
        terms = np.array(list(self._sparse) * len(self._memories), np.int64).repeat(self._entry_counts)
        dense = {
            term: _counts_by_row(pieces, first_rows, len(ids))
            for term, pieces in zip(self._dense, zip(*self._dense_pieces, strict=True), strict=True)
        }
        if not selected.all():
            kept = selected.take(rows).nonzero()[0]
            if len(kept) < len(rows):
                terms, rows, entries = terms.take(kept), rows.take(kept), entries.take(kept)
            dense = {term: counts * selected for term, counts in dense.items()}
        return Postings(ids, lengths, selected, terms, rows, counts_of(entries), dense)


def _joined(pieces: list[Entries], first_rows: Integers) -> tuple[Entries, Integers]:
    entries = np.concatenate(pieces)
    rows = rows_of(entries)
    rows += first_rows.repeat([len(piece) for piece in pieces])
    return entries, rows


def _counts_by_row(pieces: tuple[Entries | DenseCounts, ...], first_rows: Integers, rows: int) -> DenseCounts:
    uncounted = [number for number, piece in enumerate(pieces) if piece.itemsize > 1]
    if not uncounted:
        return np.concatenate(pieces, dtype=np.uint8)
    entries = [pieces[number].view(np.uint32) for number in uncounted]
    counts = dense_counts(*_joined(entries, first_rows[uncounted]), rows)
    for first, piece in zip(first_rows.tolist(), pieces, strict=True):
        if piece.itemsize == 1:
            counts[first : first + len(piece)] = piece
    return counts
