"""Pairs of memories that share most of their telling words, found without comparing each with all.

A memory's *sketch* holds the smallest hashes of its terms: all terms of a short text, and of longer ones a sample that
is the same for the same words. Only memories that share some of their rarest terms are then compared.
"""

from codecs import utf_16_le_decode
from dataclasses import dataclass
from typing import Self

import numpy as np
import orjson
from numpy.typing import NDArray

from ....ledger.store.engines.database import Database
from ...projection import LIVE
from ..words.terms import END_OF_WORD_TERMS, Integers, Mask, bigram_terms
from .pairs import Pairs, Population, pairs_of

_LEAST_LIKENESS = 0.55
_SKETCH_TERMS, _RAREST_TERMS, _LEAST_SHARED = 64, 12, 2
_NEIGHBOURS = 3
"""Of the memories that hold one term, each is paired with only so many. Copies still form a chain."""
_MOST_CANDIDATES_EACH = 4
_TEXT_BYTES, _WORD_BYTES = 4_000, 1_400
"""A long memory is judged by its opening, of about 2,000 characters."""
_LEAST_TELLING_BODY = 20
"""In characters. A shorter body, such as "Yes", means what its title makes of it."""
_UNSEEN_MEMORIES, _RARE = 10, 50
"""As in `likeness`: among few memories no term is known to be common, and all rare terms weigh the same."""
_BIGRAM_WEIGHT = 0.5
_ROWS_AT_ONCE = 250
_NO_TERM = np.uint32(0xFFFFFFFF)
_AFTER_ALL_KEYS = 2**62
_MULTIPLIER = np.uint32(0x9E3779B1)

Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Sketches:
    """The arrays have a row for each memory of a population."""

    terms: Hashes
    """In order, and filled up with `_NO_TERM`. The lowest bit says whether a term is a CJK bigram."""
    bodies: Integers
    """A hash of the folded body, or 0 if the memory has gone."""
    is_cjk: Mask
    """Whether most of the text is."""

    @classmethod
    def read(cls, database: Database, account_id: str, population: Population) -> Self:
        count, row_of = len(population), population.rows_by_id()
        made = cls(np.full((count, _SKETCH_TERMS), _NO_TERM), np.zeros(count, np.int64), np.zeros(count, np.bool_))
        sql = (
            f"SELECT id, substr(words, 1, {_WORD_BYTES}), substr(text, 1, {_TEXT_BYTES}) FROM view_search "
            f"WHERE {LIVE} AND id {database.among} AND scope IS NOT NULL"
        )
        for start in range(0, count, _ROWS_AT_ONCE):
            ids = population.ids[start : start + _ROWS_AT_ONCE].tolist()
            if found := database.rows(sql, [account_id, orjson.dumps(ids).decode()]):
                numbers, words, texts = zip(*found, strict=True)
                made._fill(np.array([row_of[number] for number in numbers]), [one or b"" for one in words], list(texts))
        return made

    def _fill(self, rows: Integers, words: list[bytes], texts: list[bytes]) -> None:
        bigrams, bigram_counts = bigram_terms(texts)
        word_counts = np.array([len(stored) // 4 for stored in words])
        terms = np.concatenate([bigrams, np.frombuffer(b"".join(words), "<u4")])
        hashes = terms * _MULTIPLIER & ~np.uint32(1) | (terms >= END_OF_WORD_TERMS)
        owners = np.concatenate([rows.repeat(bigram_counts), rows.repeat(word_counts)])
        keys = np.append(np.sort(owners << 32 | hashes), _AFTER_ALL_KEYS)
        keys = keys[np.append(True, keys[1:] != keys[:-1])]
        positions = keys.searchsorted(rows << 32)[:, None] + np.arange(_SKETCH_TERMS)
        smallest = keys.take(positions, mode="clip")
        self.terms[rows] = np.where(smallest >> 32 == rows[:, None], smallest.astype(np.uint32), _NO_TERM)
        self.bodies[rows] = list(map(_body_hash, texts))
        self.is_cjk[rows] = bigram_counts > word_counts


def pairs_by_words(population: Population, sketches: Sketches) -> Pairs:
    holders = _holders(sketches.terms)
    first, second = _candidates(population, sketches.terms, holders)
    weights = _weights(sketches.terms, holders)
    scores = np.zeros(len(first), np.float32)
    for start in range(0, len(first), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        scores[some] = _likeness(sketches.terms, weights, first[some], second[some])
    present = sketches.bodies.nonzero()[0]
    copies = _sharing(population, sketches.bodies[present], present)
    return np.concatenate([pairs_of(*copies, 1), pairs_of(first, second, scores)[scores >= _LEAST_LIKENESS]])


def _body_hash(text: bytes) -> int:
    """The search view's text has the title on its first two lines, and the body on the third."""
    body = utf_16_le_decode(text, "ignore")[0].rpartition("\n")[2].strip()
    return hash(body if len(body) >= _LEAST_TELLING_BODY else text)


def _holders(terms: Hashes) -> NDArray[np.int32]:
    """Return how many sketches hold each term; 0 where there is none."""
    order = terms.argsort(axis=None)
    counts = _runs(terms.take(order))[1].astype(np.int32)
    holders = np.empty(terms.shape, np.int32)
    holders.put(order, counts.repeat(counts))
    holders[terms == _NO_TERM] = 0
    return holders


def _weights(terms: Hashes, holders: NDArray[np.int32]) -> NDArray[np.float32]:
    """A term counts for less the more memories hold it, so that a shared template makes no duplicates."""
    population = np.float32(len(terms) + _UNSEEN_MEMORIES)
    weights: NDArray[np.float32] = np.log(population / np.maximum(holders - 1, 1).astype(np.float32))
    weights.clip(max=np.log(min(population, np.float32(_RARE))), out=weights)
    weights[terms & 1 == 1] *= _BIGRAM_WEIGHT
    weights[holders == 0] = 0
    return weights


def _candidates(population: Population, terms: Hashes, holders: NDArray[np.int32]) -> tuple[Integers, Integers]:
    """Return the pairs of rows that share the most of their rarest terms, of those that any other memory holds."""
    # Wrapping round puts the terms that no other memory holds last. numpy sorts two bytes fastest.
    rarest = (holders - 2).astype(np.uint16).argsort(axis=1, kind="stable")[:, :_RAREST_TERMS].copy()
    is_shared = np.take_along_axis(holders, rarest, axis=1) > 1
    first, second = _sharing(population, np.take_along_axis(terms, rarest, axis=1)[is_shared], is_shared.nonzero()[0])
    codes, shared = _runs(np.sort(first << 32 | second))
    codes, shared = codes[shared >= _LEAST_SHARED], shared[shared >= _LEAST_SHARED]
    codes = codes[(-shared).argsort(kind="stable")[: _MOST_CANDIDATES_EACH * len(terms)]]
    return codes >> 32, codes & 0xFFFFFFFF


def _sharing(population: Population, values: Hashes | Integers, rows: Integers) -> tuple[Integers, Integers]:
    """Pair rows that have the same value: each with the few before it, and with the first few, which may be global."""
    order = np.lexsort((rows, values))
    rows, ranks = rows[order], _ranks(values[order])
    firsts, seconds = [], []
    for step in range(1, _NEIGHBOURS + 1):
        near, far = (ranks >= step).nonzero()[0], (ranks >= step + _NEIGHBOURS).nonzero()[0]
        first, second = rows[np.concatenate([near - step, far - ranks[far] + step - 1])], rows[np.append(near, far)]
        comparable = population.are_comparable(first, second)
        firsts.append(first[comparable])
        seconds.append(second[comparable])
    return np.concatenate(firsts), np.concatenate(seconds)


def _likeness(terms: Hashes, weights: NDArray[np.float32], first: Integers, second: Integers) -> NDArray[np.float32]:
    """Return the weight of the shared terms over the geometric mean of both weights, as far as both sketches reach."""
    left, right = terms[first], terms[second]
    reach = np.minimum(left[:, -1:], right[:, -1:])
    left_weights, right_weights = weights[first] * (left <= reach), weights[second] * (right <= reach)
    offsets = np.arange(len(first))[:, None] << 32  # Makes all the rows one sorted array.
    sought, among = offsets | left, (offsets | right).ravel()
    shared = (left_weights * (among.take(among.searchsorted(sought), mode="clip") == sought)).sum(axis=1)
    scores: NDArray[np.float32] = shared / np.sqrt(left_weights.sum(axis=1) * right_weights.sum(axis=1)).clip(1e-6)
    return scores


def _runs(ordered: Hashes | Integers) -> tuple[Integers, Integers]:
    """Return the value and the length of each run of equal values."""
    is_start = np.ones(len(ordered), np.bool_)
    is_start[1:] = ordered[1:] != ordered[:-1]
    starts = is_start.nonzero()[0]
    return ordered[starts].astype(np.int64), np.diff(starts, append=len(ordered))


def _ranks(ordered: Hashes | Integers) -> Integers:
    """Return each value's position within its run."""
    lengths = _runs(ordered)[1]
    ranks: Integers = np.arange(len(ordered)) - (lengths.cumsum() - lengths).repeat(lengths)
    return ranks
