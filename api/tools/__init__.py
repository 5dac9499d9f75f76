"""The five tools: one definition each, whether a call comes over MCP or REST."""

from collections.abc import Callable
from dataclasses import dataclass

from marshmallow import Schema

from ...ledger.commands.connect import Agent
from ...projections.export import Json
from ..service import Service
from . import arguments, context, operations, schemas


@dataclass(frozen=True)
class Tool:
    name: str
    title: str
    description: str
    arguments: arguments.Arguments
    payload: type[Schema]
    operation: Callable[..., Json]
    writes: bool = False

    def call(self, service: Service, agent: Agent, given: object) -> Json:
        agent.require_good_standing(service.ledger.now())
        if self.writes:
            agent.connection.require_writer()
        return self.operation(service, agent, **self.arguments.read(given))


TOOLS = {
    tool.name: tool
    for tool in (
        Tool(
            "status",
            "Check the connection",
            "Show this connection's project, permissions and expiry, how many memories it can see, and the limits.",
            arguments.StatusArguments(),
            schemas.StatusPayload,
            operations.status,
        ),
        Tool(
            "search",
            "Search memories",
            "Find memories by keywords or a question. Search before creating one, to revise instead of duplicating. "
            "Exact matches come before related ones. A snippet is only a part: use memory_read for the whole text.",
            arguments.SearchArguments(),
            schemas.SearchPayload,
            operations.search,
        ),
        Tool(
            "read",
            "Read a memory",
            "Read one memory whole, by id or memory_key. Do this before revising it, and pass the revision "
            "that you get to memory_save. A paged read returns excerpt, which must never be saved as the body.",
            arguments.ReadArguments(),
            schemas.ReadPayload,
            operations.read,
        ),
        Tool(
            "save",
            "Save a memory",
            "Save a confirmed decision, fact, preference or progress for the user's other agents. To create: title "
            "and expected_revision=0. To revise: memory_read, merge your change into the whole body, and save with "
            "the revision read. On revision_conflict, merge into the current text and save with a new request_key. "
            "Old versions are kept. Never save secrets or whole chats. Tell the user the id and revision.",
            arguments.SaveArguments(),
            schemas.SavePayload,
            operations.save,
            writes=True,
        ),
        Tool(
            "context",
            "Get the hand-over",
            "Call once at the start of a conversation: the project's progress, todos, decisions, background and the "
            "user's preferences. An excerpt is only a part, and more names what did not fit: use memory_read for "
            "those. Later, pass cursor as since to get what changed.",
            arguments.ContextArguments(),
            schemas.ContextPayload,
            context.context,
        ),
    )
}
