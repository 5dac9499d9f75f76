"""Transactions on an SQLite connection."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from memoledger.ledger.store.engines.database import Parameters, Row, Transaction

from .driver import fetch_all, translate


class SqliteTransaction(Transaction):
    for_update = ""  # BEGIN IMMEDIATE has locked everything.

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return fetch_all(self._connection, sql, parameters)

    def run(self, sql: str, parameters: Parameters = ()) -> None:
        self._connection.execute(sql, parameters)

    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        return self._connection.execute(sql, parameters)

    def define(self, statement: str) -> None:
        self._connection.execute(statement)

    def lock_installation(self) -> None:
        """The one writer holds this lock already."""

    def table_names(self) -> set[str]:
        return {name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}


class UnlockedSnapshot(SqliteTransaction):
    """Reads a file that it cannot lock, and so makes sure after each result that nobody has written to it."""

    def __init__(self, connection: sqlite3.Connection, require_unchanged: Callable[[], None]) -> None:
        super().__init__(connection)
        self._require_unchanged = require_unchanged

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(self.stream(sql, parameters))

    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        cursor = self._connection.execute(sql, parameters)
        while True:
            batch = cursor.fetchmany(200)
            self._require_unchanged()
            if not batch:
                return
            yield from batch


class _Scratch(SqliteTransaction):
    """Translates its own errors, so that they are not confused with those of a database that is read beside it."""

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(self.stream(sql, parameters))

    def run(self, sql: str, parameters: Parameters = ()) -> None:
        self.rows(sql, parameters)

    def define(self, statement: str) -> None:
        self.rows(statement)

    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        try:
            cursor = self._connection.execute(sql, parameters)
            while row := cursor.fetchone():
                yield row
        except sqlite3.Error as error:
            raise translate(error, "temporary storage") from None


@contextmanager
def scratch(folder: Path | None = None) -> Iterator[Transaction]:
    """A private database in a nameless file, which vanishes even if the process is killed."""
    with tempfile.NamedTemporaryFile(dir=folder, prefix=".memoledger-") if folder else nullcontext() as file:
        connection = sqlite3.connect(
            file.name if file else "", detect_types=sqlite3.PARSE_DECLTYPES, check_same_thread=False
        )
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    with closing(connection):
        yield _Scratch(connection)
