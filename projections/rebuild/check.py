"""Verifying a log, and comparing a fresh replay of it with the live views, claims, proposals and credentials."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby
from operator import itemgetter

from memoledger.ledger.audit.findings import Difference
from memoledger.ledger.audit.losses import losses
from memoledger.ledger.audit.rows import row_differences
from memoledger.ledger.audit.verify import verify_account
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.store.engines.database import Database, Table, Transaction
from memoledger.ledger.store.engines.sqlite import scratch
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.ledger.store.tables.claims import CLAIMS
from memoledger.ledger.store.tables.project_names import PROJECT_NAMES, logged_project_names, project_names_in
from memoledger.ledger.store.tables.proposals import PROPOSALS
from memoledger.projections.views import AllViews

from .batches import replay_into


def differences(
    database: Database, views: AllViews, account_id: str, progress: Progress = silent
) -> Iterator[Difference]:
    """Raises `Damaged` if the log does not verify. It changes nothing."""
    with database.snapshot() as live, scratch() as replayed:
        account, log = read_account(live, account_id).log, Log(live, account_id)
        if missing := views.missing_tables(live):
            verify_account(live, account_id, progress=progress)
            yield from ledger_differences(live, account_id)
            yield from (Difference(projection.table.name, "", "is missing") for projection in missing)
            return
        for projection in views.projections:
            projection.create(replayed)
        for table in (CLAIMS, PROPOSALS):
            replayed.define(f"CREATE TABLE {table.name} ({table.column_list}, PRIMARY KEY ({table.key_list}))")
        replay_into(replayed, views, log, account, account.generation, progress)
        yield from ledger_differences(live, account_id)
        if account.views_version != views.version:
            yield Difference("", "the views", "were built by another version")
        for projection in views.projections:
            yield from _compare(projection.table, account.generation, replayed, live)
        for table in (CLAIMS, PROPOSALS):
            yield from _compare(table, account.id, replayed, live)
        if project_names_in(live, account.id) != logged_project_names(live, account.id):
            yield Difference(PROJECT_NAMES.name, "the row", "differs", "renames")


def ledger_differences(snapshot: Transaction, account_id: str) -> list[Difference]:
    """The differences that a rebuild does not repair by itself. Finding them takes no replay."""
    user = read_account(snapshot, account_id)
    return [*losses(snapshot, user.log), *row_differences(Log(snapshot, account_id), user)]


def _compare(table: Table, owner: int | str, replayed: Transaction, live: Transaction) -> Iterator[Difference]:
    owner_column, key_column = table.columns[:2]
    sql = f"SELECT {table.column_list} FROM {table.name} WHERE {owner_column} = ? ORDER BY {key_column}"
    expected = ((row[1], True, row) for row in replayed.stream(sql, [owner]))
    found = ((row[1], False, row) for row in live.stream(sql, [owner]))
    for key, group in groupby(merge(expected, found), key=itemgetter(0)):
        (_, is_expected, row), *others = group
        if not others:
            yield Difference(table.name, f"{key_column} {key}", "is missing" if is_expected else "should not be there")
        elif row != others[0][2]:
            columns = [name for name, one, other in zip(table.columns, row, others[0][2], strict=True) if one != other]
            yield Difference(table.name, f"{key_column} {key}", "differs", ", ".join(columns))
