"""Finding the memories that hold every part of a query as a substring."""

import weakref

import numpy as np

from ..blocks import in_batches
from .index import WordBlock, WordSource
from .language import CJK_RUN
from .postings import Postings
from .query import bigrams
from .signatures import signature
from .terms import Integers, Mask, gram_span

_MOST_GRAMS, _MOST_SIGNATURE_WORDS = 24, 4
"""So many narrow the candidates enough."""
_FIRST_STEP, _FEW, _BYTES_AT_ONCE = 30, 100, 1_000_000


class LiteralMatcher:
    """Postings and signatures narrow the memories to `candidates`, which are then checked only as far as needed.

    Postings settle a part of one or two CJK characters, and a residue one without CJK. For any other part, and where
    the block was not cached, the text is read.
    """

    def __init__(self, source: WordSource, parts: list[str]) -> None:
        self._source, self._parts = source, parts
        self.candidates: Mask = np.zeros(len(source.catalogue), np.bool_)
        self._accepted: Mask = np.zeros_like(self.candidates)
        runs = [run for part in parts for run in CJK_RUN.findall(part)]
        grams = list(dict.fromkeys(gram for run in runs for gram in bigrams(run) or [run]))[:_MOST_GRAMS]
        self.spans = [gram_span(gram) for gram in grams]
        """The terms that a candidate has."""
        pieces = dict.fromkeys(piece for part in parts for piece in CJK_RUN.split(part) if piece)
        self._pieces = sorted((piece.encode() for piece in pieces), key=len, reverse=True)
        self._needs_text = any(part not in pieces and part not in grams for part in parts)
        bits = np.bitwise_or.reduce([np.frombuffer(signature(piece), np.uint64) for piece in (b"", *self._pieces)])
        telling = sorted(bits.nonzero()[0].tolist(), key=lambda word: -int(bits[word]).bit_count())
        self._bits = [(word, bits[word]) for word in telling[:_MOST_SIGNATURE_WORDS]]
        self._blocks: list[weakref.ref[WordBlock]] = []
        self._first_rows = [0]
        self._possible: list[Mask] = []
        self._ids = self._rows = np.zeros(0, np.int64)

    def look_in(self, block: WordBlock) -> None:
        """Call this for each block that the postings are gathered from, and then `narrow`."""
        self._blocks.append(weakref.ref(block))
        self._first_rows.append(self._first_rows[-1] + len(block.ids))
        if self._bits:
            self._possible.append(block.may_hold(self._bits))

    def narrow(self, postings: Postings, required: Mask) -> None:
        """`required` marks `spans` among the postings' terms."""
        possible = postings.selected & np.concatenate(self._possible) if self._bits else postings.selected
        if self.spans:
            possible = possible & (postings.held(required) == len(self.spans))
        rows = possible.nonzero()[0]
        ids = postings.ids.take(rows)
        self.candidates[ids] = True
        by_id = ids.argsort(kind="stable")
        self._ids, self._rows = ids.take(by_id), rows.take(by_id)

    def accept(self, ids: Integers | int) -> None:
        """Let memories count as exact without holding the parts."""
        self.candidates[ids] = self._accepted[ids] = True

    def first(self, ids: Integers, count: int) -> list[int]:
        """Return the first `count` of some candidates that hold every part, checking no more than needed."""
        found: list[int] = []
        start, step = 0, max(count, _FIRST_STEP)
        while start < len(ids) and len(found) < count:
            batch = ids[start : start + step]
            holds = self._accepted.take(batch)
            holds[~holds] = self._hold_every_part(batch[~holds])
            found += batch[holds].tolist()
            start, step = start + step, step * 4
        return found[:count]

    def confirm(self, mask: Mask) -> list[int]:
        """Return the ids of those among some memories that hold every part."""
        ids = (mask & self.candidates).nonzero()[0]
        return self.first(ids, len(ids))

    def _hold_every_part(self, ids: Integers) -> Mask:
        holds, unread = np.ones(len(ids), np.bool_), np.full(len(ids), self._needs_text)
        if self._pieces:
            rows = self._rows.take(self._ids.searchsorted(ids))
            numbers = np.searchsorted(self._first_rows, rows, side="right") - 1
            rows -= np.take(self._first_rows, numbers)
            blocks = [block() for block in self._blocks]
            unread |= np.array([block is None for block in blocks]).take(numbers)
            holds = self._hold_pieces(blocks, numbers, rows)
        unread &= holds
        if unread.any():
            holds[unread] = self._hold_in_text(ids[unread])
        return holds

    def _hold_in_text(self, ids: Integers) -> list[bool]:
        holds = []
        for batch in in_batches(ids, self._source.catalogue["size"].take(ids), _BYTES_AT_ONCE, len(ids)):
            texts = self._source.texts(batch)
            holds += [all(part in texts.get(number, "") for part in self._parts) for number in batch]
        return holds

    def _hold_pieces(self, blocks: list[WordBlock | None], numbers: Integers, rows: Integers) -> Mask:
        """Return False where the residue in a row of the block with that number lacks a piece."""
        holds = np.ones(len(rows), np.bool_)
        if len(rows) <= _FEW * len(blocks):
            for position, (number, row) in enumerate(zip(numbers.tolist(), rows.tolist(), strict=True)):
                if block := blocks[number]:
                    holds[position] = all(map(block.residue(row).__contains__, self._pieces))
            return holds
        for number, block in enumerate(blocks):
            here = (numbers == number).nonzero()[0]
            for piece in self._pieces:
                if block and holds[here].any():
                    holds[here] &= block.holding_in_residue(piece).take(rows[here])
        return holds
