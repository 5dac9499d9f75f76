"""memory_context: what an agent needs in order to continue, or what changed since it last asked."""

from itertools import chain, islice, zip_longest

import numpy as np

from ...ledger.commands.connect import Agent
from ...ledger.errors import Invalid
from ...projections.export import Json
from ...projections.search.cached_view import FINISHED, Selection, Shelf
from ...projections.search.projection import folded_body
from ...projections.search.query import Query
from ...projections.search.ranking import rank
from ..payloads import clamp
from ..service import Service
from .arguments import AGENT_SCOPES, LEAST_CHARS, MOST_CHARS
from .budget import Budget
from .cursor import Cursors

# Each lane gives its newest memory in turn, so that no kind crowds out another.
_LANES = (
    ("project", "progress"),
    ("project", "todo"),
    ("project", "decision"),
    ("project", "fact"),
    ("global", "preference"),
    ("project", "preference"),
    ("project", "note"),
)


def context(
    service: Service, agent: Agent, *, max_chars: int, query: str | None = None, since: str | None = None
) -> Json:
    budget = Budget(
        service.current(agent.account), agent.connection.read_access, clamp(max_chars, LEAST_CHARS, MOST_CHARS)
    )
    cursors = Cursors(service.ledger.log(agent.account.id), agent)
    if since is None:
        return _hand_over(service, agent, budget, cursors, Query.parse(query) if query and query.strip() else None)
    if query is not None:
        raise Invalid("Give since or query, not both.", field="since")
    return _changes(service, agent, budget, cursors, cursors.read(since))


def _hand_over(service: Service, agent: Agent, budget: Budget, cursors: Cursors, query: Query | None) -> Json:
    with service.shelves.open(agent.account, agent.connection.read_access, with_text=query is not None) as shelf:
        visible = shelf.select(Selection())
        slots = np.flatnonzero(visible)
        newest_seq = max(shelf.seqs(slots[-1:]), default=0)
        hit_slots = rank(shelf.index, query, visible, budget.most_memories).slots if query else slots[:0]
        hits = shelf.ids(hit_slots)
        folded = {
            number: folded_body(shelf.index.texts[slot]) for number, slot in zip(hits, hit_slots.tolist(), strict=True)
        }
        order = _blend(hits, _in_turn(shelf, budget.most_named))
    chosen = budget.choose(order, len(slots))
    chosen.sort(key=lambda candidate: candidate.memory.id not in folded)
    shown = budget.share(chosen, query.needles if query else [], folded)
    return budget.payload(shown, order, len(slots), cursors.write(newest_seq))


def _changes(service: Service, agent: Agent, budget: Budget, cursors: Cursors, since: int) -> Json:
    with service.shelves.open(agent.account, agent.connection.read_access, with_text=False) as shelf:
        slots = shelf.changed_after(since)
        order, seqs = shelf.ids(slots[: budget.most_named]), shelf.seqs(slots[: budget.most_named])
    shown = budget.share(budget.choose(order, len(slots)), [], {})
    reached = seqs[order.index(shown[-1]["id"])] if shown else since
    return budget.payload(shown, order, len(slots), cursors.write(reached))


def _in_turn(shelf: Shelf, count: int) -> list[int]:
    newest = shelf.newest_by_scope_and_kind(count)
    lanes = [newest.pop(lane, []) for lane in _LANES]
    finished = [number for scope in AGENT_SCOPES for number in newest.pop((scope, FINISHED), [])]
    lanes.append(_interleave(list(newest.values()), count))  # The other global kinds share one lane.
    return (_interleave(lanes, count) + finished)[:count]


def _interleave(lanes: list[list[int]], count: int) -> list[int]:
    return list(islice(filter(None, chain.from_iterable(zip_longest(*lanes))), count))


def _blend(hits: list[int], others: list[int]) -> list[int]:
    """Relevance leads: the best three hits, then two hits for each of the others."""
    if not hits:
        return others
    blended = _interleave([others, hits[3::2], hits[4::2]], len(hits) + len(others))
    return list(dict.fromkeys(hits[:3] + blended))
