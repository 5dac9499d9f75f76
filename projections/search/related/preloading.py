"""Loading a caller's word index in the background, so that a create does not wait for it to name similar memories."""

import logging
import threading
from collections.abc import Callable, Hashable

from memoledger.projections.search.blocks import bytes_to_load
from memoledger.projections.search.catalogue import Selection
from memoledger.projections.search.matching import Matcher

QUICK_EVENTS, _QUICK_BYTES = 10_000, 3_000_000
"""A catalogue and an index each take in this much in about a tenth of a second."""
_LOADING: set[Hashable] = set()
_LOADING_LOCK = threading.Lock()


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
