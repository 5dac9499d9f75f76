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

from ....ledger.store.engines.database import Database, Row
from ....ledger.store.tables.accounts import AccountRow
from ...projection import LIVE
from ..blocks import Part, Source
from ..cache import Key
from ..catalogue import Catalogue, Place
from ..projection import FACTS
from .terms import END_OF_WORD_TERMS, Integers, Mask, Span, Terms, occurrences

_COUNT_BITS, _ROW_BITS = 4, 12
_HALF_BITS = _COUNT_BITS + _ROW_BITS
_HALF_MASK, _COUNT_MASK = (1 << _HALF_BITS) - 1, (1 << _COUNT_BITS) - 1
_COUNTS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 24, 40, 80, 160, 255], np.float32)
"""What the four bits stand for. BM25 hardly tells high counts apart."""
_CODE_OF_COUNT = (_COUNTS.searchsorted(np.arange(256), side="right") - 1).clip(0).astype(np.uint8)
_FEW_ENTRIES, _LARGEST_COUNT = 200, 255
_MANY_ENTRIES, _EVERY_HIGH = 500_000, np.arange(_HALF_MASK + 1, dtype=np.uint16)
_OVERHEAD_BYTES, _ARRAY_BYTES = 2_000, 200

Entries = NDArray[np.uint32]
DenseCounts = NDArray[np.uint8]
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
    common: dict[Span, DenseCounts]
    """The counts of the spans that have many entries, filled in as they are asked for."""

    @classmethod
    def from_keys(cls, keys: Keys, residues: Sequence[bytes], **per_memory: NDArray[Any]) -> Self:
        """`keys` must be sorted."""
        highs = (keys >> np.uint64(2 * _HALF_BITS)).astype(np.uint16)
        high_starts = _starts_of_runs(highs)
        highs = highs[high_starts[:-1]]
        if len(keys) > _MANY_ENTRIES:  # Listing every high half then takes little more room, and saves searching.
            high_starts, highs = high_starts[highs.searchsorted(np.arange(_HALF_MASK + 2))], _EVERY_HIGH
        word_keys = keys[: keys.searchsorted(np.uint64(END_OF_WORD_TERMS << _HALF_BITS))]
        words = (word_keys >> np.uint64(_HALF_BITS)).astype(np.uint32)
        return cls(
            **per_memory,
            residues=b"".join(residues),
            residue_starts=np.cumsum([0, *map(len, residues)]),
            entries=keys.astype(np.uint32),
            highs=highs,
            high_starts=high_starts.astype(np.int32),
            words=words[_starts_of_runs(words)[:-1]],
            common={},
        )

    @cached_property
    def text_size(self) -> int:
        return int(self.text_sizes.sum())

    @cached_property
    def size(self) -> int:
        arrays = (value for value in vars(self).values() if isinstance(value, np.ndarray))
        common = self._most_common * (len(self.ids) + _ARRAY_BYTES)
        return sum(array.nbytes for array in arrays) + len(self.residues) + common + _OVERHEAD_BYTES

    @property
    def _most_common(self) -> int:
        """So many terms' counts take at most a fifth of the room of the entries."""
        return self.entries.nbytes // 5 // (len(self.ids) + _ARRAY_BYTES) if len(self.ids) > _FEW_ENTRIES else 0

    def keys(self) -> Keys:
        highs = self.highs.astype(np.uint64) << np.uint64(2 * _HALF_BITS)
        keys: Keys = highs.repeat(np.diff(self.high_starts)) | self.entries
        return keys

    def residue(self, row: int) -> bytes:
        starts = self.residue_starts.data
        return self.residues[starts[row] : starts[row + 1]]

    def entries_of(self, spans: Iterable[Span]) -> list[Entries]:
        """Return the entries of each span, which is one term or all that share a high half."""
        (highs, starts, entries), found = self._searchable, []
        for first, last in spans:
            high, start, end = first >> _HALF_BITS, 0, 0
            place = high if len(highs) > _HALF_MASK else bisect_left(highs, high)
            if place < len(highs) and highs[place] == high:
                start, end = starts[place], starts[place + 1]
                if last == first + 1:
                    lowest = (first & _HALF_MASK) << _HALF_BITS
                    start = bisect_left(entries, lowest, start, end)
                    is_held = start < end and entries[start] <= lowest + _HALF_MASK
                    end = bisect_left(entries, lowest + _HALF_MASK + 1, start, end) if is_held else start
            found.append(self.entries[start:end])
        return found

    @cached_property
    def _searchable(self) -> tuple[memoryview, memoryview, memoryview]:
        """For a few lookups, `bisect` on these is quicker than calling numpy."""
        return self.highs.data, self.high_starts.data, self.entries.data

    def is_common(self, entries: Entries) -> bool:
        return len(entries) > _FEW_ENTRIES and len(entries) * 6 > len(self.ids)

    def counted_if_common(self, span: Span) -> Entries | DenseCounts:
        """Return a copy of a span's entries; or if they are many, its count in each memory."""
        if (counts := self.common.get(span)) is None:
            (entries,) = self.entries_of([span])
            if not self.is_common(entries):
                return entries.copy()
            counts = dense_counts(entries, rows_of(entries), len(self.ids))
            if len(self.common) < self._most_common:
                self.common[span] = counts
        return counts

    def known_words(self, terms: Terms) -> Mask:
        if not len(self.words):
            return np.zeros(len(terms), np.bool_)
        known: Mask = self.words.take(self.words.searchsorted(terms), mode="clip") == terms
        return known

    def may_hold(self, wanted: list[tuple[int, np.uint64]]) -> Mask:
        """Return False for the memories that lack some of the wanted bits in some words of their signatures."""
        (word, bits), *others = wanted
        possible: Mask = self.signatures[word] & bits == bits
        for word, bits in others:
            possible &= self.signatures[word] & bits == bits
        return possible

    def holding_in_residue(self, piece: bytes) -> Mask:
        """Return which memories have a substring in their residue."""
        text = np.frombuffer(self.residues, np.uint8)
        count = max(len(text) - len(piece) + 1, 0)
        positions = ((text[:count] == piece[0]) & (text[len(text) - count :] == piece[-1])).nonzero()[0]
        for offset in range(1, len(piece) - 1):
            if len(positions):
                positions = positions[text[offset:].take(positions) == piece[offset]]
        holds: Mask = np.diff(positions.searchsorted(self.residue_starts)) > 0
        return holds


def dense_counts(entries: Entries, rows: Integers, row_count: int) -> DenseCounts:
    """Add up the entries of each row. A character has one for each character that it follows."""
    counts = np.zeros(row_count, np.float32)
    np.add.at(counts, rows, counts_of(entries))
    return np.minimum(counts, _LARGEST_COUNT, out=counts).astype(np.uint8)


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
        self.catalogue, self.progress = catalogue, catalogue.position
        self.key = Key(account.id, account.generation, "words")
        self._database, self._account_id = database, account.id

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
        del terms, numbers  # Each of these arrays takes megabytes.
        keys.sort()
        starts = _starts_of_runs(keys)
        keys = keys.take(starts[:-1])
        keys |= _CODE_OF_COUNT.take(np.diff(starts), mode="clip")
        del starts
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
