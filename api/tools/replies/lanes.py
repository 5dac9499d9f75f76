"""The order in which memories get into a hand-over: what is pinned, what lasts, and then what passes."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest

from ....ledger.domain.content import AGENT_SCOPES
from ....projections.search import FINISHED, PINNED_BY_AGENT, PINNED_BY_MEMBER, Lane, Overview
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
"""The lanes that each get a turn. The other global kinds share one more."""
_OTHER_KINDS = ("progress", "todo", "decision", "fact", "note")
_PASSING_KINDS = ("progress", "note")
"""Of these the newest leads, and the older ones wait for all that lasts."""
_LEADING_MATCHES = 3
_NO_LANE = Lane([], [])


def hand_over_order(overview: Overview, count: int) -> Order:
    """Return up to `count` ids in each group. With a query: its three best matches, then two for each other memory."""

    def lane(scope: str, name: str) -> Lane:
        return overview.lanes.get((scope, name), _NO_LANE)

    def newest(*names: str) -> list[int]:
        return [number for name in names for scope in AGENT_SCOPES for number in lane(scope, name).newest]

    def lasting(scope: str, kind: str) -> list[int]:
        return _lasting(kind, lane(scope, kind), count)

    others = _interleave([lasting("global", kind) for kind in _OTHER_KINDS], count)
    leading = _interleave([*(lasting(*turn) for turn in _TURNS), others], count)
    passing = _interleave([lane(scope, kind).newest[1:] for scope in AGENT_SCOPES for kind in _PASSING_KINDS], count)
    if matches := overview.matches.ids:
        best, further = matches[:_LEADING_MATCHES], matches[_LEADING_MATCHES:]
        leading = best + _interleave([leading, further[::2], further[1::2]], len(leading) + len(further))
    pinned = newest(PINNED_BY_MEMBER, PINNED_BY_AGENT)[:count]
    leading = _without(leading, pinned)
    rest = _without(passing + newest(FINISHED), leading)[:count]
    return Order(leading, pinned, rest, favoured=frozenset(pinned + lane("project", "progress").newest[:1]))


def _lasting(kind: str, lane: Lane, count: int) -> list[int]:
    if kind in _PASSING_KINDS:
        return lane.newest[:1]
    if kind == "todo":
        return lane.newest
    if not lane.newest:
        return []
    # What was written first is often what the rest builds on, so both ends take turns.
    both_ends = chain.from_iterable(zip(lane.newest, lane.oldest, strict=True))
    return list(dict.fromkeys(islice(both_ends, 2 * count)))


def _without(ids: list[int], unwanted: Iterable[int]) -> list[int]:
    """Return each id once, unless it is unwanted."""
    skipped = set(unwanted)
    return [number for number in dict.fromkeys(ids) if number not in skipped]


def _interleave(lanes: Sequence[list[int]], count: int) -> list[int]:
    """Return the first id of each lane, then the second of each, and so on, up to `count` in all."""
    in_turn = chain.from_iterable(zip_longest(*lanes))
    return list(islice(filter(None, in_turn), count))  # An exhausted lane gives None, and no id is 0.
