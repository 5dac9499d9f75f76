"""The order in which memories get into a hand-over. Kinds take turns, so that none crowds out another."""

from itertools import chain, islice, zip_longest

from ...projections.search import FINISHED, Overview
from .arguments import AGENT_SCOPES

_LANES = (
    ("project", "progress"),
    ("project", "todo"),
    ("project", "decision"),
    ("project", "fact"),
    ("global", "preference"),
    ("project", "preference"),
    ("project", "note"),
)
"""The scopes and kinds that each get a turn. The other global kinds share one more."""
_LEADING_MATCHES = 3


def hand_over_order(overview: Overview, count: int) -> list[int]:
    """Return ids: the best three matches, then two further matches for each of the `count` newest memories."""
    newest, matches = _newest_in_turn(overview, count), overview.matches.ids
    if not matches:
        return newest
    leading, others = matches[:_LEADING_MATCHES], matches[_LEADING_MATCHES:]
    blended = _interleave([newest, others[::2], others[1::2]], len(newest) + len(others))
    return list(dict.fromkeys(leading + blended))


def _newest_in_turn(overview: Overview, count: int) -> list[int]:
    """Let each lane give its newest memory in turn. Finished to-do lists come last."""
    remaining = dict(overview.newest)
    lanes = [remaining.pop(lane, []) for lane in _LANES]
    finished = [number for scope in AGENT_SCOPES for number in remaining.pop((scope, FINISHED), [])]
    lanes.append(_interleave(list(remaining.values()), count))
    return (_interleave(lanes, count) + finished)[:count]


def _interleave(lanes: list[list[int]], count: int) -> list[int]:
    """Return the first id of each lane, then the second of each, and so on, up to `count` in all."""
    in_turn = chain.from_iterable(zip_longest(*lanes))
    return list(islice(filter(None, in_turn), count))  # An exhausted lane gives None, and no id is 0.
