"""The Connection aggregate: one agent's grant, until it expires or is revoked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from memoledger.ledger.clock import stamp
from memoledger.ledger.errors import ConnectionExpired, ConnectionRevoked, Invalid

from .account import Standing
from .content import check_choice, check_name
from .event import Aggregate, Attribution, Clear, ClearIfSet, Event, FirstEvent, Sealed, SealedIfSet
from .grant import Grant

LIFETIMES = (30, 90, 365)
_WARNING_PERIOD = timedelta(days=14)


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

    def status_for(self, account: Standing, now: str) -> str:
        """Like `status_at`, but `paused` while only its account keeps it from working."""
        status = self.status_at(now)
        is_held_up = account.disabled or not account.is_member_at(now)
        return "paused" if status == "active" and is_held_up else status

    def expiry_warning(self, now: str) -> str | None:
        """What to tell an agent in its key's last days."""
        if datetime.fromisoformat(self.expires_at) - datetime.fromisoformat(now) > _WARNING_PERIOD:
            return None
        return f"This connection's key expires on {self.expires_at[:10]} (UTC). Tell the user to extend it."

    def require_active(self, now: str) -> None:
        status = self.status_at(now)
        if status == "revoked":
            raise ConnectionRevoked("This connection was revoked. Ask the user to create a new one.")
        if status == "expired":
            raise ConnectionExpired(f"This connection expired at {self.expires_at}. Ask the user to create a new one.")


@dataclass(frozen=True, kw_only=True)
class ConnectionCreated(FirstEvent):
    TOPIC = "connection.created"

    connection: Clear[int]
    name: Clear[str]
    mode: Clear[str]
    global_access: Clear[str]
    expires_at: Clear[str]
    project_key: Sealed[str | None] = None
    projects: SealedIfSet[Sequence[str]] = ()

    def apply(self, aggregate: Any) -> None:
        aggregate.state = ConnectionState(
            project_key=self.project_key,
            projects=tuple(self.projects),
            mode=self.mode,
            global_access=self.global_access,
            id=self.connection,
            name=self.name,
            created_at=stamp(self.timestamp),
            expires_at=self.expires_at,
            revoked_at=None,
        )


@dataclass(frozen=True, kw_only=True)
class Extended(Event):
    TOPIC = "connection.extended"
    expires_at: Clear[str]

    def apply(self, aggregate: Any) -> None:
        aggregate.state = replace(aggregate.state, expires_at=self.expires_at)


class Rotated(Event):
    """The key was replaced. Its hash is a credential, and stays out of the log."""

    TOPIC = "connection.rotated"


class Covered(NamedTuple):
    """A version of a memory that another connection's later version has written over."""

    memory: int
    version: int
    by_version: int


@dataclass(frozen=True, kw_only=True)
class ConnectionUndone(Event):
    """An undo met changes that it could not take out, and which no later undo may bring back."""

    TOPIC = "connection.undone"
    covered: Clear[Sequence[Covered]]


@dataclass(frozen=True, kw_only=True)
class Revoked(Event):
    TOPIC = "connection.revoked"
    reason: ClearIfSet[str] = ""
    """`code_reused` or `refresh_token_reused`, if nobody asked for it."""

    def apply(self, aggregate: Any) -> None:
        aggregate.state = replace(aggregate.state, revoked_at=stamp(self.timestamp))


class Connection(Aggregate):
    TOPIC = "connection"

    state: ConnectionState = field(init=False)

    @classmethod
    def create(cls, by: Attribution, number: int, name: str, grant: Grant, days: int, now: datetime) -> Self:
        """The days count from `now`, the real time, which is earlier than `by.time` if the log is ahead."""
        check_name(name)
        grant.check()
        check_choice("days", days, LIFETIMES)
        return cls._start(
            ConnectionCreated,
            connection_aggregate(number),
            by,
            **vars(grant),
            connection=number,
            name=name,
            expires_at=stamp(now + timedelta(days=days)),
        )

    def extend(self, by: Attribution, days: int, now: datetime) -> None:
        """Make it last for so many days from `now`. It is never shortened."""
        check_choice("days", days, LIFETIMES)
        self._require_live(now)
        if (expires_at := stamp(now + timedelta(days=days))) > self.state.expires_at:
            self._record(Extended, by, expires_at=expires_at)

    def rotate(self, by: Attribution, now: datetime) -> None:
        self._require_live(now)
        self._record(Rotated, by)

    def note_undone(self, by: Attribution, covered: Sequence[Covered]) -> None:
        self._record(ConnectionUndone, by, covered=covered)

    def revoke(self, by: Attribution, reason: str = "") -> None:
        if not self.state.revoked_at:
            self._record(Revoked, by, reason=reason)

    def _require_live(self, now: datetime) -> None:
        if self.state.status_at(stamp(now)) != "active":
            raise Invalid("Connection #%(number)d has expired or was revoked. Create a new one.", number=self.state.id)
