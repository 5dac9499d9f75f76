"""Which connection was given which memory. The rows hold numbers and times only, and are outside the hash chain.

An entry stands for all the times that one tool gave one revision to one connection on one day, in UTC.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from memoledger.ledger.store.engines.database import Reader, Table, Transaction

READS = Table(
    "reads",
    ("account", "day", "connection", "memory", "revision", "tool", "title_only", "first_at", "last_at", "times"),
    7,
)
COVERAGE = Table("read_coverage", ("subject", "since"), 1, replace_if="excluded.since > read_coverage.since")
"""From when no read is missing. The installation has a row while it records, and an account once it has lost any."""
INSTALLATION = "installation"
READ_TABLES = (READS, COVERAGE)

# SQLite has one writer, so entries are written and deleted a few at a time, with a turn for saves in between.
ROWS_PER_TRANSACTION = 256
PAUSE_SECONDS = 0.002
LOCK_WAIT_SECONDS = 2

_TIE_BREAK = "connection, memory, revision, tool, title_only"


@dataclass(frozen=True)
class ReadEntry:
    connection: int
    connection_name: str
    memory: int
    revision: int
    tool: str
    title_only: bool
    first_at: str
    last_at: str
    times: int


@dataclass(frozen=True)
class ReadFilter:
    """An entry matches a period if the span from its first to its last time touches it."""

    connection: int | None = None
    memory: int | None = None
    since: str | None = None
    until: str | None = None


@dataclass(frozen=True)
class Receiver:
    """A connection that was given a memory."""

    connection: int
    last_at: str
    title_only: bool
    """Whether it never got any of the body."""


def day_of(time_stamp: str) -> str:
    return time_stamp[: len("2027-01-31")]


def recorded_since(reader: Reader, account_id: str) -> str | None:
    """Return the time from which the account's record is complete, or None while reads are not recorded."""
    sql = "SELECT subject, since FROM read_coverage WHERE subject IN (?, ?)"
    since: dict[str, str] = dict(reader.rows(sql, [INSTALLATION, account_id]))
    return max(since.values()) if INSTALLATION in since else None


def last_read(reader: Reader, account_id: str) -> dict[int, str]:
    """Return, by memory, when an agent last got any of its body."""
    sql = "SELECT memory, max(last_at) FROM reads WHERE account = ? AND NOT title_only GROUP BY memory"
    return dict(reader.rows(sql, [account_id]))


def receivers(reader: Reader, account_id: str, memory: int, revisions: Collection[int]) -> list[Receiver]:
    """Return the connections that were given any of these revisions, the latest first."""
    rows = reader.rows(
        "SELECT connection, revision, title_only, max(last_at) AS latest FROM reads WHERE account = ? AND memory = ? "
        "GROUP BY connection, revision, title_only ORDER BY latest DESC, connection",
        [account_id, memory],
    )
    last_at: dict[int, str] = {}
    got_text = set()
    for connection, revision, title_only, latest in rows:
        if revision in revisions:
            last_at.setdefault(connection, latest)
            if not title_only:
                got_text.add(connection)
    return [Receiver(connection, latest, connection not in got_text) for connection, latest in last_at.items()]


def newest_entries(reader: Reader, account_id: str, matching: ReadFilter, offset: int, limit: int) -> list[ReadEntry]:
    sql, parameters = _selection(account_id, matching)
    order = f"day DESC, last_at DESC, {_TIE_BREAK}"
    rows = reader.rows(f"{sql} ORDER BY {order} LIMIT ? OFFSET ?", [*parameters, limit, offset])
    return [ReadEntry(*row) for row in rows]


def scan_entries(snapshot: Transaction, account_id: str, matching: ReadFilter) -> Iterator[ReadEntry]:
    """Yield every matching entry, oldest first."""
    sql, parameters = _selection(account_id, matching)
    return (ReadEntry(*row) for row in snapshot.stream(f"{sql} ORDER BY day, first_at, {_TIE_BREAK}", parameters))


def _selection(account_id: str, matching: ReadFilter) -> tuple[str, list[object]]:
    since, until = matching.since, matching.until
    conditions = {
        "account = ?": account_id,
        "connection = ?": matching.connection,
        "memory = ?": matching.memory,
        "last_at >= ?": since,
        "first_at <= ?": until,
        # These follow from the times, and let the key narrow the search.
        "day >= ?": since and day_of(since),
        "day <= ?": until and day_of(until),
    }
    given = {condition: value for condition, value in conditions.items() if value is not None}
    name = "SELECT name FROM connections WHERE connections.account = reads.account AND id = reads.connection"
    columns = f"connection, ({name}), memory, revision, tool, title_only, first_at, last_at, times"
    return f"SELECT {columns} FROM reads WHERE {' AND '.join(given)}", list(given.values())
