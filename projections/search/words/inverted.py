"""An inverted index in numpy arrays: for each term, which memories hold it and how often."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .terms import Integers, Mask, Span, Terms, character_span, characters_of

Rows = NDArray[np.uint16]
"""Positions of memories in their block."""
Counts = NDArray[np.uint8]

_ROW_BITS, _LARGEST_COUNT = 16, 255
_COMMON_SHARE, _FEW_POSTINGS = 0.2, 200
_ARRAY_BYTES = 200


@dataclass(frozen=True)
class InvertedIndex:
    """A *posting* is a row and a count. Those of `terms[n]` run from `starts[n]` to `starts[n + 1]`."""

    terms: Terms
    """Sorted, each once."""
    starts: NDArray[np.int32]
    rows: Rows
    counts: Counts
    row_count: int

    @classmethod
    def of(cls, terms: Terms, rows: Rows, row_count: int) -> Self:
        """Index some occurrences of terms, given in any order."""
        keys = terms.astype(np.uint64)  # Changed in place from here on, since these arrays take megabytes.
        keys <<= _ROW_BITS
        keys |= rows
        keys.sort()
        postings = _starts_of_runs(keys)
        counts = np.diff(postings).clip(max=_LARGEST_COUNT).astype(np.uint8)
        keys = keys.take(postings[:-1])
        rows = keys.astype(np.uint16)
        keys >>= _ROW_BITS
        starts = _starts_of_runs(keys)
        return cls(keys.take(starts[:-1]).astype(np.uint32), starts.astype(np.int32), rows, counts, row_count)

    @cached_property
    def size(self) -> int:
        arrays = (self.terms, self.starts, self.rows, self.counts, *self._common_characters.values())
        return sum(array.nbytes + _ARRAY_BYTES for array in arrays)

    def locate(self, spans: Terms) -> list[list[int]]:
        """Return where the postings of each span of terms start and end."""
        bounds: list[list[int]] = self.starts.take(self.terms.searchsorted(spans)).tolist()
        return bounds

    def knows(self, terms: Terms) -> Mask:
        known: Mask = self.terms.searchsorted(terms, side="right") > self.terms.searchsorted(terms)
        return known

    def character_counts(self, span: Span, start: int, end: int) -> Counts:
        """Return how often each row has a CJK character, given where `locate` found its postings."""
        counts = self._common_characters.get(span)
        return self._added_up(start, end) if counts is None else counts

    @cached_property
    def _common_characters(self) -> dict[Span, Counts]:
        """The counts of the characters with many postings. Without them, a search takes up to twice as long."""
        spans = [character_span(code) for code in characters_of(self.terms)] if self.row_count > _FEW_POSTINGS else []
        least = max(_COMMON_SHARE * self.row_count, _FEW_POSTINGS)
        located = zip(spans, self.locate(np.array(spans, np.uint32)), strict=True)
        return {span: self._added_up(start, end) for span, (start, end) in located if end - start > least}

    def _added_up(self, start: int, end: int) -> Counts:
        """A row has a posting for each different character that comes before this one, so their counts are added."""
        sums = np.bincount(self.rows[start:end], self.counts[start:end], self.row_count)
        return np.minimum(sums, _LARGEST_COUNT).astype(np.uint8)


def _starts_of_runs(values: NDArray[Any]) -> Integers:
    """Return where each run of equal values starts, and then where the last one ends."""
    is_start = np.ones(len(values) + 1, np.bool_)
    np.not_equal(values[1:], values[:-1], out=is_start[1:-1])
    return is_start.nonzero()[0]
