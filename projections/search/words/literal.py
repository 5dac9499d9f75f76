"""Finding the memories that hold every part of a query as a substring."""

import numpy as np

from .index import Index
from .language import CJK_RUN
from .query import bigrams
from .terms import Integers, Mask, gram_span

_FEW = 24
"""So few candidates are checked faster in their text than in the postings."""


class LiteralMatcher:
    """Signatures and Chinese postings narrow the memories to `candidates`; the text settles the rest."""

    def __init__(self, index: Index, parts: list[str], visible: Mask) -> None:
        self._texts = index.texts
        self.accepted: set[int] = set()
        """Slots that count as exact without holding the parts."""
        self._unsettled = dict.fromkeys(sorted(parts, key=len, reverse=True))
        self.candidates = visible & index.may_hold(parts)
        runs = [run for part in parts for run in CJK_RUN.findall(part)]
        for gram in dict.fromkeys(gram for run in runs for gram in bigrams(run) or [run]):
            if np.count_nonzero(self.candidates) <= _FEW:
                break
            holders = np.zeros_like(visible)
            holders[index.holders(gram_span(gram))] = True
            self.candidates &= holders
            self._unsettled.pop(gram, None)  # A part that is just this gram needs no second look.

    def confirm(self, mask: Mask) -> Mask:
        """Return which of some candidates hold every part."""
        if not self._unsettled:
            return mask
        confirmed = np.zeros_like(mask)
        confirmed[self._holding(mask.nonzero()[0].tolist())] = True
        return confirmed

    def first(self, slots: Integers, count: int) -> Integers:
        """Return the first `count` of some candidates that hold every part, reading no more texts than needed."""
        found: list[int] = []
        step = max(count, 200)
        for start in range(0, len(slots), step):
            found += self._holding(slots[start : start + step].tolist())
            if len(found) >= count:
                break
        return np.array(found[:count], np.int64)

    def _holding(self, slots: list[int]) -> list[int]:
        texts = self._texts
        for part in self._unsettled:
            slots = [slot for slot in slots if part in texts[slot] or slot in self.accepted]
        return slots
