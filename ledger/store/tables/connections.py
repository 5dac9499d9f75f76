"""The row of each connection: its state, which changes together with its events, and the hash of its key."""

from dataclasses import dataclass
from typing import Any

from memoledger.ledger.domain.connection import ConnectionState
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.application import no_such_connection
from memoledger.ledger.store.engines.database import Reader, Row, Transaction, placeholders

CONNECTION_COLUMNS = ("id", "name", "project_key", "mode", "global_access", "created_at", "expires_at", "revoked_at")


@dataclass(frozen=True)
class ListedConnection(ConnectionState):
    key_hint: str
    last_used_at: str | None


def connection_from(row: Row) -> ConnectionState:
    """The connection in a row of `CONNECTION_COLUMNS`."""
    return ConnectionState(**_fields(CONNECTION_COLUMNS, row))


def _fields(columns: tuple[str, ...], row: Row) -> dict[str, Any]:
    """For several projects, the column `project_key` has each followed by a comma, which no key holds."""
    fields = dict(zip(columns, row, strict=True))
    if isinstance(listed := fields["project_key"], str) and listed.endswith(","):
        fields.update(project_key=None, projects=tuple(listed.split(",")[:-1]))
    return fields


def _values(connection: ConnectionState) -> list[object]:
    listed = connection.project_key or "".join(f"{key}," for key in connection.projects) or None
    return [listed if column == "project_key" else getattr(connection, column) for column in CONNECTION_COLUMNS]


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
    return [ListedConnection(**_fields(columns, row)) for row in rows]


def key_hint(key: str) -> str:
    return key[-4:]


def insert_connection(transaction: Transaction, account_id: str, connection: ConnectionState, key: str) -> None:
    columns = ("account", "key_hash", "key_hint", *CONNECTION_COLUMNS)
    values = [account_id, token_hash(key), key_hint(key), *_values(connection)]
    transaction.run(f"INSERT INTO connections ({', '.join(columns)}) VALUES ({placeholders(len(columns))})", values)


def update_connection(transaction: Transaction, account_id: str, connection: ConnectionState) -> None:
    assignments = ", ".join(f"{column} = ?" for column in CONNECTION_COLUMNS)
    sql = f"UPDATE connections SET {assignments} WHERE account = ? AND id = ?"
    transaction.run(sql, [*_values(connection), account_id, connection.id])


def replace_key(transaction: Transaction, account_id: str, number: int, key_hash: str, hint: str) -> None:
    sql = "UPDATE connections SET key_hash = ?, key_hint = ? WHERE account = ? AND id = ?"
    transaction.run(sql, [key_hash, hint, account_id, number])
