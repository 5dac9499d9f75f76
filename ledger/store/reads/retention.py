"""Keeping the record of reads within its days and its size. Any number of workers may do this at once."""

import time
from datetime import datetime, timedelta

from memoledger.ledger.clock import stamp
from memoledger.ledger.limits import READS_PER_CONNECTION
from memoledger.ledger.store.engines.database import Database

from .table import COVERAGE, INSTALLATION, LOCK_WAIT_SECONDS, PAUSE_SECONDS, READS, ROWS_PER_TRANSACTION, day_of

_MOST_DAYS = 36_500
_END_OF_TIME = "9999-12-31T23:59:59.999999Z"


def apply_retention(database: Database, now: datetime, days: int) -> None:
    """Note from when the record is complete, and delete what is too old or too much. With 0 days, that is all of it."""
    cutoff = stamp(now - timedelta(days=min(days, _MOST_DAYS))) if days else _END_OF_TIME
    _update_coverage(database, stamp(now), cutoff if days else None)
    for (account_id,) in database.rows("SELECT id FROM accounts"):
        _delete_up_to(database, account_id, cutoff)
        _trim_connections(database, account_id)


def _update_coverage(database: Database, now: str, cutoff: str | None) -> None:
    known = database.value("SELECT since FROM read_coverage WHERE subject = ?", [INSTALLATION])
    # A time in the future is from a clock that has since been put right.
    since = cutoff and min(max(known or now, cutoff), now)
    if since != known:
        with database.transaction(LOCK_WAIT_SECONDS) as transaction:
            transaction.run("DELETE FROM read_coverage WHERE subject = ?", [INSTALLATION])
            transaction.put(COVERAGE, [(INSTALLATION, since)] if since else [])


def _trim_connections(database: Database, account_id: str) -> None:
    """The limit is for each connection, so that no agent can push out the entries of another."""
    crowded = "SELECT connection FROM reads WHERE account = ? GROUP BY connection HAVING count(*) > ?"
    for (connection,) in database.rows(crowded, [account_id, READS_PER_CONNECTION]):
        newest_to_go = database.value(
            "SELECT last_at FROM reads WHERE account = ? AND connection = ? ORDER BY last_at DESC LIMIT 1 OFFSET ?",
            [account_id, connection, READS_PER_CONNECTION],
        )
        if newest_to_go:  # Unless another worker was quicker.
            with database.transaction(LOCK_WAIT_SECONDS) as transaction:
                transaction.put(COVERAGE, [(account_id, newest_to_go)])
            _delete_up_to(database, account_id, newest_to_go, connection)


def _delete_up_to(database: Database, account_id: str, last_at: str, only_connection: int | None = None) -> None:
    """Entries are looked for without the write lock, and deleted a few at a time by the start of their key."""
    groups = database.rows(
        "SELECT day, connection, count(*) FROM reads WHERE account = ? AND day <= ? AND last_at <= ? "
        "GROUP BY day, connection ORDER BY day",
        [account_id, day_of(last_at), last_at],
    )
    delete = (
        f"DELETE FROM reads WHERE ({READS.key_list}) IN (SELECT {READS.key_list} FROM reads "
        f"WHERE account = ? AND day = ? AND connection = ? AND last_at <= ? LIMIT {ROWS_PER_TRANSACTION})"
    )
    for day, connection, count in groups:
        if only_connection in (None, connection):
            for _ in range(0, count, ROWS_PER_TRANSACTION):
                with database.transaction(LOCK_WAIT_SECONDS) as transaction:
                    transaction.run(delete, [account_id, day, connection, last_at])
                time.sleep(PAUSE_SECONDS)
