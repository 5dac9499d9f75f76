"""An inverted index in numpy arrays: for each term, which memories hold it and how often."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .terms import Integers, Mask, Span, Terms, character_span, characters_of, occurrences

Rows = NDArray[np.uint16]
"""Positions of memories in their block."""
Counts = NDArray[np.uint8]

_ROW_BITS, _LARGEST_COUNT = 16, 255
_COUNT_UP_TO_LARGEST = np.arange(_LARGEST_COUNT + 1, dtype=np.uint8)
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
    lengths: NDArray[np.float32]
    """Of each row, in terms."""

    @classmethod
    def of(cls, texts: Sequence[bytes], words: Sequence[bytes]) -> Self:
        """Index two columns of the search view. Each array here takes megabytes, so none is kept longer than needed."""
        terms, rows, lengths = occurrences(texts, words)
        keys = terms.astype(np.uint64)
        keys <<= _ROW_BITS
        keys |= rows
        del terms, rows
        keys.sort()
        postings = _starts_of_runs(keys)
        keys = keys.take(postings[:-1])
        counts = _COUNT_UP_TO_LARGEST.take(np.diff(postings), mode="clip")
        del postings
        rows = keys.astype(np.uint16)
        keys >>= _ROW_BITS
        starts = _starts_of_runs(keys)
        terms = keys.take(starts[:-1]).astype(np.uint32)
        return cls(terms, starts.astype(np.int32), rows, counts, lengths.astype(np.float32))

    @cached_property
    def size(self) -> int:
        own = sum(array.nbytes for array in (self.terms, self.starts, self.rows, self.counts, self.lengths))
        return own + len(self._common_characters) * (len(self.lengths) + _ARRAY_BYTES)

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
        """The counts of characters with many postings. Without them, searching 20,000 memories takes 20% longer."""
        if len(self.lengths) <= _FEW_POSTINGS:
            return {}
        spans = [character_span(code_point) for code_point in characters_of(self.terms)]
        least = max(_COMMON_SHARE * len(self.lengths), _FEW_POSTINGS)
        located = zip(spans, self.locate(np.array(spans, np.uint32)), strict=True)
        return {span: self._added_up(start, end) for span, (start, end) in located if end - start > least}

    def _added_up(self, start: int, end: int) -> Counts:
        """A row has a posting for each different character that comes before this one, so their counts are added."""
        sums = np.bincount(self.rows[start:end], self.counts[start:end], len(self.lengths))
        return np.minimum(sums, _LARGEST_COUNT).astype(np.uint8)


def _starts_of_runs(values: NDArray[Any]) -> Integers:
    """Return where each run of equal values starts, and then where the last one ends."""
    is_start = np.ones(len(values) + 1, np.bool_)
    np.not_equal(values[1:], values[:-1], out=is_start[1:-1])
    return is_start.nonzero()[0]
