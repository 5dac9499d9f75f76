"""Checking that PostgreSQL's indexes agree with their tables."""

from collections.abc import Sequence
from contextlib import suppress

import psycopg

from memoledger.ledger.errors import Unavailable
from memoledger.ledger.store.engines.database import Database, Integrity, Row, Transaction

_INDEXES = """
SELECT indexrelid::regclass::text, tables.relname::text, indisunique AND indexprs IS NULL, ARRAY(
    SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = indrelid AND attnum = ANY(indkey)
) FROM pg_index JOIN pg_class tables ON tables.oid = indrelid JOIN pg_class indexes ON indexes.oid = indexrelid
WHERE tables.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND indisvalid
AND indexes.relam = (SELECT oid FROM pg_am WHERE amname = 'btree') ORDER BY 1
"""
_DAMAGE = (psycopg.errors.DataCorrupted, psycopg.errors.IndexCorrupted)


def check(database: Database, table_names: Sequence[str] | None) -> Integrity:
    """Use amcheck if this role may. Otherwise look up every row through each unique index."""
    indexes = [index for index in database.rows(_INDEXES) if table_names is None or index[1] in table_names]
    if database.value("SELECT 1 FROM pg_available_extensions WHERE name = 'amcheck'"):
        with suppress(Unavailable), database.transaction() as transaction:
            return Integrity("amcheck", _run_amcheck(transaction, indexes))
    with database.snapshot() as snapshot:
        return Integrity("a comparison of each unique index with its table (no amcheck)", _compare(snapshot, indexes))


def _run_amcheck(transaction: Transaction, indexes: list[Row]) -> list[str]:
    """If the extension is not installed, it is installed only until the check ends."""
    transaction.run("SAVEPOINT without_amcheck")
    transaction.run("CREATE EXTENSION IF NOT EXISTS amcheck")
    schema = transaction.value("SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'amcheck'")
    transaction.run("SAVEPOINT with_amcheck")
    problems = []
    for index, *_ in indexes:
        try:
            transaction.run(f"SELECT {schema}.bt_index_check(?::text::regclass, true)", [index])
        except _DAMAGE as error:
            problems.append(f"{index}: {error.diag.message_primary}")
        transaction.run("ROLLBACK TO with_amcheck")
    transaction.run("ROLLBACK TO without_amcheck")
    return problems


def _compare(snapshot: Transaction, indexes: list[Row]) -> list[str]:
    """Sequential scans are off, so the inner query uses the index. TABLESAMPLE makes the outer one read the table."""
    snapshot.run("SAVEPOINT comparing")
    problems = []
    for index, table, is_unique, columns in indexes:
        if not is_unique:
            continue
        has_key = " AND ".join(f"stored.{column} IS NOT NULL" for column in columns)
        same_key = " AND ".join(f"found.{column} = stored.{column}" for column in columns)
        try:
            wrong = snapshot.value(
                f'SELECT count(*) FROM "{table}" stored TABLESAMPLE SYSTEM (100) WHERE {has_key} '
                f'AND ARRAY(SELECT found.ctid FROM "{table}" found WHERE {same_key}) <> ARRAY[stored.ctid]'
            )
            if wrong:
                problems.append(f"{index}: {wrong} rows of {table} are not found exactly once")
        except _DAMAGE as error:
            problems.append(f"{index}: {error.diag.message_primary}")
            snapshot.run("ROLLBACK TO comparing")
    return problems
