"""Finding the memories that hold every part of a query as a substring."""

import numpy as np

from ..blocks import Part, in_batches
from .index import WordBlock, WordSource
from .language import CJK_RUN
from .query import bigrams
from .signatures import signature
from .terms import Integers, Mask, gram_span

_MOST_TESTS = 24
"""Of pieces, and of bigrams. So many narrow the candidates enough, and the text settles the rest."""
_BYTES_AT_ONCE, _TEXTS_AT_ONCE = 1_000_000, 50


class LiteralMatcher:
    """Postings and residues narrow the memories to `candidates`.

    That settles a part without CJK, and one of one or two CJK characters. For any other, the text is read.
    """

    def __init__(self, source: WordSource, parts: list[str]) -> None:
        self._source = source
        self.candidates: Mask = np.zeros(len(source.catalogue), np.bool_)
        self._accepted: Mask = np.zeros_like(self.candidates)
        pieces = {piece for part in parts for piece in CJK_RUN.split(part) if piece}
        longest = sorted(pieces, key=lambda piece: (-len(piece), piece))[:_MOST_TESTS]
        runs = [run for part in parts for run in CJK_RUN.findall(part)]
        grams = list(dict.fromkeys(gram for run in runs for gram in bigrams(run) or [run]))[:_MOST_TESTS]
        self._pieces, self._spans = [piece.encode() for piece in longest], [gram_span(gram) for gram in grams]
        signatures = [np.frombuffer(signature(piece), np.uint64) for piece in (b"", *self._pieces)]
        self._signature = np.bitwise_or.reduce(signatures)
        self._unsettled = [part for part in parts if part not in longest and part not in grams]

    def look_in(self, part: Part[WordBlock]) -> None:
        block, candidates = part
        for span in self._spans:
            if not (candidates := candidates & block.holders(span)).any():
                return
        if self._pieces:
            candidates = candidates & block.may_hold(self._signature)
        for piece in self._pieces:
            if not candidates.any():
                return
            candidates = block.holding_in_residue(piece, candidates)
        self.candidates[block.ids[candidates]] = True

    def accept(self, ids: Integers | int) -> None:
        """Let memories count as exact without holding the parts."""
        self.candidates[ids] = self._accepted[ids] = True

    def first(self, ids: Integers, count: int) -> list[int]:
        """Return the first `count` of some candidates that hold every part, reading no more texts than needed."""
        found: list[int] = [] if self._unsettled else ids[:count].tolist()
        sizes = self._source.catalogue["size"][ids] if self._unsettled else ids[:0]
        for batch in in_batches(ids[: len(sizes)], sizes, _BYTES_AT_ONCE, max(count, _TEXTS_AT_ONCE)):
            texts = self._source.texts(batch)
            found += [number for number in batch if self._accepted[number] or self._holds(texts.get(number, ""))]
            if len(found) >= count:
                break
        return found[:count]

    def confirm(self, mask: Mask) -> list[int]:
        """Return the ids of those among some memories that hold every part."""
        ids = (mask & self.candidates).nonzero()[0]
        return self.first(ids, len(ids))

    def _holds(self, text: str) -> bool:
        return all(part in text for part in self._unsettled)
