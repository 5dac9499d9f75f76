"""Scoring memories by the words of a query. Every statistic comes from the selected memories alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..blocks import Part
from .index import WordBlock
from .literal import LiteralMatcher
from .postings import Gatherer, Postings
from .query import Query
from .terms import Mask, Span, gram_span, pair_term, term_span, title_term, word_term, word_terms_of
from .typos import corrections

_K1, _B = 0.9, 0.4
"""BM25's saturation of term frequency, and its weight of a text's length."""
_PAIR_WEIGHT, _CORRECTED_WEIGHT = 0.25, 0.7
_MOST_HINTS, _MOST_CORRECTED_WORDS = 100, 4
_CHECKED_LETTERS = 4

Scores = NDArray[np.float32]
WordParts = Callable[[], Iterator[Part[WordBlock]]]
"""Goes through the blocks of the selected memories."""


@dataclass(frozen=True)
class WordScores:
    """The arrays are by memory id."""

    scores: Scores
    """BM25, with a bonus for neighbouring words and for covering more of the query."""
    coverage: Scores
    """The share of the query's words and grams that a memory has."""
    related: Mask
    total_idf: float = 0
    """Of the query's words and grams, absent ones included. Divided by this, the scores of all queries compare."""
    holders: dict[Span, int] = field(default_factory=dict)
    population: int = 0
    corrected: list[str] = field(default_factory=list)
    """The spellings that were taken for misspelt words."""


def score_words(parts: WordParts, query: Query, id_count: int, literal: LiteralMatcher | None = None) -> WordScores:
    """Score the memories. For a query that someone typed, `literal` looks in the same pass, and slips are forgiven."""
    spans, weights, evidence = _terms_of(query)
    scores, matched = np.zeros(id_count, np.float32), np.zeros(id_count, np.float32)
    gatherer = Gatherer(dict(enumerate(spans)))
    for part in parts():
        gatherer.add(part)
        if literal:
            literal.look_in(part)
    if not evidence or (postings := gatherer.postings()) is None or not postings.selected.any():
        return WordScores(scores, matched, matched > 0)
    found, holders, population = [postings], postings.holders(len(spans)), int(np.count_nonzero(postings.selected))
    words = {word_term(word): word for word in query.words}.values()
    absent = {term: word for term, word in enumerate(words) if not holders[term]}
    corrected: list[str] = []
    if absent and literal and not literal.candidates.any():
        for term, spelling, correction in _corrections_held(parts, absent):
            found.append(correction)
            corrected.append(spelling)
            holders[term], weights[term] = min(holders[term] + len(correction.rows), population), _CORRECTED_WEIGHT
    weights *= np.log(1 + (population - holders + 0.5) / (holders + 0.5))
    average_length = max(float((postings.lengths * postings.selected).sum(dtype=np.float64)) / population, 1.0)
    for one in found:
        _add_scores(one, weights, evidence, average_length, scores, matched)
    coverage = matched / np.float32(evidence)
    scores *= 1 + coverage
    by_span, total_idf = dict(zip(spans, holders.tolist(), strict=True)), float(weights[:evidence].sum())
    return WordScores(scores, coverage, matched >= query.enough, total_idf, by_span, population, sorted({*corrected}))


def _terms_of(query: Query) -> tuple[list[Span], Scores, int]:
    """Return the terms, words first; their weights; and how many at the front are evidence of being related."""
    words = [word_term(word) for word in query.words]
    distinct_words = dict.fromkeys(words)
    evidence = [*map(term_span, distinct_words), *map(gram_span, query.grams)]
    hints = [*map(gram_span, query.hints[:_MOST_HINTS]), *(term_span(title_term(word)) for word in distinct_words)]
    pairs = [term_span(pair) for pair in dict.fromkeys(pair_term(first, second) for first, second in pairwise(words))]
    weights = np.array([1.0] * (len(evidence) + len(hints)) + [_PAIR_WEIGHT] * len(pairs), np.float32)
    return evidence + hints + pairs, weights, len(evidence)


def _add_scores(
    postings: Postings, weights: Scores, evidence: int, average_length: float, scores: Scores, matched: Scores
) -> None:
    """Add each memory's BM25 to `scores`, and to `matched` how many terms of evidence it has."""
    norms = postings.lengths * np.float32(_K1 * _B / average_length) + np.float32(_K1 * (1 - _B))
    gains = weights.take(postings.terms) * postings.counts
    gains /= postings.counts + norms.take(postings.rows)
    by_row = np.bincount(postings.rows, gains, len(norms)).astype(np.float32)
    for term, counts in postings.characters.items():
        gains = counts.astype(np.float32)
        gains /= gains + norms
        gains *= weights[term]
        by_row += gains
    # A row that is not selected adds nothing, whichever id it has; and one newer than the catalogue is not selected.
    ids = np.minimum(postings.ids, len(scores) - 1)
    np.add.at(scores, ids, by_row)
    matched += np.bincount(ids.take(postings.rows[postings.terms < evidence]), minlength=len(matched))
    for term, counts in postings.characters.items():
        if term < evidence:
            matched[ids[counts > 0]] += 1


def _corrections_held(parts: WordParts, absent: dict[int, str]) -> Iterator[tuple[int, str, Postings]]:
    """Return the spellings one slip away from absent words that some memory holds, each with its term and postings."""
    by_word = [(term, spellings) for term, word in absent.items() if (spellings := corrections(word))]
    tried = [(term, spelling) for term, spellings in by_word[:_MOST_CORRECTED_WORDS] for spelling in spellings]
    if not tried:
        return
    numbers, firsts = np.unique(np.array(word_terms_of([one for _, one in tried]), np.uint32), return_index=True)
    gatherers: dict[tuple[int, str], Gatherer] = {}
    for block, mask in parts():
        for index in block.known_words(numbers).nonzero()[0].tolist():
            (term, spelling), span = tried[firsts[index]], term_span(int(numbers[index]))
            # Among so many spellings, one may share its number with another word.
            holders = block.holding_in_residue(spelling[:_CHECKED_LETTERS].encode(), block.holders(span) & mask)
            if holders.any():
                gatherers.setdefault((term, spelling), Gatherer({term: span})).add(Part(block, holders))
    for (term, spelling), gatherer in sorted(gatherers.items()):
        if postings := gatherer.postings():
            yield term, spelling, postings
