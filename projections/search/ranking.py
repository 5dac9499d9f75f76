"""Which memories match a query, and in what order. Every statistic comes from the visible ones alone."""

from dataclasses import dataclass
from itertools import pairwise, starmap
from math import log

import numpy as np
from numpy.typing import NDArray

from .cached_view import Mask
from .index import Index
from .literal import LiteralMatcher
from .query import Query
from .terms import Integers, gram_span, pair_term, title_term, word_term

_K1, _B = 0.9, 0.4
_PAIR_WEIGHT = 0.25
_SLOT_BITS = 24


@dataclass(frozen=True)
class Ranking:
    slots: Integers
    """The best, in order: exact matches, then related ones."""
    exact: int
    """How many of `slots` are exact."""
    total: int


def rank(index: Index, query: Query, visible: Mask, wanted: int) -> Ranking:
    if not query.parts or not visible.any():
        return Ranking(np.zeros(0, np.int64), 0, 0)
    scores, related = _score(index, query, visible)
    literal = LiteralMatcher(index, query.parts, visible)
    # Those that match only if they are exact must all be checked, for the total; the rest only as far as shown.
    matches = related | literal.confirm(literal.candidates & ~related)
    possible = np.flatnonzero(literal.candidates & matches)
    exact = literal.first(_best(scores, possible, wanted), wanted)
    if len(exact) < wanted < len(possible):
        exact = literal.first(_best(scores, possible, len(possible)), wanted)
    total = int(np.count_nonzero(matches))
    if len(exact) == wanted:
        return Ranking(exact, wanted, total)
    matches[exact] = False
    others = _best(scores, np.flatnonzero(matches), wanted - len(exact))
    return Ranking(np.concatenate([exact, others]), len(exact), total)


def _score(index: Index, query: Query, visible: Mask) -> tuple[NDArray[np.float32], Mask]:
    """BM25, with a bonus for neighbouring words and for covering more of the query; and what is related."""
    words = [word_term(word) for word in query.words]
    evidence = [*((term, term + 1) for term in dict.fromkeys(words)), *map(gram_span, query.grams)]
    hints = [*map(gram_span, query.hints), *((term, term + 1) for term in map(title_term, dict.fromkeys(words)))]
    pairs = [(term, term + 1) for term in dict.fromkeys(starmap(pair_term, pairwise(words)))]
    if not evidence:
        return np.zeros(len(visible), np.float32), np.zeros_like(visible)
    postings = index.postings(evidence + hints + pairs)
    slot_count, population = len(visible), int(np.count_nonzero(visible))

    lengths = index.lengths[:slot_count]
    average = max(float(lengths.sum(where=visible, dtype=np.float64)) / population, 1.0)
    # An infinite norm makes a hidden memory's gain zero, which also keeps it out of the frequencies.
    norms = np.where(visible, lengths * np.float32(_K1 * _B / average) + np.float32(_K1 * (1 - _B)), np.inf)
    gains = norms.take(postings.slots)
    gains += postings.counts
    np.divide(postings.counts, gains, out=gains)
    weights = [1.0] * (len(evidence) + len(hints)) + [_PAIR_WEIGHT] * len(pairs)
    for (start, end), weight in zip(pairwise([0, *postings.ends]), weights, strict=True):
        if start < end:
            share = gains[start:end]
            holders = end - start if population == slot_count else int(np.count_nonzero(share > 0))
            share *= weight * log(1 + (population - holders + 0.5) / (holders + 0.5))
    scores = np.zeros(slot_count, np.float32)
    np.add.at(scores, postings.slots, gains)

    matched = np.bincount(postings.slots[: postings.ends[len(evidence) - 1]], minlength=slot_count)
    scores *= 1 + matched.astype(np.float32) / len(evidence)
    return scores, visible & (matched >= _enough(len(evidence)))


def _enough(evidence: int) -> int:
    """How many of a query's words or bigrams a related memory shares. One of many is a coincidence."""
    return 1 if evidence <= 4 else 2


def _best(scores: NDArray[np.float32], slots: Integers, count: int) -> Integers:
    """Ties go to the later slot, which is the newer memory."""
    keys = (scores[slots] * 10_000).astype(np.int64) << _SLOT_BITS | slots
    if len(keys) > count:
        keys.partition(len(keys) - count)
        keys = keys[len(keys) - count :]
    keys.sort()
    return keys[::-1] & (1 << _SLOT_BITS) - 1
