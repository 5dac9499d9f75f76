"""Finding the exact matches of a query: the memories that hold each of its parts as a substring."""

import weakref

import numpy as np

from memoledger.ledger.domain.grant import ReadAccess
from memoledger.projections.search.blocks import in_batches

from .index import WordBlock, WordSource
from .language import CJK_RUN
from .postings import Postings
from .query import bigrams
from .terms import Integers, Mask, gram_span
from .tokens import TokenTable, probe_for

_MOST_GRAMS = 24
"""So many narrow the candidates enough."""
_FIRST_BATCH, _BYTES_AT_ONCE = 30, 1_000_000
_FEW_ROWS = 100
"""Up to so many for each block are quicker to check one by one than in a pass over its tokens."""


class LiteralMatcher:
    """Narrows the memories to `candidates`, and then checks those only as far as it is asked to.

    A part is split into CJK *grams*, which the postings know, and *pieces* without CJK, which the tokens know. That
    settles a part which is one gram or one piece. For any other, and where a block was not cached, the text is read.
    """

    def __init__(self, source: WordSource, read_access: ReadAccess | None, parts: list[str]) -> None:
        self._source, self._read_access, self._parts = source, read_access, parts
        runs = [run for part in parts for run in CJK_RUN.findall(part)]
        grams = list(dict.fromkeys(gram for run in runs for gram in bigrams(run) or [run]))[:_MOST_GRAMS]
        pieces = dict.fromkeys(piece for part in parts for piece in CJK_RUN.split(part) if piece)
        self.spans = [gram_span(gram) for gram in grams]
        """The terms that every candidate has."""
        self._pieces = sorted((piece.encode() for piece in pieces), key=len, reverse=True)
        self._probe = probe_for(self._pieces)
        self._needs_text = any(part not in pieces and part not in grams for part in parts)

        self.candidates: Mask = np.zeros(len(source.catalogue), np.bool_)
        self._accepted: Mask = np.zeros(len(self.candidates), np.bool_)
        self._row_of = np.empty(len(self.candidates), np.int32)
        """By id: a candidate's row in the postings."""
        self._tables: list[weakref.ref[TokenTable]] = []
        self._first_rows = [0]
        self._passed_probe: list[Mask] = []

    def look_in(self, block: WordBlock) -> None:
        """Call this for each block that the postings are gathered from, and then `narrow`."""
        self._tables.append(weakref.ref(block.tokens))
        self._first_rows.append(self._first_rows[-1] + len(block.ids))
        if self._probe:
            self._passed_probe.append(block.tokens.may_hold(self._probe))

    def narrow(self, postings: Postings, required: Mask) -> None:
        """Work out the candidates. `required` marks `spans` among the postings' terms."""
        possible = postings.selected & np.concatenate(self._passed_probe) if self._probe else postings.selected
        if self.spans:
            possible = possible & (postings.held(required) == len(self.spans))
        rows = possible.nonzero()[0]
        ids = postings.ids.take(rows)
        self.candidates[ids], self._row_of[ids] = True, rows

    def accept(self, ids: list[int] | int) -> None:
        """Let memories count as exact without holding the parts."""
        self.candidates[ids] = self._accepted[ids] = True

    def first(self, ids: Integers, count: int) -> list[int]:
        """Return the first `count` of some candidates that hold every part, checking no more than needed."""
        found: list[int] = []
        start, step = 0, max(count, _FIRST_BATCH)
        while start < len(ids) and len(found) < count:
            batch = ids[start : start + step]
            holds = self._accepted.take(batch)
            unsure = ~holds
            holds[unsure] = self._hold_every_part(batch[unsure])
            found += batch[holds].tolist()
            start, step = start + step, step * 4
        return found[:count]

    def confirm(self, mask: Mask) -> list[int]:
        """Return the ids of those among some memories that hold every part."""
        ids = (mask & self.candidates).nonzero()[0]
        return self.first(ids, len(ids))

    def _hold_every_part(self, ids: Integers) -> Mask:
        tables = [table() for table in self._tables]
        holds = self._hold_pieces(ids, tables) if self._pieces else np.ones(len(ids), np.bool_)
        if self._needs_text:
            holds[holds] = self._hold_in_text(ids[holds])
        elif self._pieces and None in tables:
            unchecked = np.array([table is None for table in tables]).take(self._locate(ids)[0])
            holds[unchecked] = self._hold_in_text(ids[unchecked])
        return holds

    def _hold_pieces(self, ids: Integers, tables: list[TokenTable | None]) -> Mask:
        """Return False for the memories whose tokens are cached, and lack a piece."""
        numbers, rows = self._locate(ids)
        if len(ids) <= _FEW_ROWS * len(tables):
            located = zip(map(tables.__getitem__, numbers.tolist()), rows.tolist(), strict=True)
            held = [not table or all(map(table[row].__contains__, self._pieces)) for table, row in located]
            return np.array(held, np.bool_)
        holds = np.ones(len(ids), np.bool_)
        for number, table in enumerate(tables):
            here = (numbers == number).nonzero()[0]
            for piece in self._pieces:
                if table and holds[here].any():
                    holds[here] &= table.holding(piece).take(rows[here])
        return holds

    def _locate(self, ids: Integers) -> tuple[Integers, Integers]:
        """Return the number of each candidate's block, and its row there."""
        rows, first_rows = self._row_of.take(ids), np.array(self._first_rows)
        numbers = first_rows.searchsorted(rows, side="right") - 1
        return numbers, rows - first_rows.take(numbers)

    def _hold_in_text(self, ids: Integers) -> list[bool]:
        holds = []
        for batch in in_batches(ids, self._source.catalogue["size"].take(ids), _BYTES_AT_ONCE, len(ids)):
            texts = self._source.texts(batch, self._read_access)
            holds += [all(part in texts.get(number, "") for part in self._parts) for number in batch]
        return holds
