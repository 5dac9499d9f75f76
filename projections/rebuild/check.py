"""Comparing a fresh replay with the live views, claims and credentials. It changes nothing."""

from collections.abc import Generator, Iterator
from heapq import merge
from itertools import groupby

from ...ledger.commands.connect import list_connections
from ...ledger.domain.account import ACCOUNT_AGGREGATE, Account
from ...ledger.domain.connection import Connection, connection_aggregate
from ...ledger.progress import Progress, silent
from ...ledger.store.account_table import AccountRow, read_account
from ...ledger.store.claims import CLAIMS
from ...ledger.store.engines.database import Database, Table, Transaction
from ...ledger.store.engines.sqlite import scratch
from ...ledger.store.log import Log
from ..views import AllViews
from .online import replay_into


def differences(
    database: Database, views: AllViews, account_id: str, progress: Progress = silent
) -> Generator[str, None, None]:
    """Each names a table, a row and its columns, and never their text."""
    with database.snapshot() as live, scratch() as replayed:
        account, log = read_account(live, account_id), Log(live, account_id)
        if missing := views.missing_tables(live):
            yield from (f"{projection.table.name}: the table is missing" for projection in missing)
            return
        if account.views_version != views.version:
            yield "the views were built by another version"
        for projection in views.projections:
            projection.create(replayed)
        replayed.define(f"CREATE TABLE claims ({CLAIMS.column_list}, PRIMARY KEY ({CLAIMS.key_list}))")
        replay_into(replayed, views, log, account.generation, progress=progress)
        for projection in views.projections:
            yield from _compare(projection.table, account.generation, replayed, live)
        yield from _compare(CLAIMS, account.id, replayed, live)
        yield from _compare_credentials(log, account)


def _compare(table: Table, owner: int | str, replayed: Transaction, live: Transaction) -> Iterator[str]:
    owner_column, key_column = table.columns[:2]
    sql = f"SELECT {table.column_list} FROM {table.name} WHERE {owner_column} = ? ORDER BY {key_column}"
    expected = ((row[1], "is missing", row) for row in replayed.stream(sql, [owner]))
    found = ((row[1], "should not be there", row) for row in live.stream(sql, [owner]))
    for key, group in groupby(merge(expected, found), key=lambda item: item[0]):
        (_, if_alone, row), *others = group
        if not others:
            yield f"{table.name}: {key_column} {key} {if_alone}"
        elif row != others[0][2]:
            columns = [name for name, one, other in zip(table.columns, row, others[0][2], strict=True) if one != other]
            yield f"{table.name}: {key_column} {key} differs in {', '.join(columns)}"


def _compare_credentials(log: Log, account: AccountRow) -> Iterator[str]:
    """These rows are truth, which no rebuild rewrites; but their events say what they must hold."""
    aggregate = log.load(Account, ACCOUNT_AGGREGATE)
    pairs: list[tuple[str, object, object]] = [("accounts: the row", aggregate and aggregate.standing, account)]
    for row in list_connections(log.reader, account.id):
        connection = log.load(Connection, connection_aggregate(row.id))
        pairs.append((f"connections: id {row.id}", connection and connection.state, row))
    for name, expected, found in pairs:
        if expected is None:
            yield f"{name} has no event"
        elif columns := [column for column, value in vars(expected).items() if getattr(found, column) != value]:
            yield f"{name} differs in {', '.join(columns)}"
