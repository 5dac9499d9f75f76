"""Issuing, listing and revoking connections, and recognising their keys."""

import secrets
from dataclasses import dataclass, field, fields, replace

from ..domain.connection import Connection, ConnectionState, connection_aggregate
from ..domain.event import Actor
from ..domain.grant import Grant
from ..errors import InvalidKey, LimitReached, NotFound
from ..limits import CONNECTIONS_PER_ACCOUNT
from ..store.account_table import ACCOUNT_COLUMNS, AccountRow
from ..store.engines.database import Reader, Table
from ..store.log import Log
from ..store.sealing import token_hash
from ..store.unit_of_work import Ledger, UnitOfWork

KEY_PREFIX = "mlk_"
_STATE_COLUMNS = tuple(column.name for column in fields(ConnectionState))
_STATE = ", ".join(f"connections.{column}" for column in _STATE_COLUMNS)
CONNECTIONS = Table("connections", ("key_hash", "key_hint", "account", *_STATE_COLUMNS), 1)
_BY_KEY = (
    f"SELECT {_STATE}, {', '.join(f'accounts.{column}' for column in ACCOUNT_COLUMNS)} "
    "FROM connections JOIN accounts ON accounts.id = connections.account WHERE key_hash = ?"
)


@dataclass(frozen=True)
class Issued:
    connection: ConnectionState
    key: str = field(repr=False)


@dataclass(frozen=True)
class ListedConnection(ConnectionState):
    key_hint: str
    last_used_at: str | None


@dataclass(frozen=True)
class Agent:
    """The caller behind a key, as read for this one call."""

    connection: ConnectionState
    account: AccountRow

    @property
    def actor(self) -> Actor:
        return Actor("connection", str(self.connection.id), self.connection.name)

    def refreshed(self, account: AccountRow, revoked_at: str | None) -> "Agent":
        return Agent(replace(self.connection, revoked_at=revoked_at) if revoked_at else self.connection, account)

    def require_good_standing(self, now: str) -> None:
        self.connection.require_active(now)
        self.account.require_enabled()
        self.account.require_membership(now)


def recognise(reader: Reader, key: str) -> Agent:
    row = reader.row(_BY_KEY, [token_hash(key)])
    if row is None:
        raise InvalidKey(
            "This key is not known here. Use the whole key of a memory connection, starting with mlk_. "
            "If it is lost, create a new connection."
        )
    return Agent(ConnectionState(*row[: len(_STATE_COLUMNS)]), AccountRow(*row[len(_STATE_COLUMNS) :]))


def list_connections(reader: Reader, account_id: str) -> list[ListedConnection]:
    rows = reader.rows(
        f"SELECT {_STATE}, key_hint, last_used_at FROM connections LEFT JOIN connection_use USING (account, id) "
        "WHERE connections.account = ? ORDER BY connections.id",
        [account_id],
    )
    return [ListedConnection(*row) for row in rows]


def create_connection(ledger: Ledger, account_id: str, actor: Actor, name: str, grant: Grant, days: int) -> Issued:
    key = KEY_PREFIX + secrets.token_hex(32)
    with ledger.unit_of_work(account_id, actor) as work:
        work.account.require_enabled()
        work.account.require_membership(work.now)
        existing = list_connections(work.transaction, account_id)
        if sum(other.status_at(work.now) == "active" for other in existing) >= CONNECTIONS_PER_ACCOUNT:
            raise LimitReached(
                "An account has at most %(limit)d active connections. Revoke one first.",
                limit=CONNECTIONS_PER_ACCOUNT,
            )
        connection = Connection.create(work.attribution, len(existing) + 1, name, grant, days)
        work.save(connection)
        row = (token_hash(key), key[-4:], account_id, *vars(connection.state).values())
        work.transaction.put(CONNECTIONS, [row])
    return Issued(connection.state, key)


def load_connection(log: Log, number: int) -> Connection:
    connection = log.load(Connection, connection_aggregate(number))
    if connection is None:
        raise NotFound("There is no connection #%(number)d.", number=number)
    return connection


def revoke_within(work: UnitOfWork, number: int) -> ConnectionState:
    connection = load_connection(work.log, number)
    connection.revoke(work.attribution)
    work.save(connection)
    work.transaction.run(
        "UPDATE connections SET revoked_at = ? WHERE account = ? AND id = ?",
        [connection.state.revoked_at, work.account.id, number],
    )
    return connection.state


def revoke_connection(ledger: Ledger, account_id: str, actor: Actor, number: int) -> ConnectionState:
    with ledger.unit_of_work(account_id, actor) as work:
        return revoke_within(work, number)
