"""Verifying a log, and comparing a fresh replay of it with the live views, claims and credentials."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import groupby
from operator import itemgetter

from ...ledger.audit.rows import row_differences
from ...ledger.audit.verify import verify_account
from ...ledger.progress import Progress, silent
from ...ledger.store.account_table import read_account
from ...ledger.store.claims import CLAIMS
from ...ledger.store.engines.database import Database, Table, Transaction
from ...ledger.store.engines.sqlite import scratch
from ...ledger.store.log import Log
from ..views import AllViews
from .batches import replay_into


@dataclass(frozen=True)
class Difference:
    description: str
    """Names a table, a row and its columns, and never their text."""
    needs_restore: bool = False
    """The row is part of the truth, which a rebuild does not rewrite."""


def differences(
    database: Database, views: AllViews, account_id: str, progress: Progress = silent
) -> Iterator[Difference]:
    """Raises `Damaged` if the log does not verify. It changes nothing."""
    with database.snapshot() as live, scratch() as replayed:
        account, log = read_account(live, account_id), Log(live, account_id)
        if missing := views.missing_tables(live):
            verify_account(live, account_id, progress=progress)
            yield from (Difference(f"{projection.table.name}: the table is missing") for projection in missing)
            return
        for projection in views.projections:
            projection.create(replayed)
        replayed.define(f"CREATE TABLE claims ({CLAIMS.column_list}, PRIMARY KEY ({CLAIMS.key_list}))")
        replay_into(replayed, views, log, account, account.generation, progress)
        yield from (Difference(text, needs_restore=True) for text in row_differences(log, account))
        if account.views_version != views.version:
            yield Difference("the views were built by another version")
        for projection in views.projections:
            yield from map(Difference, _compare(projection.table, account.generation, replayed, live))
        yield from map(Difference, _compare(CLAIMS, account.id, replayed, live))


def _compare(table: Table, owner: int | str, replayed: Transaction, live: Transaction) -> Iterator[str]:
    owner_column, key_column = table.columns[:2]
    sql = f"SELECT {table.column_list} FROM {table.name} WHERE {owner_column} = ? ORDER BY {key_column}"
    expected = ((row[1], "is missing", row) for row in replayed.stream(sql, [owner]))
    found = ((row[1], "should not be there", row) for row in live.stream(sql, [owner]))
    for key, group in groupby(merge(expected, found), key=itemgetter(0)):
        (_, if_alone, row), *others = group
        if not others:
            yield f"{table.name}: {key_column} {key} {if_alone}"
        elif row != others[0][2]:
            columns = [name for name, one, other in zip(table.columns, row, others[0][2], strict=True) if one != other]
            yield f"{table.name}: {key_column} {key} differs in {', '.join(columns)}"
