"""Finding the memories that a new one may repeat. It goes by words alone, so that a save never waits for a model."""

import logging
import threading
from collections.abc import Callable, Hashable

import numpy as np

from ...ledger.domain.memory_state import MemoryState
from .blocks import bytes_to_load
from .catalogue import Selection
from .matching import Matcher
from .ranking import best_ids
from .words.language import CJK_RUN
from .words.likeness import Frequencies, Wording, likeness_bound, same_topic
from .words.postings import Gatherer, Postings
from .words.scoring import Scores
from .words.terms import Mask, Span, gram_span, term_span, word_term

_MOST_SIMILAR, _CANDIDATES = 3, 6
_SAMPLE, _COMMON_SHARE = 2_000, 0.05
QUICK_EVENTS, _QUICK_BYTES = 10_000, 3_000_000
"""A catalogue and an index each take in this much in about a tenth of a second."""
_LOADING: set[Hashable] = set()
_LOADING_LOCK = threading.Lock()


def similar_to(matcher: Matcher, memory: MemoryState) -> list[MemoryState]:
    wording, catalogue = Wording.of(memory), matcher.catalogue
    others = catalogue.select(matcher.read_access, Selection()) & ~catalogue.retired
    others[memory.id] = False
    population, terms = int(np.count_nonzero(others)), list(wording.sample)
    if not terms or not population:
        return []
    spans = dict(enumerate(map(_span, wording.sample.values())))
    holders = np.zeros(len(terms), np.int64)
    if population > _SAMPLE:  # Common terms say little, and take long to look up. A sample tells which they are.
        sample = others.copy()
        sample[: others.nonzero()[0][-_SAMPLE // 2]] = False
        if sampled := _postings(matcher, sample, spans):
            holders = sampled.holders(len(terms)) * (2 * population) // _SAMPLE
        spans = {term: span for term, span in spans.items() if holders[term] <= _COMMON_SHARE * population}
    postings = _postings(matcher, others, spans)
    if postings is None:
        return []
    holders[list(spans)] = postings.holders(len(terms))[list(spans)]
    frequencies = Frequencies(dict(zip(terms, holders.tolist(), strict=True)), population)
    term_weights = np.array([frequencies.weight([name]) if term in spans else 0 for term, name in enumerate(terms)])

    def share_of(wanted: frozenset[str]) -> Scores:
        weights = term_weights * [name in wanted for name in terms]
        return postings.weighed((weights / (weights.sum() or 1)).astype(np.float32))

    bounds = likeness_bound(share_of(wording.name), share_of(wording.body))
    rows, scores = bounds.nonzero()[0], np.zeros(len(others), np.float32)
    scores[postings.ids[rows]] = bounds[rows]
    ids = best_ids(catalogue, scores, scores > 0, _CANDIDATES).tolist()
    candidates = [candidate for candidate in matcher.memories(ids) if not candidate.retired_at]
    return same_topic(wording, candidates, frequencies)[:_MOST_SIMILAR]


def _span(spelling: str) -> Span:
    return gram_span(spelling) if CJK_RUN.match(spelling) else term_span(word_term(spelling))


def _postings(matcher: Matcher, selected: Mask, spans: dict[int, Span]) -> Postings | None:
    gatherer = Gatherer(spans)
    with matcher.word_parts(Selection(), selected) as parts:
        for part in parts():
            gatherer.add(part)
    return gatherer.postings()


def is_quick_to_search(matcher: Matcher) -> bool:
    places = matcher.catalogue.places_for(matcher.read_access, Selection())
    return bytes_to_load(matcher.cache, matcher.word_source, places) <= _QUICK_BYTES


def load_in_background(key: Hashable, make_matcher: Callable[[], Matcher]) -> None:
    """Load a caller's index, unless that is being done. One that the cache cannot keep is tried only once."""
    with _LOADING_LOCK:
        if key in _LOADING:
            return
        _LOADING.add(key)

    def load() -> None:
        try:
            matcher = make_matcher()
            with matcher.word_parts(Selection(), matcher.catalogue.select(matcher.read_access, Selection())):
                if not is_quick_to_search(matcher):
                    return
        except Exception:
            logging.getLogger(__name__).exception("loading a search index failed")
        _LOADING.discard(key)

    threading.Thread(target=load, name="load index", daemon=True).start()
