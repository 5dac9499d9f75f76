"""Finding the memories that hold every part of a query as a substring, without reading them all."""

import numpy as np

from .index import Index
from .language import CJK_RUN, WORD
from .query import bigrams
from .shelf import Mask
from .terms import Integers, gram_term

_FEW = 24
_MOST_WORDS = 300


class LiteralMatcher:
    """Postings narrow the memories to `candidates`; the text itself settles what they leave open."""

    def __init__(self, index: Index, parts: list[str], visible: Mask) -> None:
        self._index = index
        self._unsettled = dict.fromkeys(sorted(parts, key=len, reverse=True))
        self.candidates = visible.copy()
        grams = [gram for part in parts for run in CJK_RUN.findall(part) for gram in bigrams(run) or [run]]
        pieces = sorted((piece for part in parts for piece in WORD.findall(part)), key=len, reverse=True)
        for piece in dict.fromkeys(grams + pieces):
            if np.count_nonzero(self.candidates) <= _FEW:
                break
            self._narrow(piece)

    def confirm(self, mask: Mask) -> Mask:
        if not self._unsettled:
            return mask
        confirmed = np.zeros_like(mask)
        confirmed[self._holding(np.flatnonzero(mask).tolist())] = True
        return confirmed

    def first(self, slots: Integers, count: int) -> Integers:
        found: list[int] = []
        step = max(count, 500)
        for start in range(0, len(slots), step):
            found += self._holding(slots[start : start + step].tolist())
            if len(found) >= count:
                break
        return np.array(found[:count], np.int64)

    def _holding(self, slots: list[int]) -> list[int]:
        texts = self._index.texts
        for part in self._unsettled:
            slots = [slot for slot in slots if part in texts[slot]]
        return slots

    def _narrow(self, piece: str) -> None:
        is_gram = CJK_RUN.match(piece)
        terms = [gram_term(piece)] if is_gram else self._index.vocabulary.terms_containing(piece, _MOST_WORDS)
        if terms is None:
            return
        holders = np.zeros_like(self.candidates)
        holders[self._index.postings(terms).slots] = True
        self.candidates &= holders
        self._unsettled.pop(piece, None)  # A part that is just this piece needs no second look.
