"""Status, search, read and save. The fifth operation, context, is in `handover`."""

from typing import Any

from ...ledger import limits
from ...ledger.commands import save as saving
from ...ledger.commands.connect import Agent
from ...ledger.domain.memory_events import MemoryState
from ...ledger.errors import Invalid, NotFound
from ...projections.export import Json, describe
from ...projections.search.cached_view import Selection
from ..payloads import NOTICE, clamp, size, squeeze
from ..service import Service
from .arguments import AGENT_SCOPES, DEFAULT_CHARS, LEAST_CHARS, MOST_CHARS, MOST_RESULTS


def status(service: Service, agent: Agent) -> Json:
    connection, account = agent.connection, agent.account
    finder = service.finder(account, connection.read_access)
    counts = {scope: finder.count(Selection(scope=scope)) for scope in AGENT_SCOPES}
    return {
        "ok": True,
        "connection": {
            "name": connection.name,
            "project_key": connection.project_key,
            "mode": connection.mode,
            "global_access": connection.global_access,
            "expires_at": connection.expires_at,
        },
        "membership": {"tier": account.tier, "until": account.until, "active": True},
        "counts": {**counts, "total": sum(counts.values())},
        "limits": {
            "title_chars": limits.TITLE_CHARS,
            "body_chars": limits.BODY_CHARS,
            "query_chars": limits.QUERY_CHARS,
            "request_bytes": limits.REQUEST_BYTES,
            "calls_per_minute": service.settings.rate_limit,
        },
    }


def search(
    service: Service,
    agent: Agent,
    *,
    limit: int,
    offset: int,
    max_chars: int,
    query: str | None = None,
    scope: str | None = None,
    kind: str | None = None,
) -> Json:
    if scope:
        agent.connection.require_read(scope)
    limit = clamp(limit, 1, MOST_RESULTS)
    finder = service.finder(agent.account, agent.connection.read_access)
    found = finder.search(query, Selection(scope=scope, kind=kind), offset, limit)
    results = [
        describe(hit.memory)
        | {
            "snippet": hit.snippet,
            "truncated": len(hit.snippet) < len(hit.memory.body),
            "match": "exact" if hit.exact else "related",
        }
        for hit in found.hits
    ]

    def page(shown: list[Json], following: int) -> Json:
        next_offset = following if following < found.total else None
        return {"ok": True, "notice": NOTICE, "results": shown, "total": found.total, "next_offset": next_offset}

    budget = clamp(max_chars, LEAST_CHARS, MOST_CHARS)
    payload = page(results, offset + limit)
    excess = size(payload) - budget
    while excess > 0 and len(results) > 1:
        excess -= size(results.pop())
        payload = page(results, offset + len(results))
    if (excess := size(payload) - budget) > 0:
        results[-1] = squeeze(results[-1], "snippet", size(results[-1]) - excess)
    return payload


def read(
    service: Service,
    agent: Agent,
    *,
    id: int | None = None,
    memory_key: str | None = None,
    scope: str | None = None,
    offset: int = 0,
    max_chars: int | None = None,
) -> Json:
    memory = _locate(service, agent, id, memory_key, scope)
    body = memory.body
    if offset > len(body):
        raise Invalid(f"The offset is past the end of the body, which has {len(body)} characters.", field="offset")
    if max_chars is not None:
        end = offset + clamp(max_chars, 1, MOST_CHARS)
    else:
        end = offset + DEFAULT_CHARS if offset else len(body)
    text = {"excerpt": body[offset:end], "truncated": True} if offset or end < len(body) else {"body": body}
    next_offset = end if end < len(body) else None
    return {"ok": True, "notice": NOTICE, "memory": describe(memory) | text, "next_offset": next_offset}


def _locate(
    service: Service, agent: Agent, number: int | None, memory_key: str | None, scope: str | None
) -> MemoryState:
    connection, current = agent.connection, service.current(agent.account)
    if number is not None:
        memory = current.by_id(number)
    elif memory_key is not None:
        scope = scope or ("project" if connection.project_key else "global")
        connection.require_read(scope)
        memory = current.by_key(scope, connection.project_for(scope), memory_key)
    else:
        raise Invalid("Give the memory's id, or its memory_key and scope.", field="id")
    if memory is None or not connection.read_access.shows(memory):
        raise NotFound("No such memory is available to this connection. Use memory_search to find the right one.")
    if memory_key not in (None, memory.memory_key):
        raise Invalid("The id and the memory_key name different memories. Give only one.", field="memory_key")
    return memory


def save(service: Service, agent: Agent, **arguments: Any) -> Json:
    request = saving.Save(**arguments)
    if request.expected_revision is None and request.mode != "append":
        raise Invalid(
            "expected_revision is required: 0 to create a memory, or the revision that you just read to revise it.",
            field="expected_revision",
        )
    receipt = saving.save(service.ledger, agent, request)
    memory = receipt.memory
    described = {"id": memory.id, "revision": memory.revision} if receipt.withheld else describe(memory)
    return {"ok": True, "memory": described, "created": receipt.created, "replayed": receipt.replayed}
