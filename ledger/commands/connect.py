"""Giving an agent a connection, and extending, rotating or revoking it."""

from dataclasses import dataclass, field

from memoledger.ledger.domain.connection import Connection, ConnectionState, Covered, connection_aggregate
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.errors import LimitReached
from memoledger.ledger.identity.keys import new_connection_key
from memoledger.ledger.limits import CONNECTIONS_PER_ACCOUNT
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.tables.connections import (
    insert_connection,
    key_hint,
    list_connections,
    read_connection,
    replace_key,
)
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork

from .reject import reject_pending


@dataclass(frozen=True)
class Issued:
    connection: ConnectionState
    key: str = field(repr=False)


def create_connection(
    ledger: Ledger, account_id: str, actor: Actor, name: str, grant: Grant, days: int, *, key: str | None = None
) -> Issued:
    """A caller that must not lose the key stores a `new_connection_key` first, and passes it."""
    with ledger.unit_of_work(account_id, actor) as work:
        return create_within(work, name, grant, days, key)


def create_within(work: UnitOfWork, name: str, grant: Grant, days: int, key: str | None = None) -> Issued:
    key = key or new_connection_key()
    work.account.require_enabled()
    work.account.require_membership(work.now)
    for project_key in grant.read_access.projects:
        work.project_names.require_key(project_key)
    existing = list_connections(work.transaction, work.account.id)
    if sum(other.status_at(work.now) == "active" for other in existing) >= CONNECTIONS_PER_ACCOUNT:
        raise LimitReached(
            "An account has at most %(limit)d active connections. Revoke one first.",
            limit=CONNECTIONS_PER_ACCOUNT,
        )
    number = max([0, *work.log.connection_numbers(), *(other.id for other in existing)]) + 1
    connection = Connection.create(work.attribution, number, name, grant, days, work.real_time)
    insert_connection(work.transaction, work.account.id, connection.state, key)
    work.save(connection)
    return Issued(connection.state, key)


def extend_connection(ledger: Ledger, account_id: str, actor: Actor, number: int, days: int) -> ConnectionState:
    with ledger.unit_of_work(account_id, actor) as work:
        work.account.require_enabled()
        work.account.require_membership(work.now)
        connection = _from_row(work, number)
        connection.extend(work.attribution, days, work.real_time)
        work.save(connection)
    return connection.state


def rotate_connection(ledger: Ledger, account_id: str, actor: Actor, number: int) -> Issued:
    """Give a connection a new key, and end the old one. That grants nothing new, so it needs no membership."""
    key = new_connection_key()
    with ledger.unit_of_work(account_id, actor) as work:
        return Issued(rotate_within(work, number, token_hash(key), key_hint(key)), key)


def rotate_within(work: UnitOfWork, number: int, key_hash: str, hint: str) -> ConnectionState:
    connection = _from_row(work, number)
    connection.rotate(work.attribution, work.real_time)
    replace_key(work.transaction, work.account.id, number, key_hash, hint)
    work.save_despite_damage(connection)
    return connection.state


def revoke_connection(ledger: Ledger, account_id: str, actor: Actor, number: int) -> ConnectionState:
    with ledger.unit_of_work(account_id, actor) as work:
        return revoke_within(work, number)


def revoke_within(work: UnitOfWork, number: int, reason: str = "") -> ConnectionState:
    connection = _from_row(work, number)
    connection.revoke(work.attribution, reason)
    work.save_despite_damage(connection)
    reject_pending(work, number, "revoked")
    return connection.state


def note_undone_within(work: UnitOfWork, number: int, covered: list[Covered]) -> None:
    connection = _from_row(work, number)
    connection.note_undone(work.attribution, covered)
    work.save(connection)


def _from_row(work: UnitOfWork, number: int) -> Connection:
    """Start from a connection's row, so that a damaged log can neither prevent revoking it nor undo that."""
    state, aggregate = read_connection(work.transaction, work.account.id, number), connection_aggregate(number)
    return Connection.from_snapshot(aggregate, work.log.last_version(aggregate), work.real_time, state=state)
