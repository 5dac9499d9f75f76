"""Scoring memories by the words of a query. Every statistic comes from the selected memories alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from memoledger.projections.search.blocks import Part

from .index import WordBlock
from .inverted import Counts
from .literal import LiteralMatcher
from .postings import Gatherer, Postings
from .query import Query
from .terms import Integers, Mask, Span, gram_span, pair_term, term_span, title_term, word_term, word_terms_of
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
    covers_query: Mask
    """Whether a memory has most of the query's words and grams."""
    related: Mask
    """Whether it has enough of them to be a match."""
    total_idf: float = 0
    """Of the query's words and grams, absent ones included. Divided by this, the scores of all queries compare."""
    corrected: list[str] = field(default_factory=list)
    """The spellings that were taken for misspelt words."""


def score_words(parts: WordParts, query: Query, literal: LiteralMatcher) -> WordScores:
    """Score the memories that share a word or gram with a query. In the same pass, `literal` finds its candidates."""
    spans, weights, evidence = _terms_of(query, literal.spans)
    gatherer = Gatherer(dict(enumerate(spans)))
    for part in parts():
        gatherer.add(part)
        literal.look_in(part.block)
    postings = gatherer.postings()
    scores, shared = np.zeros(len(literal.candidates), np.float32), np.zeros(len(literal.candidates), np.int16)
    if postings is None or not (population := int(np.count_nonzero(postings.selected))):
        return WordScores(scores, shared > 0, shared > 0)
    literal.narrow(postings, np.array([span in literal.spans for span in spans], np.bool_))

    holders = postings.holders(len(spans))
    words = {word_term(word): word for word in query.words}.values()
    absent = {term: word for term, word in enumerate(words) if not holders[term]}
    corrected: list[str] = []
    if absent and not literal.first(literal.candidates.nonzero()[0], 1):
        postings = _with_corrections(postings, parts, absent, corrected)
        holders = np.minimum(postings.holders(len(spans)), population)
        weights[[term for term in absent if holders[term]]] = _CORRECTED_WEIGHT
    weights *= np.log((population + 1) / (holders + 0.5))  # The inverse document frequency, as Lucene has it.

    held = postings.held(np.arange(len(spans)) < evidence)
    rows = (held > 0).nonzero()[0]
    ids, held = postings.ids.take(rows), held.take(rows)
    bonus = held * np.float32(1 / max(evidence, 1)) + 1
    scores[ids], shared[ids] = _bm25(postings, rows, weights, population) * bonus, held
    return WordScores(
        scores, shared > evidence // 2, shared >= query.enough, float(weights[:evidence].sum()), corrected
    )


def _terms_of(query: Query, also: list[Span]) -> tuple[list[Span], Scores, int]:
    """Return the spans to look up, their weights, and how many of the first can make a memory related.

    Those are the words and grams. The others only help to rank, and `also` is looked up without being scored.
    """
    words = [word_term(word) for word in query.words]
    distinct_words = dict.fromkeys(words)
    evidence = [*map(term_span, distinct_words), *map(gram_span, query.grams)]
    hints = [*map(gram_span, query.hints[:_MOST_HINTS]), *(term_span(title_term(word)) for word in distinct_words)]
    pairs = [term_span(pair) for pair in dict.fromkeys(pair_term(first, second) for first, second in pairwise(words))]
    unscored = [span for span in also if span not in evidence and span not in hints]
    weights = [1.0] * (len(evidence) + len(hints)) + [_PAIR_WEIGHT] * len(pairs) + [0] * len(unscored)
    return evidence + hints + pairs + unscored, np.array(weights, np.float32), len(evidence)


def _bm25(postings: Postings, rows: Integers, weights: Scores, population: int) -> Scores:
    """Return the BM25 score of some rows."""
    mean_length = float((postings.lengths * postings.selected).sum(dtype=np.float64)) / population
    norms = postings.lengths * (_K1 * _B / max(mean_length, 1)) + _K1 * (1 - _B)
    scores = np.zeros(len(postings.ids), np.float32)
    np.add.at(scores, postings.rows, _gains(weights.take(postings.terms), postings.counts, norms.take(postings.rows)))
    scores, norms = scores.take(rows), norms.take(rows)
    for term, counts in postings.characters.items():
        scores += _gains(weights[term], counts.take(rows), norms)
    return scores


def _gains(weights: Scores, counts: Counts, norms: Scores) -> Scores:
    """Return weight × count ÷ (count + norm), which levels off as a term is repeated."""
    gains = counts.astype(np.float32)
    divisors = gains + norms
    gains *= weights
    gains /= divisors
    return gains


def _with_corrections(postings: Postings, parts: WordParts, absent: dict[int, str], corrected: list[str]) -> Postings:
    """Let the spellings one slip away from an absent word stand for it, and add those that are held to `corrected`."""
    by_word = [(term, spellings) for term, word in absent.items() if (spellings := corrections(word))]
    tried = [(term, spelling) for term, spellings in by_word[:_MOST_CORRECTED_WORDS] for spelling in spellings]
    if not tried:
        return postings
    numbers, firsts = np.unique(np.array(word_terms_of([one for _, one in tried]), np.uint32), return_index=True)
    found = []
    for block, mask in parts():
        known = block.index.knows(numbers).nonzero()[0]
        bounds = block.index.locate(np.array([term_span(number) for number in numbers[known].tolist()], np.uint32))
        for first, (start, end) in zip(firsts[known].tolist(), bounds, strict=True):
            term, spelling = tried[first]
            rows, counts = block.index.rows[start:end], block.index.counts[start:end]
            # Among so many spellings, one may share its number with another word.
            letters = spelling[:_CHECKED_LETTERS].encode()
            is_real = np.array([mask[row] and letters in block.tokens[row] for row in rows.tolist()])
            if holders := np.count_nonzero(is_real):
                found.append((np.full(holders, term), block.ids.take(rows[is_real]), counts[is_real]))
                corrected += [] if spelling in corrected else [spelling]
    return postings.extended(*map(np.concatenate, zip(*found, strict=True))) if found else postings
