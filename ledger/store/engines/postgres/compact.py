"""Removing erased text from PostgreSQL's tables and from its planner's statistics."""

import time
from collections.abc import Callable, Sequence

from memoledger.ledger.failures import blocked
from memoledger.ledger.limits import WRITE_WAIT_SECONDS
from memoledger.ledger.store.engines.database import Database

PATIENCE_SECONDS = 5

_SAMPLED_TEXT_COLUMNS = """
SELECT quote_ident(attname), format_type(atttypid, atttypmod), (
    SELECT ' COLLATE ' || quote_ident(collname) FROM pg_collation WHERE oid = attcollation
) FROM pg_attribute
WHERE attrelid = to_regclass(?) AND atttypid IN ('text'::regtype, 'bytea'::regtype) AND attstattarget IS DISTINCT FROM 0
AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = attrelid AND indisprimary AND attnum = ANY(indkey))
"""

# A writing transaction counts in any database of the server, since every snapshot taken beside it reaches as far back.
_HOLDERS = """
WITH mark AS (SELECT age(?::text::xid) AS age)
SELECT 'an older transaction, such as a backup, in server process ' || pid FROM pg_stat_activity, mark
WHERE pid <> pg_backend_pid() AND pid NOT IN (SELECT pid FROM pg_stat_progress_vacuum) AND (
    age(backend_xid) >= mark.age
    OR age(backend_xmin) >= mark.age AND coalesce(datname, current_database()) = current_database()
)
UNION ALL SELECT 'the prepared transaction ' || gid FROM pg_prepared_xacts, mark WHERE age(transaction) >= mark.age
UNION ALL SELECT 'the replication slot ' || slot_name FROM pg_replication_slots, mark
WHERE age(xmin) >= mark.age OR age(catalog_xmin) >= mark.age
UNION ALL SELECT 'the setting vacuum_defer_cleanup_age' WHERE current_setting('vacuum_defer_cleanup_age', true) <> '0'
"""


def exclude_from_statistics(database: Database, table_names: Sequence[str], wait: float) -> None:
    """Stop ANALYZE from sampling text outside the primary keys, and delete the samples that it has.

    Giving a column its own type again deletes its statistics. That rewrites nothing, and needs no superuser.
    """
    for table in table_names:
        changes = [
            f"ALTER {column} TYPE {kind}{collation or ''}, ALTER {column} SET STATISTICS 0"
            for column, kind, collation in database.rows(_SAMPLED_TEXT_COLUMNS, [table])
        ]
        if changes:
            with database.transaction(wait) as transaction:
                transaction.run(f"ALTER TABLE {table} {', '.join(changes)}")


def compact(database: Database, table_names: Sequence[str], run_outside_transaction: Callable[[str], None]) -> None:
    exclude_from_statistics(database, table_names, WRITE_WAIT_SECONDS)
    _await_older_transactions(database)
    for table in (*table_names, "pg_catalog.pg_statistic"):  # Deleted samples are dead rows of that table.
        file_before = database.value("SELECT pg_relation_filenode(to_regclass(?))", [table])
        if file_before is None:
            continue
        run_outside_transaction(f"VACUUM FULL {table}")
        # VACUUM only warns when it skips a table.
        if database.value("SELECT pg_relation_filenode(to_regclass(?))", [table]) == file_before:
            raise blocked(
                f"Erased text may remain in {table}, which this role may not rewrite. "
                "Run `memoledger compact` as the role that owns the database."
            )


def _await_older_transactions(database: Database) -> None:
    """Wait until nothing can see the rows that have been deleted so far. Until then, VACUUM FULL copies them."""
    with database.transaction() as transaction:
        mark = transaction.value("SELECT (txid_current() % 4294967296)::text")  # Without its epoch, as in an xid.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while holders := database.rows(_HOLDERS, [mark]):
        if time.monotonic() >= deadline:
            raise blocked(
                f"PostgreSQL still keeps erased rows for {'; and for '.join(holder for (holder,) in holders)}. "
                "Nothing was compacted. End that or wait for it, then try again."
            )
        time.sleep(0.1)
