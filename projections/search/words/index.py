"""The inverted index of up to 4,096 memories, in four bytes for each term that a memory holds.

An *entry* has the low half of the term, the memory's row in the block, and how often it occurs there. Entries are
sorted by term, and a table says where each high half starts.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import orjson
from numpy.typing import NDArray

from ....ledger.store.account_table import AccountRow
from ....ledger.store.engines.database import Database, Row
from ...projection import LIVE
from ..blocks import Part, Source
from ..catalogue import Catalogue, Place
from ..projection import FACTS
from .terms import END_OF_WORD_TERMS, Integers, Mask, Span, Terms, is_one_term, occurrences

_COUNT_BITS, _ROW_BITS = 4, 12
_HALF_BITS = _COUNT_BITS + _ROW_BITS
_HALF_MASK, _COUNT_MASK = (1 << _HALF_BITS) - 1, (1 << _COUNT_BITS) - 1
_COUNTS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 24, 40, 80, 200, 600], np.float32)
"""What the four bits stand for. BM25 hardly tells high counts apart."""
_CODE_OF_COUNT = (_COUNTS.searchsorted(np.arange(601), side="right") - 1).clip(0).astype(np.uint8)
_FEW_ROWS, _MOST_SIGNATURE_ROWS, _MOST_CHARACTER_COUNT = 200, 8, 255
_OVERHEAD_BYTES, _ARRAY_BYTES = 2_000, 200

Entries = NDArray[np.uint32]
Keys = NDArray[np.uint64]
"""Entries with the high halves of their terms above them."""


@dataclass(frozen=True)
class WordBlock:
    ids: Integers
    seqs: Integers
    text_sizes: Integers
    open_to_agents: Mask
    """As of the indexed text, which may be newer than a search's catalogue."""
    lengths: NDArray[np.float32]
    """Of each memory, in terms."""
    signatures: NDArray[np.uint64]
    """A row for each 64 bits of all the memories' signatures, so that testing them is one pass."""
    residues: bytes
    residue_starts: Integers
    entries: Entries
    highs: NDArray[np.uint16]
    high_starts: NDArray[np.int32]
    words: Terms
    """The terms of words, once each, so that hundreds of spellings can be looked up at once."""
    common: dict[int, NDArray[np.uint8]]
    """`counts_of_character` for those that take long to work out, filled in as they are asked for."""

    @classmethod
    def from_keys(cls, keys: Keys, residues: Sequence[bytes], **per_memory: NDArray[Any]) -> Self:
        """`keys` must be sorted."""
        highs = (keys >> np.uint64(2 * _HALF_BITS)).astype(np.uint16)
        high_starts = _starts_of_runs(highs)
        word_keys = keys[: keys.searchsorted(np.uint64(END_OF_WORD_TERMS << _HALF_BITS))]
        words = (word_keys >> np.uint64(_HALF_BITS)).astype(np.uint32)
        return cls(
            **per_memory,
            residues=b"".join(residues),
            residue_starts=np.cumsum([0, *map(len, residues)]),
            entries=keys.astype(np.uint32),
            highs=highs[high_starts[:-1]],
            high_starts=high_starts.astype(np.int32),
            words=words[_starts_of_runs(words)[:-1]],
            common={},
        )

    @cached_property
    def size(self) -> int:
        arrays = (value for value in vars(self).values() if isinstance(value, np.ndarray))
        is_character = self.highs >= END_OF_WORD_TERMS >> _HALF_BITS
        most_common = np.count_nonzero(is_character & (np.diff(self.high_starts) > self._common_entries))
        rest = len(self.residues) + int(most_common) * (len(self.ids) + _ARRAY_BYTES) + _OVERHEAD_BYTES
        return sum(array.nbytes for array in arrays) + rest

    @property
    def _common_entries(self) -> int:
        return max(len(self.ids) // 4, _FEW_ROWS)

    def keys(self) -> Keys:
        highs = self.highs.astype(np.uint64) << np.uint64(2 * _HALF_BITS)
        keys: Keys = highs.repeat(np.diff(self.high_starts)) | self.entries
        return keys

    def residue(self, row: int) -> bytes:
        return self.residues[self.residue_starts[row] : self.residue_starts[row + 1]]

    def entries_of(self, spans: Iterable[Span]) -> list[Entries]:
        """Return the entries of each span, which is one term or all that share a high half."""
        highs, starts, entries = self.highs.data, self.high_starts.data, self.entries.data
        found = []
        for first, last in spans:
            start = end = 0
            place = bisect_left(highs, first >> _HALF_BITS)
            if place < len(highs) and highs[place] == first >> _HALF_BITS:
                start, end = starts[place], starts[place + 1]
                if last == first + 1:
                    lowest = (first & _HALF_MASK) << _HALF_BITS
                    start = bisect_left(entries, lowest, start, end)
                    end = bisect_left(entries, lowest + _HALF_MASK + 1, start, end)
            found.append(self.entries[start:end])
        return found

    def counts_of_character(self, span: Span) -> NDArray[np.uint8]:
        """Return how often each memory has a character, which has an entry for each character that it follows."""
        if (counts := self.common.get(span[0])) is None:
            (entries,) = self.entries_of([span])
            summed = np.bincount(rows_of(entries), counts_of(entries), len(self.ids))
            counts = np.minimum(summed, _MOST_CHARACTER_COUNT).astype(np.uint8)
            if len(entries) > self._common_entries:
                self.common[span[0]] = counts
        return counts

    def holders(self, span: Span) -> Mask:
        if not is_one_term(span):
            return self.counts_of_character(span).astype(np.bool_)
        holders = np.zeros(len(self.ids), np.bool_)
        holders[rows_of(self.entries_of([span])[0])] = True
        return holders

    def known_words(self, terms: Terms) -> Mask:
        if not len(self.words):
            return np.zeros(len(terms), np.bool_)
        known: Mask = self.words.take(self.words.searchsorted(terms), mode="clip") == terms
        return known

    def may_hold(self, wanted: NDArray[np.uint64]) -> Mask:
        """Return False for the memories whose signatures lack some of the wanted bits."""
        tested = wanted.nonzero()[0][:_MOST_SIGNATURE_ROWS]
        bits = wanted[tested, None]
        possible: Mask = ((self.signatures[tested] & bits) == bits).all(axis=0)
        return possible

    def holding_in_residue(self, piece: bytes, candidates: Mask) -> Mask:
        """Return which of some rows have a substring in their residue."""
        holds, rows = np.zeros_like(candidates), candidates.nonzero()[0]
        if len(rows) <= _FEW_ROWS:
            starts = self.residue_starts.data
            holds[[row for row in rows.tolist() if self.residues.find(piece, starts[row], starts[row + 1]) >= 0]] = True
            return holds
        text = np.frombuffer(self.residues, np.uint8)
        count = max(len(text) - len(piece) + 1, 0)
        positions = ((text[:count] == piece[0]) & (text[len(text) - count :] == piece[-1])).nonzero()[0]
        for offset in range(1, len(piece) - 1):
            positions = positions[text[offset:].take(positions) == piece[offset]]
            if not len(positions):
                break
        holds |= np.diff(positions.searchsorted(self.residue_starts)) > 0
        return holds & candidates


def rows_of(entries: Entries) -> Integers:
    return ((entries & _HALF_MASK) >> _COUNT_BITS).astype(np.int64)


def counts_of(entries: Entries) -> NDArray[np.float32]:
    return _COUNTS.take((entries & _COUNT_MASK).astype(np.int64))


def _starts_of_runs(values: NDArray[Any]) -> Integers:
    """Return where each run of equal values starts, and then where the last one ends."""
    is_start = np.ones(len(values) + 1, np.bool_)
    np.not_equal(values[1:], values[:-1], out=is_start[1:-1])
    return is_start.nonzero()[0]


class WordSource(Source[WordBlock]):
    def __init__(self, database: Database, account: AccountRow, catalogue: Catalogue) -> None:
        self.catalogue, self.key = catalogue, ("words", account.generation)
        self._database, self._account_id = database, account.id

    def available(self, in_place: Mask) -> Mask:
        return in_place

    def is_current(self, block: WordBlock) -> Mask:
        is_current: Mask = block.seqs >= self.catalogue["seq"].take(block.ids, mode="clip")
        return is_current

    def read(self, place: Place, ids: list[int]) -> list[Row]:
        scope, project_key = place
        condition = " AND scope = ? AND coalesce(project_key, '') = ?"
        return self._select("facts, words, signature, residue, text", ids, condition, scope, project_key or "")

    def texts(self, ids: list[int]) -> dict[int, str]:
        """Return the folded text of some memories, unless it has changed since the catalogue to be hidden or moved."""
        texts = {}
        for scope, project_key, packed, text in self._select("scope, project_key, facts, text", ids):
            facts = np.frombuffer(packed, FACTS)[0]
            number = int(facts["id"])
            is_in_place = self.catalogue.places.get((scope, project_key)) == self.catalogue["place"][number]
            if is_in_place and all(
                facts[name] == self.catalogue[name][number] for name in ("agent_access", "archived")
            ):
                texts[number] = text.decode("utf-16-le")
        return texts

    def build(self, rows: list[Row]) -> WordBlock:
        packed, words, signatures, residues, texts = zip(*rows, strict=True)
        facts = np.frombuffer(b"".join(packed), FACTS)
        terms, numbers, lengths = occurrences(texts, words)
        keys = terms.astype(np.uint64)
        keys <<= np.uint64(_HALF_BITS)
        keys |= numbers << _COUNT_BITS
        keys.sort()
        starts = _starts_of_runs(keys)
        keys = keys.take(starts[:-1])
        keys |= _CODE_OF_COUNT.take(np.diff(starts), mode="clip")
        return WordBlock.from_keys(
            keys,
            residues,
            signatures=np.frombuffer(b"".join(signatures), np.uint64).reshape(len(rows), -1).T.copy(),
            ids=facts["id"].copy(),
            seqs=facts["seq"].copy(),
            text_sizes=facts["size"].astype(np.int64),
            open_to_agents=facts["agent_access"] & ~facts["archived"],
            lengths=lengths.astype(np.float32),
        )

    def merge(self, parts: Sequence[Part[WordBlock]]) -> WordBlock:
        pieces: list[Keys] = []
        residues: list[bytes] = []
        for block, live in parts:
            rows, keys = rows_of(block.entries), block.keys()
            new_rows = (live.cumsum() - 1 + len(residues)).clip(0).astype(np.uint64) << np.uint64(_COUNT_BITS)
            keys &= ~np.uint64(_HALF_MASK - _COUNT_MASK)
            keys |= new_rows.take(rows)
            pieces.append(keys[live.take(rows)])
            residues += map(block.residue, live.nonzero()[0].tolist())
        keys = np.concatenate(pieces)
        keys.sort()
        per_memory = {
            name: np.concatenate([getattr(block, name)[live] for block, live in parts])
            for name in ("ids", "seqs", "text_sizes", "open_to_agents", "lengths")
        }
        signatures = np.concatenate([block.signatures.compress(live, axis=1) for block, live in parts], axis=1)
        return WordBlock.from_keys(keys, residues, signatures=signatures, **per_memory)

    def _select(self, columns: str, ids: list[int], condition: str = "", *parameters: object) -> list[Row]:
        sql = f"SELECT {columns} FROM view_search WHERE {LIVE} AND id {self._database.among}{condition}"
        return self._database.rows(sql, [self._account_id, orjson.dumps(ids).decode(), *parameters])
