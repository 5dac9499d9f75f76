"""memory_read: one memory, whole or a page of it."""

from dataclasses import dataclass

from marshmallow import fields

from ...ledger.domain.memory_state import MemoryState
from ...ledger.errors import Invalid, NotFound
from ...ledger.identity.keys import Agent
from ...projections.export import Json, describe
from ..payloads import NOTICE, MemoryWithTextSchema, Payload
from ..service import Service
from .arguments import AGENT_SCOPES, Arguments, Whole, about, choice_field, count_field, memory_key_field
from .sizing import DEFAULT_CHARS, MOST_CHARS, clamp
from .tool import Tool


class ReadArguments(Arguments):
    id = count_field("The memory's id. Give this or memory_key.")
    memory_key = memory_key_field("Read by key, within scope.")
    scope = choice_field(AGENT_SCOPES, "With memory_key. Default: project.")
    offset = count_field("To page a long body: the character to start at.")
    max_chars = Whole(metadata=about("To page a long body: characters per page."))


class ReadPayload(Payload):
    notice = fields.String()
    memory = fields.Nested(MemoryWithTextSchema)
    next_offset = fields.Integer(allow_none=True)


@dataclass(frozen=True)
class ReadResult:
    """A memory, with its body from `start` up to `end`."""

    memory: MemoryState
    start: int
    end: int

    @property
    def shown_ids(self) -> list[int]:
        return [self.memory.id]

    def to_payload(self) -> Json:
        body, memory = self.memory.body, describe(self.memory)
        next_offset = self.end if self.end < len(body) else None
        if self.start == 0 and next_offset is None:
            memory["body"] = body
        else:
            memory.update(excerpt=body[self.start : self.end], truncated=True)
        return {"ok": True, "notice": NOTICE, "memory": memory, "next_offset": next_offset}


def _read(
    service: Service,
    agent: Agent,
    *,
    id: int | None = None,
    memory_key: str | None = None,
    scope: str | None = None,
    offset: int = 0,
    max_chars: int | None = None,
) -> ReadResult:
    memory = _locate(service, agent, id, memory_key, scope)
    length = len(memory.body)
    if offset > length:
        raise Invalid(f"The offset is past the end of the body, which has {length} characters.", field="offset")
    if max_chars is not None:
        end = offset + clamp(max_chars, 1, MOST_CHARS)
    else:
        end = offset + DEFAULT_CHARS if offset else length
    return ReadResult(memory, offset, min(end, length))


def _locate(
    service: Service, agent: Agent, number: int | None, memory_key: str | None, scope: str | None
) -> MemoryState:
    """Find a memory by id or by key. One that the agent may not see is refused like one that does not exist."""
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


READ = Tool(
    name="read",
    title="Read a memory",
    description=(
        "Read one memory whole, by id or memory_key. Do this before revising it, and pass the revision "
        "that you get to memory_save. A paged read returns excerpt, which must never be saved as the body."
    ),
    arguments=ReadArguments(),
    payload=ReadPayload,
    operation=_read,
)
