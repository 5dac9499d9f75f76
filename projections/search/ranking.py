"""Which memories match a query, and in what order. Every statistic comes from the visible ones alone."""

from dataclasses import dataclass
from itertools import pairwise
from math import log

import numpy as np
from numpy.typing import NDArray

from .cached_view import CachedView
from .index import Index
from .literal import LiteralMatcher
from .query import Query
from .terms import Integers, Mask, gram_span, pair_term, term_span, title_term, word_term

_K1, _B = 0.9, 0.4
"""BM25's saturation of term frequency, and its weight of a text's length."""
_PAIR_WEIGHT = 0.25
_SCORE_STEPS = 10_000
"""Scores are compared to four decimal places, so that rounding errors seldom decide a tie."""
_SLOT_BITS = 24
_SLOT_MASK = (1 << _SLOT_BITS) - 1


@dataclass(frozen=True)
class Ranking:
    slots: list[int]
    """The best, in order: exact matches, then related ones; and the same again for retired memories."""
    exact: set[int]
    replaced: dict[int, list[int]]
    """The matching slots that each successor stands for, best first."""
    total: int


def rank(view: CachedView, query: Query, visible: Mask, wanted: int, *, with_retired: bool) -> Ranking:
    """Return the best `wanted` of the visible slots that match, and how many match in all."""
    if not query.parts or not visible.any():
        return Ranking([], set(), {}, 0)
    scores, related = _score(view.index, query, visible)
    literal = LiteralMatcher(view.index, query.parts, visible)
    # Those that match only if they are exact must all be checked, for the total; the rest only as far as shown.
    matches = related | literal.confirm(literal.candidates & ~related)
    retired = view.retired()
    replaced = _hand_to_successors(view, matches & retired, visible, matches, scores, literal)
    slots: list[int] = []
    exact: set[int] = set()
    total = 0
    for group in (matches & ~retired, matches & retired)[: 1 + with_retired]:
        total += int(np.count_nonzero(group))
        if len(slots) < wanted and group.any():
            exact.update(first := _best_exact(scores, literal, group, wanted - len(slots)))
            group[first] = False
            slots += first
            slots += _best(scores, group.nonzero()[0], wanted - len(slots)).tolist() if len(slots) < wanted else []
    return Ranking(slots, exact, replaced, total)


def _best_exact(scores: NDArray[np.float32], literal: LiteralMatcher, group: Mask, wanted: int) -> list[int]:
    possible = (literal.candidates & group).nonzero()[0]
    exact = literal.first(_best(scores, possible, wanted), wanted)
    if len(exact) < wanted < len(possible):
        exact = literal.first(_best(scores, possible, len(possible)), wanted)
    slots: list[int] = exact.tolist()
    return slots


def _hand_to_successors(
    view: CachedView, retired: Mask, visible: Mask, matches: Mask, scores: NDArray[np.float32], literal: LiteralMatcher
) -> dict[int, list[int]]:
    """Let the successor of each retired match take its place and score, if it passes the filters."""
    replaced: dict[int, list[int]] = {}
    if not retired.any():
        return replaced
    best_first = _best(scores, retired.nonzero()[0], len(retired)).tolist()
    successors, is_exact = view.successors(best_first), literal.confirm(literal.candidates & retired).copy()
    for slot in best_first:
        successor = successors.get(slot)
        if successor is None or not visible[successor]:
            continue
        replaced.setdefault(successor, []).append(slot)
        matches[slot], matches[successor] = False, True
        scores[successor] = max(scores[successor], scores[slot])
        if is_exact[slot]:
            literal.candidates[successor] = True
            literal.accepted.add(successor)
    return replaced


def _score(index: Index, query: Query, visible: Mask) -> tuple[NDArray[np.float32], Mask]:
    """Return each slot's score, and which slots are related to the query.

    The score is BM25, with a bonus for neighbouring words and for covering more of the query.
    """
    words = [word_term(word) for word in query.words]
    distinct_words = dict.fromkeys(words)
    evidence = [*map(term_span, distinct_words), *map(gram_span, query.grams)]
    hints = [*map(gram_span, query.hints), *(term_span(title_term(word)) for word in distinct_words)]
    distinct_pairs = dict.fromkeys(pair_term(first, second) for first, second in pairwise(words))
    pairs = [term_span(pair) for pair in distinct_pairs]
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
    return scores, visible & (matched >= (1 if query.broad else _enough(len(evidence))))


def _enough(evidence: int) -> int:
    """How many of a query's words or bigrams a related memory shares. One of many is a coincidence."""
    return 1 if evidence <= 4 else 2


def _best(scores: NDArray[np.float32], slots: Integers, count: int) -> Integers:
    """Return the `count` best slots in order. Ties go to the later slot, which is the newer memory.

    Score and slot are packed into one integer, because numpy can pick the top few by one key without sorting all.
    """
    keys = (scores[slots] * _SCORE_STEPS).astype(np.int64) << _SLOT_BITS | slots
    if len(keys) > count:
        keys.partition(len(keys) - count)
        keys = keys[len(keys) - count :]
    keys.sort()
    return keys[::-1] & _SLOT_MASK
