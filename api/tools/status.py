"""memory_status: what a connection may do, and how many memories it sees."""

from dataclasses import dataclass

from marshmallow import Schema, fields

from ...ledger import limits
from ...ledger.domain.connection import ConnectionState
from ...ledger.domain.content import AGENT_SCOPES
from ...ledger.identity.keys import Agent
from ...ledger.store.read_recorder import Shown
from ...projections.export import Json
from ...projections.search import Selection
from ..payloads import Payload
from ..service import Service
from .arguments import Arguments
from .projects import granted_projects
from .replies.warning import with_warnings
from .tool import Tool


class StatusArguments(Arguments):
    """It has none of its own."""


class ConnectionSchema(Schema):
    name = fields.String()
    project_key = fields.String(allow_none=True)
    mode = fields.String()
    global_access = fields.String()
    all_projects = fields.Boolean()
    writable_scopes = fields.List(fields.String())
    expires_at = fields.String()


class MembershipSchema(Schema):
    tier = fields.String()
    until = fields.String(allow_none=True)
    active = fields.Boolean()


class ProjectSchema(Schema):
    project_key = fields.String()
    count = fields.Integer()


class SearchSchema(Schema):
    meaning = fields.Boolean()
    waiting = fields.Integer()


class StatusPayload(Payload):
    warning = fields.String()
    connection = fields.Nested(ConnectionSchema)
    membership = fields.Nested(MembershipSchema)
    counts = fields.Dict(values=fields.Integer())
    projects = fields.List(fields.Nested(ProjectSchema))
    search = fields.Nested(SearchSchema)
    limits = fields.Dict(values=fields.Integer())


@dataclass(frozen=True)
class StatusResult:
    connection: ConnectionState
    tier: str
    member_until: str | None
    counts: dict[str, int]
    """The visible memories, by scope."""
    waiting: int | None
    """How many of them are not yet found by meaning; None if none ever is."""
    calls_per_minute: int
    warning: str | None
    projects: dict[str, int] | None
    """What a key for several projects can name, unless the request is confined to one."""

    @property
    def shown(self) -> list[Shown]:
        return []

    def to_payload(self) -> Json:
        payload: Json = {
            "ok": True,
            "connection": {
                "name": self.connection.name,
                "project_key": self.connection.project_key,
                "mode": self.connection.mode,
                "global_access": self.connection.global_access,
                "writable_scopes": self.connection.writable_scopes,
                "expires_at": self.connection.expires_at,
            },
            # A call is refused once the membership has ended.
            "membership": {"tier": self.tier, "until": self.member_until, "active": True},
            "counts": {**self.counts, "total": sum(self.counts.values())},
            "search": {"meaning": self.waiting is not None, "waiting": self.waiting or 0},
            "limits": {
                "title_chars": limits.TITLE_CHARS,
                "body_chars": limits.BODY_CHARS,
                "keywords_chars": limits.KEYWORDS_CHARS,
                "query_chars": limits.QUERY_CHARS,
                "request_bytes": limits.REQUEST_BYTES,
                "calls_per_minute": self.calls_per_minute,
            },
        }
        if self.projects is not None:
            payload["connection"]["all_projects"] = self.connection.has_all_projects
            payload["projects"] = [{"project_key": key, "count": count} for key, count in self.projects.items()]
        return with_warnings(payload, self.warning)


def _status(service: Service, agent: Agent) -> StatusResult:
    connection, account = agent.connection, agent.account
    finder = service.finder(account, connection.read_access)
    counts = {scope: finder.count(Selection(scope=scope)) for scope in AGENT_SCOPES}
    waiting = finder.count_waiting()
    warning = connection.expiry_warning(service.ledger.now())
    projects = granted_projects(service, agent) if connection.projects and not agent.confined_to else None
    rate_limit = service.settings.rate_limit
    shown = agent.project_names.shown_grant(connection)
    return StatusResult(shown, account.tier, account.until, counts, waiting, rate_limit, warning, projects)


STATUS = Tool(
    name="status",
    title="Check the connection",
    description="Show this connection's projects, permissions, expiry, counts of memories, and limits.",
    arguments=StatusArguments(),
    payload=StatusPayload,
    operation=_status,
)
