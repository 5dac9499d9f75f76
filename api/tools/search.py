"""memory_search: a page of matching memories, each with a snippet."""

from dataclasses import dataclass

from marshmallow import fields

from ...ledger.domain.content import KINDS
from ...ledger.identity.keys import Agent
from ...ledger.limits import QUERY_CHARS
from ...projections.export import Json, describe
from ...projections.search import Hit, Selection
from ..payloads import NOTICE, MemorySchema, Payload
from ..service import Service
from .arguments import AGENT_SCOPES, Arguments, Whole, about, choice_field, count_field, max_chars_field, text_field
from .sizing import LEAST_CHARS, MOST_CHARS, Item, clamp, size
from .tool import Tool

_DEFAULT_RESULTS, _MOST_RESULTS = 10, 50


class SearchArguments(Arguments):
    query = text_field(QUERY_CHARS, "Keywords or a question, Chinese or English. Omit to list the newest.")
    scope = choice_field(AGENT_SCOPES, "Omit for all that you may read.")
    kind = choice_field(KINDS, "Only this kind.")
    limit = Whole(load_default=_DEFAULT_RESULTS, metadata=about(f"At most {_MOST_RESULTS}."))
    offset = count_field("The next_offset of the previous page.", load_default=0)
    max_chars = max_chars_field()


class SearchItemSchema(MemorySchema):
    snippet = fields.String()
    truncated = fields.Boolean()
    match = fields.String()


class SearchPayload(Payload):
    notice = fields.String()
    results = fields.List(fields.Nested(SearchItemSchema))
    total = fields.Integer()
    next_offset = fields.Integer(allow_none=True)


@dataclass(frozen=True)
class SearchItem(Item):
    exact: bool

    def to_json(self) -> Json:
        item = describe(self.memory)
        match = "exact" if self.exact else "related"
        item.update(title=self.title, snippet=self.text, truncated=self.truncated, match=match)
        return item


@dataclass(frozen=True)
class SearchResult:
    items: tuple[SearchItem, ...]
    total: int
    end: int
    """The offset at which this page ends."""

    @property
    def shown_ids(self) -> list[int]:
        return [item.memory.id for item in self.items]

    def to_payload(self) -> Json:
        return {
            "ok": True,
            "notice": NOTICE,
            "results": [item.to_json() for item in self.items],
            "total": self.total,
            "next_offset": self.end if self.end < self.total else None,
        }


def _search(
    service: Service,
    agent: Agent,
    *,
    limit: int,
    offset: int,
    max_chars: int,
    query: str | None = None,
    scope: str | None = None,
    kind: str | None = None,
) -> SearchResult:
    if scope:
        agent.connection.require_read(scope)
    limit = clamp(limit, 1, _MOST_RESULTS)
    finder = service.finder(agent.account, agent.connection.read_access)
    found = finder.search(query, Selection(scope=scope, kind=kind), offset, limit)
    page = SearchResult(tuple(map(_item, found.hits)), found.total, offset + limit)
    return _fit(page, offset, clamp(max_chars, LEAST_CHARS, MOST_CHARS))


def _item(hit: Hit) -> SearchItem:
    memory = hit.memory
    return SearchItem(memory, memory.title, hit.snippet, len(hit.snippet) < len(memory.body), hit.exact)


def _fit(page: SearchResult, offset: int, max_chars: int) -> SearchResult:
    """Leave items to the next page until this one fits. The first always stays, cut if need be."""
    excess = size(page.to_payload()) - max_chars
    if excess <= 0:
        return page
    items, end = list(page.items), page.end
    while excess > 0 and len(items) > 1:
        excess -= size(items.pop().to_json())
        end = offset + len(items)
    excess = size(SearchResult(tuple(items), page.total, end).to_payload()) - max_chars
    if excess > 0:
        items[-1] = items[-1].squeezed(size(items[-1].to_json()) - excess)
    return SearchResult(tuple(items), page.total, end)


SEARCH = Tool(
    name="search",
    title="Search memories",
    description=(
        "Find memories by keywords or a question. Search before creating one, to revise instead of duplicating. "
        "Exact matches come before related ones. A snippet is only a part: use memory_read for the whole text."
    ),
    arguments=SearchArguments(),
    payload=SearchPayload,
    operation=_search,
)
