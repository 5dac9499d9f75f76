"""Scoring memories by the words of a query. Every statistic comes from the selected memories alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..blocks import Part
from .index import Entries, WordBlock, counts_of, rows_of
from .literal import LiteralMatcher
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
    scores: Scores
    """By memory id: BM25, with a bonus for neighbouring words and for covering more of the query."""
    related: Mask
    full_score: float
    """The sum of the query's idf, absent terms included."""
    holders: dict[Span, int]
    population: int
    corrected: list[str]
    """The spellings that were taken for misspelt words."""

    def shares(self) -> Scores:
        """Return the scores on a scale that is the same for every query: about 1 for a memory with all of its words."""
        return self.scores / np.float32(self.full_score or 1)


@dataclass(frozen=True)
class _Postings:
    """The selected memories of one block that hold the query's terms. It does not keep the block alive."""

    ids: Integers
    lengths: NDArray[np.float32]
    rows: NDArray[np.int16]
    terms: NDArray[np.int16]
    """Positions in the list of the query's terms."""
    counts: NDArray[np.float32]


def score_words(parts: WordParts, query: Query, id_count: int, literal: LiteralMatcher | None = None) -> WordScores:
    """Score the memories. For a query that someone typed, `literal` looks in the same pass, and slips are forgiven."""
    spans, weights, evidence = _terms_of(query)
    found, population, total_length = [], 0, 0.0
    for part in parts():
        if literal:
            literal.look_in(part)
        found += _postings(part, spans, range(len(spans)))
        population += int(np.count_nonzero(part.mask))
        total_length += float(part.block.lengths.sum(where=part.mask, dtype=np.float64))
    holders = _holders(found, len(spans))
    words = list({word_term(word): word for word in query.words}.values())
    absent = {position: word for position, word in enumerate(words) if not holders[position]}
    corrected: list[str] = []
    if absent and literal and not literal.candidates.any():
        found += _corrected_postings(parts, absent, corrected)
        holders = np.minimum(_holders(found, len(spans)), population)
        weights[[position for position in absent if holders[position]]] = _CORRECTED_WEIGHT
    weights *= np.log(1 + (population - holders + 0.5) / (holders + 0.5))

    scores, matched = np.zeros(id_count, np.float32), np.zeros(id_count, np.float32)
    average_length = max(total_length / max(population, 1), 1.0)
    for postings in found:
        rows, terms, memories = postings.rows.astype(np.int64), postings.terms, len(postings.ids)
        norms = postings.lengths * np.float32(_K1 * _B / average_length) + np.float32(_K1 * (1 - _B))
        gains = weights.take(terms) * (postings.counts / (postings.counts + norms.take(rows)))
        touched = np.bincount(rows, gains, memories)
        hit = touched.nonzero()[0]
        scores[postings.ids[hit]] += touched[hit]
        matched[postings.ids[hit]] += np.bincount(rows[terms < evidence], minlength=memories)[hit]
    scores *= 1 + matched / max(evidence, 1)
    by_span = dict(zip(spans, holders.tolist(), strict=True))
    return WordScores(scores, matched >= query.enough, float(weights.sum()), by_span, population, corrected)


def _terms_of(query: Query) -> tuple[list[Span], NDArray[np.float64], int]:
    """Return the terms, words first; their weights; and how many at the front are evidence of being related."""
    words = [word_term(word) for word in query.words]
    distinct_words = dict.fromkeys(words)
    evidence = [*map(term_span, distinct_words), *map(gram_span, query.grams)]
    hints = [*map(gram_span, query.hints[:_MOST_HINTS]), *(term_span(title_term(word)) for word in distinct_words)]
    pairs = [term_span(pair) for pair in dict.fromkeys(pair_term(first, second) for first, second in pairwise(words))]
    if not evidence:
        return [], np.zeros(0), 0
    weights = np.array([1.0] * (len(evidence) + len(hints)) + [_PAIR_WEIGHT] * len(pairs))
    return evidence + hints + pairs, weights, len(evidence)


def _postings(part: Part[WordBlock], spans: Sequence[Span], positions: Sequence[int]) -> list[_Postings]:
    """Return a block's postings for the terms at some positions of a query, if it has any."""
    block, mask = part
    singles: list[tuple[int, Entries]] = []
    rows, terms, counts = [], [], []
    for position, (first, last), entries in zip(positions, spans, block.entries_of(spans), strict=True):
        if len(entries) and last == first + 1:
            singles.append((position, entries))
        elif len(entries):  # A character has an entry for each that it follows, and these count as one term.
            summed = np.bincount(rows_of(entries), counts_of(entries))
            rows.append(held := summed.astype(np.bool_).nonzero()[0])
            terms.append(np.full(len(held), position, np.int16))
            counts.append(summed[held].astype(np.float32))
    if singles:
        entries = np.concatenate([entries for _, entries in singles])
        rows.append(rows_of(entries))
        terms.append(np.array([position for position, _ in singles], np.int16).repeat([len(one) for _, one in singles]))
        counts.append(counts_of(entries))
    if not rows:
        return []
    all_rows = np.concatenate(rows, dtype=np.int16)
    kept = slice(None) if mask.all() else mask.take(all_rows)
    all_terms, all_counts = np.concatenate(terms), np.concatenate(counts)
    return [_Postings(block.ids, block.lengths, all_rows[kept], all_terms[kept], all_counts[kept])]


def _holders(found: list[_Postings], terms: int) -> Integers:
    return sum((np.bincount(postings.terms, minlength=terms) for postings in found), np.zeros(terms, np.int64))


def _corrected_postings(parts: WordParts, absent: dict[int, str], corrected: list[str]) -> list[_Postings]:
    """Return the postings of the spellings one slip away from absent words, and add those spellings to `corrected`."""
    by_word = [(position, spellings) for position, word in absent.items() if (spellings := corrections(word))]
    tried = [(position, one) for position, spellings in by_word[:_MOST_CORRECTED_WORDS] for one in spellings]
    if not tried:
        return []
    terms, first_of = np.unique(np.array(word_terms_of([one for _, one in tried]), np.uint32), return_index=True)
    found = []
    for block, mask in parts():
        if not len(block.words):
            continue
        for index in (block.words.take(block.words.searchsorted(terms), mode="clip") == terms).nonzero()[0].tolist():
            position, spelling = tried[first_of[index]]
            span = term_span(int(terms[index]))
            holders = np.zeros_like(mask)
            holders[rows_of(block.entries_of([span])[0])] = True
            # Among so many spellings, one may share its number with another word.
            holders = block.holding_in_residue(spelling[:_CHECKED_LETTERS].encode(), holders & mask)
            if holders.any():
                found += _postings(Part(block, holders), [span], [position])
                corrected += [] if spelling in corrected else [spelling]
    return found
