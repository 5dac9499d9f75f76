"""The Connection aggregate: one agent's grant, until it expires or is revoked."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Self

from ..clock import stamp
from ..errors import ConnectionExpired, ConnectionRevoked
from .content import check_choice, check_name
from .event import Aggregate, Attribution, Event, WholeState
from .grant import Grant

LIFETIMES = (30, 90, 365)


def connection_aggregate(number: int) -> str:
    return f"connection/{number}"


@dataclass(frozen=True)
class ConnectionState(Grant):
    id: int
    name: str
    created_at: str
    expires_at: str
    revoked_at: str | None

    def status_at(self, now: str) -> str:
        if self.revoked_at:
            return "revoked"
        return "active" if now < self.expires_at else "expired"

    def require_active(self, now: str) -> None:
        status = self.status_at(now)
        if status == "revoked":
            raise ConnectionRevoked("This connection was revoked. Ask the user to create a new one.")
        if status == "expired":
            raise ConnectionExpired(f"This connection expired at {self.expires_at}. Ask the user to create a new one.")


@dataclass(frozen=True, kw_only=True)
class ConnectionCreated(WholeState):
    TOPIC = "connection.created"
    SEALED = ("project_key",)

    connection: int
    name: str
    mode: str
    global_access: str
    expires_at: str
    project_key: str | None = None

    def apply(self, aggregate: Any) -> None:
        aggregate.state = ConnectionState(
            project_key=self.project_key,
            mode=self.mode,
            global_access=self.global_access,
            id=self.connection,
            name=self.name,
            created_at=stamp(self.timestamp),
            expires_at=self.expires_at,
            revoked_at=None,
        )


class Revoked(Event):
    TOPIC = "connection.revoked"

    def apply(self, aggregate: Any) -> None:
        aggregate.state = replace(aggregate.state, revoked_at=stamp(self.timestamp))


class Connection(Aggregate):
    TOPIC = "connection"

    state: ConnectionState

    @classmethod
    def create(cls, attribution: Attribution, number: int, name: str, grant: Grant, days: int) -> Self:
        check_name(name)
        grant.check()
        check_choice("days", days, LIFETIMES)
        return cls._begin(
            ConnectionCreated,
            connection_aggregate(number),
            attribution,
            **vars(grant),
            connection=number,
            name=name,
            expires_at=stamp(attribution.time + timedelta(days=days)),
        )

    def revoke(self, attribution: Attribution) -> None:
        if not self.state.revoked_at:
            self._record(Revoked, attribution)
