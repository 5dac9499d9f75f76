"""The inverted index of a cached view, as sorted segments: a change adds a small one, and small ones merge."""

from codecs import utf_16_le_decode
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .signatures import SIGNATURE_BYTES, signature
from .terms import Integers, Keys, Mask, Span, first_key, occurrences, slots_of

_MERGED_KEYS = 700_000
"""Segments merge up to this size, which bounds the time that one change can cost."""
_CHUNK_BYTES = 3_000_000
"""This much text makes one segment."""
_FEW_BYTES = 200_000
"""Less text than this is not worth handing to another thread."""
_SIGNATURE_BLOCKS = SIGNATURE_BYTES // 8
"""Signatures are compared 64 bits at a time. One block of every slot lies together, so a test is one pass."""
_MOST_BLOCKS_TESTED = 6


@dataclass(frozen=True)
class Postings:
    """For some terms, one after another: the slots that hold each, and how often."""

    ends: list[int]
    slots: Integers
    counts: NDArray[np.float32]


class Index:
    """For each slot: its folded text, its length in terms and its signature. `size` is an estimate in bytes."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.lengths = np.zeros(0, np.float32)
        self.size = 0
        self._signatures = np.zeros((_SIGNATURE_BLOCKS, 0), np.uint64)
        self._segments: list[Keys] = []
        self._building: list[Future[tuple[Keys, Integers]]] = []
        self._measured = 0

    @contextmanager
    def adding(self) -> Iterator[None]:
        """Index large chunks in a second thread while the next are read, since numpy releases the GIL."""
        with ThreadPoolExecutor(1) as self._helper:
            yield
        for built in self._building:
            self._install(*built.result())
        self._building = []

    def add(self, texts: Sequence[bytes], words: Sequence[bytes], signatures: Sequence[bytes]) -> None:
        """Give rows of the search view the next slots. Call this inside `adding`."""
        first, total = len(self.texts), len(self.texts) + len(texts)
        start = size = 0
        for end, text in enumerate(texts, start=1):
            size += len(text)
            if size >= _CHUNK_BYTES or end == len(texts):
                chunk = (texts[start:end], words[start:end], first + start)
                if size < _FEW_BYTES and not self._building:
                    self._install(*_segment(*chunk))
                else:
                    self._building.append(self._helper.submit(_segment, *chunk))
                start, size = end, 0
        if total > self._signatures.shape[1]:
            self._signatures = np.pad(self._signatures, ((0, 0), (0, total * 3 // 2 - self._signatures.shape[1])))
        self._signatures[:, first:total] = np.frombuffer(b"".join(signatures), np.uint64).reshape(len(texts), -1).T
        self.texts += [utf_16_le_decode(text)[0] for text in texts]
        self.size += sum(map(str.__sizeof__, self.texts[first:])) + len(texts) * SIGNATURE_BYTES * 3 // 2

    def may_hold(self, parts: list[str]) -> Mask:
        """Return False for the slots whose signatures show that they lack one of the parts."""
        possible = np.ones(len(self.texts), np.bool_)
        wanted = np.zeros(_SIGNATURE_BLOCKS, np.uint64)
        for part in parts:
            wanted |= np.frombuffer(signature(part.encode("utf-16-le")), np.uint64)
        for block in wanted.nonzero()[0][:_MOST_BLOCKS_TESTED].tolist():
            bits = wanted[block]
            possible &= (self._signatures[block, : len(possible)] & bits) == bits
        return possible

    def drop(self, slot: int) -> None:
        """Free a dead slot's text. Its postings stay, and readers mask them out."""
        self.size -= self.texts[slot].__sizeof__()
        self.texts[slot] = ""

    def holders(self, span: Span) -> NDArray[np.uint32]:
        """Return the slot of each occurrence of some terms."""
        return self._slots([span])[0]

    def postings(self, spans: list[Span]) -> Postings:
        """Return the postings of each span, counting all terms of a span as one."""
        slots, ends = self._slots(spans)
        for (first, last), start, end in zip(spans, [0, *ends], ends, strict=False):
            if last - first > 1:  # The slots of a single term are in order already.
                slots[start:end].sort()
        # A run of equal slots becomes one posting, and the run's length its count.
        is_first = np.ones(len(slots) + 1, np.bool_)
        np.not_equal(slots[1:], slots[:-1], out=is_first[1:-1])
        is_first[ends] = True
        firsts = is_first.nonzero()[0]
        counts = np.subtract(firsts[1:], firsts[:-1], dtype=np.float32)
        return Postings(firsts.searchsorted(ends).tolist(), slots.take(firsts[:-1]).astype(np.int64), counts)

    def _slots(self, spans: list[Span]) -> tuple[NDArray[np.uint32], list[int]]:
        """Return the slot of each occurrence, span after span, and where each span's slots end."""
        bounds = np.array([first_key(term) for span in spans for term in span], np.uint64)
        found = [(slots_of(keys), keys.searchsorted(bounds).tolist()) for keys in self._segments]
        pieces, ends, total = [np.zeros(0, np.uint32)], [], 0
        for bound in range(0, len(bounds), 2):
            for slots, positions in found:
                start, end = positions[bound], positions[bound + 1]
                if start < end:
                    pieces.append(slots[start:end])
                    total += end - start
            ends.append(total)
        return np.concatenate(pieces), ends

    def _install(self, keys: Keys, lengths: Integers) -> None:
        """Add a segment, with the lengths of the texts that it covers."""
        end = self._measured + len(lengths)
        if end > len(self.lengths):
            self.lengths = np.resize(self.lengths, end * 3 // 2)
        self.lengths[self._measured : end] = lengths
        self._measured = end
        self.size += keys.nbytes
        # Absorbing predecessors of like size keeps the number of segments logarithmic.
        while self._segments and len(self._segments[-1]) <= min(3 * len(keys), _MERGED_KEYS - len(keys)):
            keys = np.concatenate([self._segments.pop(), keys])
            keys.sort(kind="stable")  # Two sorted runs merge in one pass.
        self._segments.append(keys)


def _segment(texts: Sequence[bytes], words: Sequence[bytes], first_slot: int) -> tuple[Keys, Integers]:
    keys, lengths = occurrences(texts, words, first_slot)
    keys.sort()
    return keys, lengths
