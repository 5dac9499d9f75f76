"""Postings in memory, as immutable segments: a change adds a small one, and small ones merge."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .terms import Integers, Vocabulary

_SLOT_BITS = 13
_SEGMENT_TEXTS = 1 << _SLOT_BITS
_SEGMENT_CHARS = 1_000_000
_BYTES_PER_TEXT = 100


@dataclass(frozen=True)
class _Segment:
    first: int
    chars: int
    terms: Integers
    starts: NDArray[np.int32]
    slots: NDArray[np.int32]
    counts: NDArray[np.uint8]

    @property
    def size(self) -> int:
        return self.terms.nbytes + self.starts.nbytes + self.slots.nbytes + self.counts.nbytes


@dataclass(frozen=True)
class Postings:
    """For some terms, one after another: the slots that hold each, and how often."""

    sizes: list[int]
    slots: Integers
    counts: NDArray[np.float32]


class Index:
    def __init__(self) -> None:
        self.texts: list[str] = []
        self.lengths = np.zeros(0, np.float32)
        self.vocabulary = Vocabulary()
        self._segments: list[_Segment] = []
        self._indexed = 0
        self._text_size = 0

    @property
    def size(self) -> int:
        segments = sum(segment.size for segment in self._segments)
        return segments + self._text_size + _BYTES_PER_TEXT * len(self.texts) + self.vocabulary.size

    def add(self, text: str) -> None:
        self.texts.append(text)
        self._text_size += text.__sizeof__()

    def drop(self, slot: int) -> None:
        """Its postings stay until their segment merges; whoever reads them masks the slot."""
        self._text_size -= self.texts[slot].__sizeof__()
        self.texts[slot] = ""

    def catch_up(self) -> None:
        """Index the texts that were added."""
        if len(self.texts) > len(self.lengths):
            self.lengths = np.resize(self.lengths, len(self.texts) * 5 // 4)
        while self._indexed < len(self.texts):
            first = end = self._indexed
            chars = 0
            while end < len(self.texts) and end - first < _SEGMENT_TEXTS and chars < _SEGMENT_CHARS:
                chars += len(self.texts[end])
                end += 1
            # Absorbing predecessors of like size keeps the number of segments logarithmic.
            while self._segments and self._absorbs(self._segments[-1], chars, end):
                absorbed = self._segments.pop()
                first, chars = absorbed.first, chars + absorbed.chars
            self._segments.append(self._segment(first, end))
            self._indexed = end

    def postings(self, terms: list[int]) -> Postings:
        wanted = np.array(terms, np.int64)
        bounds = np.concatenate([wanted, wanted + 1])
        spans = [(segment, segment.starts[segment.terms.searchsorted(bounds)].tolist()) for segment in self._segments]
        sizes = []
        slots: list[NDArray[np.int32]] = [np.zeros(0, np.int32)]
        counts: list[NDArray[np.uint8]] = [np.zeros(0, np.uint8)]
        for number in range(len(terms)):
            size = 0
            for segment, span in spans:
                start, end = span[number], span[number + len(terms)]
                if start < end:
                    slots.append(segment.slots[start:end])
                    counts.append(segment.counts[start:end])
                    size += end - start
            sizes.append(size)
        return Postings(sizes, np.concatenate(slots, dtype=np.int64), np.concatenate(counts, dtype=np.float32))

    @staticmethod
    def _absorbs(previous: _Segment, chars: int, end: int) -> bool:
        fits = previous.chars + chars <= _SEGMENT_CHARS and end - previous.first <= _SEGMENT_TEXTS
        return fits and previous.chars <= chars * 1.5

    def _segment(self, first: int, end: int) -> _Segment:
        texts = self.texts[first:end]
        titled_twice = [text[: text.find("\n") + 1] + text for text in texts]
        keys, self.lengths[first:end] = self.vocabulary.occurrences(titled_twice, _SLOT_BITS)
        keys.sort()
        edges = _edges(keys)
        keys = keys[edges[:-1]]
        slots = keys.astype(np.int32)
        slots &= _SEGMENT_TEXTS - 1
        slots += first
        keys >>= _SLOT_BITS
        starts = _edges(keys)
        counts = np.minimum(edges[1:] - edges[:-1], 255).astype(np.uint8)
        return _Segment(first, sum(map(len, texts)), keys[starts[:-1]], starts.astype(np.int32), slots, counts)


def _edges(ordered: Integers) -> Integers:
    """Where each run of equal values starts, and then where the last one ends."""
    is_edge = np.ones(len(ordered) + 1, np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=is_edge[1:-1])
    return is_edge.nonzero()[0]
