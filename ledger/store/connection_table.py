"""The row of each connection: its state, which changes together with its events, and the hash of its key."""

from dataclasses import dataclass

from ..domain.connection import ConnectionState
from .application import no_such_connection
from .engines.database import Reader, Row, Transaction, placeholders
from .sealing import token_hash

CONNECTION_COLUMNS = ("id", "name", "project_key", "mode", "global_access", "created_at", "expires_at", "revoked_at")


@dataclass(frozen=True)
class ListedConnection(ConnectionState):
    key_hint: str
    last_used_at: str | None


def connection_from(row: Row) -> ConnectionState:
    """The connection in a row of `CONNECTION_COLUMNS`."""
    return ConnectionState(**dict(zip(CONNECTION_COLUMNS, row, strict=True)))


def read_connection(reader: Reader, account_id: str, number: int) -> ConnectionState:
    sql = f"SELECT {', '.join(CONNECTION_COLUMNS)} FROM connections WHERE account = ? AND id = ?"
    row = reader.row(sql, [account_id, number])
    if row is None:
        raise no_such_connection(number)
    return connection_from(row)


def list_connections(reader: Reader, account_id: str) -> list[ListedConnection]:
    columns = (*CONNECTION_COLUMNS, "key_hint", "last_used_at")
    rows = reader.rows(
        f"SELECT {', '.join(columns)} FROM connections LEFT JOIN connection_use USING (account, id) "
        "WHERE connections.account = ? ORDER BY connections.id",
        [account_id],
    )
    return [ListedConnection(**dict(zip(columns, row, strict=True))) for row in rows]


def insert_connection(transaction: Transaction, account_id: str, connection: ConnectionState, key: str) -> None:
    columns = ("account", "key_hash", "key_hint", *CONNECTION_COLUMNS)
    values = [account_id, token_hash(key), key[-4:], *(getattr(connection, column) for column in CONNECTION_COLUMNS)]
    transaction.run(f"INSERT INTO connections ({', '.join(columns)}) VALUES ({placeholders(len(columns))})", values)


def update_connection(transaction: Transaction, account_id: str, connection: ConnectionState) -> None:
    assignments = ", ".join(f"{column} = ?" for column in CONNECTION_COLUMNS)
    values = [getattr(connection, column) for column in CONNECTION_COLUMNS]
    sql = f"UPDATE connections SET {assignments} WHERE account = ? AND id = ?"
    transaction.run(sql, [*values, account_id, connection.id])
