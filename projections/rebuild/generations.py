"""Generations of view rows: making one live, and removing those that are retired.

A generation is one whole set of an account's view rows. The account's row names the live one. The table
`generations` lists the others: those that a rebuild is filling, with the position that it has reached, and those
that are retired.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.store.engines.database import Database, Table, Transaction
from memoledger.ledger.store.tables.accounts import lock_account
from memoledger.projections.views import AllViews

_PATIENCE_SECONDS = 120
_ROWS_PER_DELETE = 100
_SECONDS_PER_TRANSACTION = 0.05
_PAUSE_SECONDS = 0.002
"""Between transactions, so that a save that waits in the same process gets the lock."""


@contextmanager
def locked(database: Database, account_id: str) -> Iterator[tuple[Transaction, AccountLog]]:
    """A transaction that holds the account's lock, for which it waits longer than a save would."""
    with database.transaction(_PATIENCE_SECONDS) as transaction:
        yield transaction, lock_account(transaction, account_id).log


def make_live(transaction: Transaction, views: AllViews, account_id: str, generation: int) -> None:
    sql = "UPDATE accounts SET generation = ?, views_version = ? WHERE id = ?"
    transaction.run(sql, [generation, views.version, account_id])


def move_rows(transaction: Transaction, table: Table, old: int, new: int) -> None:
    """Hand a view's rows over from one generation to another."""
    transaction.run(f"UPDATE {table.name} SET generation = ? WHERE generation = ?", [new, old])


def retire_unfinished(transaction: Transaction, account_id: str) -> None:
    transaction.run("UPDATE generations SET retired = TRUE WHERE account = ?", [account_id])


def sweep(database: Database, views: AllViews, account_id: str) -> None:
    """Delete the account's retired generations."""
    for (generation,) in database.rows("SELECT id FROM generations WHERE account = ? AND retired", [account_id]):
        for projection in views.projections:
            _delete_rows(database, account_id, projection.table, generation)
        with locked(database, account_id) as (transaction, _):
            transaction.run("DELETE FROM generations WHERE id = ?", [generation])


def _delete_rows(database: Database, account_id: str, table: Table, generation: int) -> None:
    """Delete in transactions that are bounded by time, since a row can be of any size."""
    key = table.columns[1]
    rows = f"FROM {table.name} WHERE generation = ? AND {key} > ?"
    find_last = f"SELECT max({key}) FROM (SELECT {key} {rows} ORDER BY {key} LIMIT {_ROWS_PER_DELETE}) chunk"
    after = -LARGEST_INTEGER
    while True:
        with locked(database, account_id) as (transaction, _):
            deadline = time.monotonic() + _SECONDS_PER_TRANSACTION
            while time.monotonic() < deadline:
                last = transaction.value(find_last, [generation, after])
                if last is None:
                    return
                transaction.run(f"DELETE {rows} AND {key} <= ?", [generation, after, last])
                after = last
        time.sleep(_PAUSE_SECONDS)
