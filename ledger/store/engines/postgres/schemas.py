"""Setting an installation aside in a schema of its own, and reading it there."""

from collections.abc import Iterator
from contextlib import contextmanager

from memoledger.ledger.store.engines.database import Database, Transaction


def schemas_named(database: Database, prefix: str) -> list[str]:
    found = database.rows("SELECT nspname::text FROM pg_namespace WHERE starts_with(nspname, ?) ORDER BY 1", [prefix])
    return [name for (name,) in found]


def move_to_schema(database: Database, schema: str, table_names: set[str]) -> None:
    """Move these tables, in one transaction. It takes no room, and no client can write to them afterwards."""
    with database.transaction() as transaction:
        transaction.lock_installation()
        quoted = _quoted(transaction, schema)
        transaction.run(f"CREATE SCHEMA {quoted}")
        for table in sorted(transaction.table_names() & table_names):
            transaction.run(f"ALTER TABLE {_quoted(transaction, table)} SET SCHEMA {quoted}")
        if transaction.value("SELECT to_regproc('refuse_rewriting')"):
            transaction.run(f"ALTER FUNCTION refuse_rewriting SET SCHEMA {quoted}")


@contextmanager
def read_schema(database: Database, schema: str) -> Iterator[Transaction]:
    with database.snapshot() as snapshot:
        snapshot.run(f"SET LOCAL search_path = {_quoted(snapshot, schema)}")
        yield snapshot


def _quoted(transaction: Transaction, name: str) -> str:
    return str(transaction.value("SELECT quote_ident(?)", [name]))
