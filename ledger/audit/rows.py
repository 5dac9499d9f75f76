"""Comparing the rows of accounts and connections with their events, both ways. They are not views."""

from collections.abc import Iterator

from memoledger.ledger.domain.memory_events import Created, Erased
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged
from memoledger.ledger.store.engines.database import Reader
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.connections import list_connections

from .findings import Difference


def row_differences(log: Log, account: User) -> Iterator[Difference]:
    expected = vars(log.aggregates.account().standing) | logged_counts(log)
    yield from _compare("accounts", "the row", expected, vars(account) | vars(account.log))

    rows = {row.id: row for row in list_connections(log.reader, account.id)}
    logged = log.connection_numbers()
    for number in sorted(logged | rows.keys()):
        name = f"id {number}"
        if number not in rows:
            yield Difference("connections", name, "is missing")
        elif number not in logged:
            yield Difference("connections", name, "has no event")
        else:
            yield from _compare("connections", name, vars(log.aggregates.connection(number).state), vars(rows[number]))


def logged_counts(log: Log) -> dict[str, int]:
    """The columns of an account's row that count its memories."""
    sql = "SELECT topic, count(*) FROM events WHERE account = ? AND topic IN (?, ?) GROUP BY topic"
    counts: dict[str, int] = dict(log.reader.rows(sql, [log.account, Created.TOPIC, Erased.TOPIC]))
    created, erased = counts.get(Created.TOPIC, 0), counts.get(Erased.TOPIC, 0)
    return {"last_memory": created, "memory_count": created - erased}


def require_every_account(reader: Reader) -> None:
    """Refuse a database with a log whose account has no row. Work that goes account by account would miss it."""
    sql = (
        "SELECT account FROM (SELECT DISTINCT account FROM events) logs WHERE account NOT IN (SELECT id FROM accounts)"
    )
    if lost := reader.value(sql):
        raise Damaged(
            "The account with the id %(id)s has a log, but its row is missing. See `memoledger doctor`.", id=lost
        )


def _compare(table: str, row: str, expected: dict[str, object], found: dict[str, object]) -> Iterator[Difference]:
    if columns := [column for column, value in expected.items() if found[column] != value]:
        yield Difference(table, row, "differs", ", ".join(columns))
