"""Search: folded text in the database, ranked from a cache in each worker.

Other packages use only the names below, and `projection`. Every lookup goes through `Finder`.
"""

from .cache import SearchCache
from .cached_view import Lane, Selection
from .finder import NO_MATCHES, Finder, Hit, Matches, Overview
from .projection import FINISHED, PINNED_BY_AGENT, PINNED_BY_MEMBER
from .snippets import closing, highlight, opening, sentence_start
from .words.language import WORD

__all__ = [
    "FINISHED",
    "NO_MATCHES",
    "PINNED_BY_AGENT",
    "PINNED_BY_MEMBER",
    "WORD",
    "Finder",
    "Hit",
    "Lane",
    "Matches",
    "Overview",
    "SearchCache",
    "Selection",
    "closing",
    "highlight",
    "opening",
    "sentence_start",
]
