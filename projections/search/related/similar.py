"""The memories that a new one may repeat or replace. This goes by words alone, so that no save waits for a model."""

import numpy as np
from numpy.typing import NDArray

from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.projections.search.catalogue import Selection
from memoledger.projections.search.matching import Matcher
from memoledger.projections.search.meaning.index import Floats
from memoledger.projections.search.ranking import best_ids
from memoledger.projections.search.words.postings import Gatherer, Postings
from memoledger.projections.search.words.terms import Integers, Mask, Terms, term_span

from .measure import Relatedness, term_weights
from .sketches import SAMPLE_TERMS, Sketches

_MOST_SIMILAR, _SAME_TOPIC = 3, 0.38
_CANDIDATES, _WORTH_READING = 6, 0.25
"""The second is below `_SAME_TOPIC`, since an old memory's name can add to what the new one's terms show."""
_MOST_NAME_TERMS = 24
_SURVEYED, _COMMON_SHARE = 1_000, 0.05


def similar_to(matcher: Matcher, memory: MemoryState) -> list[MemoryState]:
    """Return the other memories in use that look like the same topic, best first."""
    others = matcher.catalogue.select(matcher.read_access, Selection()) & ~matcher.catalogue.retired
    others[memory.id] = False
    population, new = int(np.count_nonzero(others)), _sketches(matcher, [memory.id])
    in_name = new.in_name[0] & (new.in_name[0].cumsum() <= _MOST_NAME_TERMS)
    in_sample = new.present[0] & (np.arange(len(in_name)) < SAMPLE_TERMS)
    if not population:
        return []

    terms, sought = new.terms[0], in_name | in_sample
    holders = _estimated_holders(matcher, others, terms, sought)
    sought &= holders <= _COMMON_SHARE * population  # Common terms say little, and take long to look up.
    postings = _postings(matcher, others, terms, sought)
    if postings is None:
        return []
    holders = np.where(sought, postings.holders(len(terms)), holders)

    weights = term_weights(new, holders[None], population)[0] * sought
    shares = np.zeros(len(others), np.float32)
    held = postings.weighed((_normalised(weights * in_name) + _normalised(weights * in_sample)) / 2)
    shares[postings.ids[held > 0]] = held[held > 0]
    ids = best_ids(matcher.catalogue, shares, shares >= _WORTH_READING, _CANDIDATES).tolist()
    if not ids:
        return []
    scores = _scores(_sketches(matcher, [memory.id, *ids]), new.hashes[0], holders, population)
    on_topic = [ids[place] for place in (-scores).argsort(kind="stable") if scores[place] >= _SAME_TOPIC]
    return [other for other in matcher.memories(on_topic) if not other.retired_at][:_MOST_SIMILAR]


def _estimated_holders(matcher: Matcher, others: Mask, terms: Terms, sought: Mask) -> Integers:
    """Among many memories, estimate from the latest how many hold each term. Among few, return zeros."""
    population = int(np.count_nonzero(others))
    if population > 2 * _SURVEYED:
        latest = others.copy()
        latest[: others.nonzero()[0][-_SURVEYED]] = False
        if postings := _postings(matcher, latest, terms, sought):
            return postings.holders(len(terms)) * population // _SURVEYED
    return np.zeros(len(terms), np.int64)


def _scores(sketches: Sketches, hashes: NDArray[np.uint32], holders: Integers, population: int) -> Floats:
    """Score each later row against the first. `holders` goes with `hashes`, and any other term counts as rare."""
    places = hashes.searchsorted(sketches.hashes).clip(max=len(hashes) - 1)
    weights = term_weights(sketches, holders[places] * (hashes[places] == sketches.hashes), population)
    rows = np.arange(1, len(sketches.hashes))
    return Relatedness.of(np.zeros_like(rows), rows, sketches, weights).score


def _sketches(matcher: Matcher, ids: list[int]) -> Sketches:
    return Sketches.read(matcher.database, matcher.account.id, ids, whole=True)


def _normalised(weights: Floats) -> Floats:
    return weights / np.float32(weights.sum() or 1)


def _postings(matcher: Matcher, selected: Mask, terms: Terms, sought: Mask) -> Postings | None:
    """Look up some of the terms in the word index, among the selected memories."""
    if not sought.any():
        return None
    gatherer = Gatherer({place: term_span(int(terms[place])) for place in sought.nonzero()[0].tolist()})
    with matcher.word_parts(Selection(), selected) as parts:
        for part in parts():
            gatherer.add(part)
    return gatherer.postings()
