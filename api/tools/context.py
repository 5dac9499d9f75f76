"""memory_context, the hand-over: what an agent needs in order to continue, or what changed since it last asked."""

from dataclasses import dataclass

from marshmallow import Schema, fields

from ...ledger.errors import Invalid
from ...ledger.identity.keys import Agent
from ...ledger.limits import QUERY_CHARS
from ...projections.current import Heading
from ...projections.export import Json
from ...projections.search import NO_MATCHES, Finder
from ..payloads import NOTICE, MemoryWithTextSchema, Payload
from ..service import Service
from .arguments import Arguments, Text, about, max_chars_field, text_field
from .budget import Budget, ContextItem, heading_json
from .cursor import CURSOR_CHARS, Cursors
from .lanes import hand_over_order
from .sizing import LEAST_CHARS, MOST_CHARS, clamp, size
from .tool import Tool


class ContextArguments(Arguments):
    query = text_field(QUERY_CHARS, "The task at hand; relevant memories lead.")
    since = Text(metadata=about("An earlier cursor: returns only later changes. Not with query."))
    max_chars = max_chars_field()


class HeadingSchema(Schema):
    id = fields.Integer()
    scope = fields.String()
    memory_key = fields.String()
    title = fields.String()


class ContextPayload(Payload):
    notice = fields.String()
    memories = fields.List(fields.Nested(MemoryWithTextSchema))
    omitted = fields.Integer()
    more = fields.List(fields.Nested(HeadingSchema))
    cursor = fields.String()


@dataclass(frozen=True)
class ContextResult:
    items: tuple[ContextItem, ...]
    omitted: int
    more: tuple[Heading, ...]
    """Names some of the omitted memories."""
    cursor: str

    @property
    def shown_ids(self) -> list[int]:
        return [item.memory.id for item in self.items] + [heading.id for heading in self.more]

    def to_payload(self) -> Json:
        return {
            "ok": True,
            "notice": NOTICE,
            "memories": [item.to_json() for item in self.items],
            "omitted": self.omitted,
            "more": [heading_json(heading) for heading in self.more],
            "cursor": self.cursor,
        }


_EMPTY_PAYLOAD_CHARS = size(ContextResult((), 999_999, (), "").to_payload()) + CURSOR_CHARS


def _context(
    service: Service, agent: Agent, *, max_chars: int, query: str | None = None, since: str | None = None
) -> ContextResult:
    finder = service.finder(agent.account, agent.connection.read_access)
    budget = Budget(finder, clamp(max_chars, LEAST_CHARS, MOST_CHARS), _EMPTY_PAYLOAD_CHARS)
    cursors = Cursors(service.ledger.log(agent.account.id), agent)
    if since is None:
        return _hand_over(finder, budget, cursors, query)
    if query is not None:
        raise Invalid("Give since or query, not both.", field="since")
    return _changes(finder, budget, cursors, cursors.read(since))


def _hand_over(finder: Finder, budget: Budget, cursors: Cursors, query: str | None) -> ContextResult:
    """Return the best matches, then the newest memories of each kind."""
    overview = finder.overview(query, most_matches=budget.most_memories, most_of_a_kind=budget.most_named)
    order = hand_over_order(overview, budget.most_named)
    items, more = budget.spend(order, overview.total, overview.matches)
    return ContextResult(items, overview.total - len(items), more, cursors.write(overview.last_seq))


def _changes(finder: Finder, budget: Budget, cursors: Cursors, since: int) -> ContextResult:
    """Return changes, oldest first. The cursor stops at the last one shown, so that the next call skips none."""
    changes = finder.changes_after(since, budget.most_named)
    items, more = budget.spend(list(changes.seqs), changes.total, NO_MATCHES)
    reached = changes.seqs[items[-1].memory.id] if items else since
    return ContextResult(items, changes.total - len(items), more, cursors.write(reached))


CONTEXT = Tool(
    name="context",
    title="Get the hand-over",
    description=(
        "Call once at the start of a conversation: the project's progress, todos, decisions, background and the "
        "user's preferences. An excerpt is only a part, and more names what did not fit: use memory_read for "
        "those. Later, pass cursor as since to get what changed."
    ),
    arguments=ContextArguments(),
    payload=ContextPayload,
    operation=_context,
)
