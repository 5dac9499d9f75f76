"""The order in which memories get into a hand-over: what is pinned, then what stays true, then older news.

The lists take turns, so that a kind with many memories cannot crowd out the others. All of them are lazy, since a reply
has room for only the first few.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from memoledger.ledger.domain.content import AGENT_SCOPES
from memoledger.projections.search import FINISHED, PINNED_BY_AGENT, PINNED_BY_MEMBER, Categories, Overview

from .budget import Order

_TURNS = (
    ("project", "progress"),
    ("project", "todo"),
    ("project", "decision"),
    ("project", "fact"),
    ("global", "preference"),
    ("project", "preference"),
    ("project", "note"),
)
"""The scopes and kinds that each get a turn. The other global kinds share one more."""
_OTHER_GLOBAL_KINDS = ("progress", "todo", "decision", "fact", "note")
_NEWS_KINDS = ("progress", "note")
"""These go out of date. So only the newest of each takes a turn, and the older ones come after all other kinds."""
_LEADING_MATCHES = 3


def hand_over_order(overview: Overview, most_pinned: int) -> Order:
    """With a query, its three best matches lead, and two more follow each other memory."""
    scopes, matches = overview.categories, overview.matches.ids

    def newest(*categories: str) -> Iterator[int]:
        return chain.from_iterable(scopes[scope].newest(name) for name in categories for scope in AGENT_SCOPES)

    pinned = list(islice(newest(PINNED_BY_MEMBER, PINNED_BY_AGENT), most_pinned))
    other_global = _in_turns(_current(scopes["global"], kind) for kind in _OTHER_GLOBAL_KINDS)
    leading = _in_turns([*(_current(scopes[scope], kind) for scope, kind in _TURNS), other_global])
    if matches:
        best, further = matches[:_LEADING_MATCHES], matches[_LEADING_MATCHES:]
        leading = _once_each(chain(best, _in_turns([leading, further[::2], further[1::2]])), without=pinned)
    older_news = _in_turns(
        islice(scopes[scope].newest(kind), 1, None) for scope in AGENT_SCOPES for kind in _NEWS_KINDS
    )
    rest = _once_each(chain(older_news, newest(FINISHED)), without=matches)
    return Order(leading, pinned, rest, favoured=frozenset([*pinned, *_current(scopes["project"], "progress")]))


def _current(categories: Categories, kind: str) -> Iterator[int]:
    """Return the memories of one kind that are likely to hold still, the most useful first."""
    if kind in _NEWS_KINDS:
        return islice(categories.newest(kind), 1)
    if kind == "todo":
        return categories.newest(kind)
    # What was written first is often what the rest builds on, so both ends take turns.
    return _once_each(_in_turns([categories.newest(kind), categories.oldest(kind)]))


def _once_each(ids: Iterable[int], without: Iterable[int] = ()) -> Iterator[int]:
    seen = set(without)
    for number in ids:
        if number not in seen:
            seen.add(number)
            yield number


def _in_turns(lists: Iterable[Iterable[int]]) -> Iterator[int]:
    """Return the first id of each list, then the second of each, and so on."""
    return filter(None, chain.from_iterable(zip_longest(*lists)))  # A list that has ended gives None, and no id is 0.
