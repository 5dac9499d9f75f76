"""Which connection was given which memory. The rows hold numbers and times only, and are outside the hash chain.

An entry stands for all the times that one tool gave one revision to one connection on one day, in UTC.
"""

from collections.abc import Collection
from dataclasses import dataclass

from .engines.database import Reader, Table

READS = Table(
    "reads",
    ("account", "day", "connection", "memory", "revision", "tool", "title_only", "first_at", "last_at", "times"),
    7,
)
COVERAGE = Table("read_coverage", ("subject", "since"), 1, replace_if="excluded.since > read_coverage.since")
"""From when no read is missing. The installation has a row while it records, and an account once it has lost entries."""
INSTALLATION = "installation"


@dataclass(frozen=True)
class Receiver:
    """A connection that was given a memory."""

    connection: int
    last_at: str
    title_only: bool
    """Whether it never got any of the body."""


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
