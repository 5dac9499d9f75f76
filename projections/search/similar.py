"""Finding the memories that a new one may repeat. It goes by words alone, so that a save never waits for a model."""

import logging
import threading
from collections.abc import Callable, Hashable

from ...ledger.domain.memory_state import MemoryState
from .blocks import bytes_to_load
from .catalogue import Selection
from .matching import Matcher
from .ranking import best_ids
from .words.language import CJK_RUN
from .words.likeness import Frequencies, Wording, same_topic
from .words.query import Query
from .words.scoring import score_words
from .words.terms import gram_span, term_span, word_term

_MOST_SIMILAR, _CANDIDATES = 3, 6
QUICK_EVENTS, _QUICK_BYTES = 10_000, 3_000_000
"""A catalogue and an index each take in this much in about a tenth of a second."""
_LOADING: set[Hashable] = set()
_LOADING_LOCK = threading.Lock()


def similar_to(matcher: Matcher, memory: MemoryState) -> list[MemoryState]:
    wording, catalogue = Wording.of(memory), matcher.catalogue
    others = catalogue.select(matcher.read_access, Selection()) & ~catalogue.retired()
    others[memory.id] = False
    if not wording.sample or not others.any():
        return []
    grams = [spelling for spelling in wording.sample.values() if CJK_RUN.match(spelling)]
    words = [spelling for spelling in wording.sample.values() if spelling not in grams]
    with matcher.word_parts(Selection(), others) as parts:
        found = score_words(parts, Query([], words, grams, [], [], enough=1), len(others))
    if not found.related.any():
        return []
    holders = {
        term: found.holders[gram_span(spelling) if spelling in grams else term_span(word_term(spelling))]
        for term, spelling in wording.sample.items()
    }
    ids = best_ids(catalogue, found.scores, found.related, _CANDIDATES).tolist()
    candidates = [candidate for candidate in matcher.memories(ids) if not candidate.retired_at]
    return same_topic(wording, candidates, Frequencies(holders, found.population))[:_MOST_SIMILAR]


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
