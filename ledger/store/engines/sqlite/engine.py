"""The embedded engine: one file in WAL mode, one writer at a time, readers that never wait."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from memoledger.ledger.errors import Unavailable
from memoledger.ledger.failures import unavailable
from memoledger.ledger.limits import WRITE_WAIT_SECONDS
from memoledger.ledger.store.engines.database import Database, Integrity, Parameters, Reader, Row, TaskLock, Transaction
from memoledger.ledger.store.engines.deadline import request_deadline
from memoledger.ledger.store.engines.pool import Pool

from . import space
from .driver import (
    DAMAGE_CODES,
    error_code,
    fetch_all,
    require_supported_version,
    retry_while_busy,
    tolerate_invalid_text,
    translate,
)
from .files import DatabaseFile
from .scrub import Scrubber
from .task_lock import FileTaskLock
from .transaction import SqliteTransaction, UnlockedSnapshot
from .writer import Writer

_READERS = 32
_BULK_ROWS = 100
_BULK_BYTES = 128_000


class Sqlite(Database):
    engine = "sqlite"
    among = "IN (SELECT value FROM json_each(?))"
    scrubs = True

    def __init__(self, path: Path, *, create: bool = True) -> None:
        require_supported_version()
        self.path = path
        self._file = DatabaseFile(path, create=create)
        self.location, self.is_read_only = self._file.location, not self._file.is_writable
        self._readers = Pool(lambda: self._file.connect(WRITE_WAIT_SECONDS), _READERS)
        self._writer = Writer(self._file)

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        try:
            connection = self._readers.take()
            try:
                found = fetch_all(connection, sql, parameters)
            finally:
                self._readers.give_back(connection)
        except sqlite3.Error as error:
            raise translate(error, self.path.name) from None
        self._file.require_in_place()
        if not self._file.is_lockable:
            self._file.require_unchanged()
        return found

    @contextmanager
    def transaction(self, wait: float = WRITE_WAIT_SECONDS) -> Iterator[Transaction]:
        deadline = time.monotonic() + wait
        with self._writer.turn(wait) as connection:
            self._file.require_in_place()
            retry_while_busy(lambda: connection.execute("BEGIN IMMEDIATE"), deadline)
            try:
                transaction, changes_before = SqliteTransaction(connection), connection.total_changes
                yield transaction
                if wait > WRITE_WAIT_SECONDS or connection.total_changes - changes_before > _BULK_ROWS:
                    self._protect_margin(transaction)
                request_deadline.require_time_to_commit()
                connection.commit()
            finally:
                connection.rollback()
        self._file.require_in_place()

    @contextmanager
    def snapshot(self) -> Iterator[Transaction]:
        try:
            connection = self._readers.take()
            try:
                tolerate_invalid_text(connection)  # A stream cannot be read again, as `fetch_all` would.
                connection.execute("BEGIN")
                self._file.require_in_place()
                if self._file.is_lockable:
                    yield SqliteTransaction(connection)
                else:
                    yield UnlockedSnapshot(connection, self._file.require_unchanged)
            finally:
                # Closed, not reused: an unfinished stream would keep the old state open.
                self._readers.give_back(connection, usable=False)
        except sqlite3.Error as error:
            raise translate(error, self.path.name) from None

    def is_in_place(self) -> bool:
        return self._file.is_in_place()

    def write_back(self) -> None:
        """Empty the write-ahead log of a file that is no longer in place, once the last writer has finished.

        So a moved file has every save, and one that took its place gets none of them.
        """
        with self._anchor() as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    @contextmanager
    def last_snapshot(self) -> Iterator[Transaction]:
        """Read a file that is no longer in place."""
        with self._anchor() as connection, connection:
            tolerate_invalid_text(connection)
            connection.execute("BEGIN")
            yield SqliteTransaction(connection)

    def task_lock(self, number: int) -> TaskLock:
        return FileTaskLock(self._file, number)

    def check_integrity(self, table_names: Sequence[str] | None = None) -> Integrity:
        problems: list[str] = []
        with self.snapshot() as snapshot:
            if table_names is None:
                scopes = [""]
            else:  # A scrub may have dropped its own tables since the caller listed them.
                scopes = [f'("{name}")' for name in sorted(snapshot.table_names().intersection(table_names))]
            for scope in scopes:
                try:
                    found = snapshot.rows(f"PRAGMA integrity_check{scope}")
                except sqlite3.DatabaseError as error:
                    if error_code(error) not in DAMAGE_CODES:
                        raise
                    found = [(str(error),)]
                problems += [" ".join(message.split()) for (message,) in found if message != "ok"]
        return Integrity("SQLite's integrity check", problems)

    def scrub_is_due(self) -> bool:
        return Scrubber(self, self._file, self._writer).is_due()

    def scrub(self, table_names: Sequence[str], patience: float, *, only_if_quick: bool = False) -> None:
        scrubber = Scrubber(self, self._file, self._writer, patience)
        if not only_if_quick or scrubber.is_quick():
            scrubber.scrub(table_names)

    def mark_as_scrubbed(self) -> None:
        scrubber = Scrubber(self, self._file, self._writer)
        scrubber.record_scrubbed(scrubber.erasures())

    def compact(self, table_names: Sequence[str]) -> None:
        Scrubber(self, self._file, self._writer, WRITE_WAIT_SECONDS).compact()

    def exclude_from_statistics(self, table_names: Sequence[str]) -> None:
        """SQLite takes samples only for ANALYZE, which nothing here runs."""

    def require_room(self, table_names: Sequence[str], share: float) -> None:
        if space.file_bytes(self) * share > space.spare_bytes(self._file.folder):
            copy = share * sum(space.table_bytes(self, name) for name in table_names)
            space.require_space(self._file.folder, int(copy) - space.reusable_bytes(self))

    def release_room(self) -> None:
        """Give back the WAL. Freed pages stay in the file, where later saves use them first."""
        with suppress(Unavailable):
            self._writer.empty_wal(patience=0)

    def close(self) -> None:
        self._readers.close_idle()
        self._writer.close()
        self._file.close()

    @contextmanager
    def _anchor(self) -> Iterator[sqlite3.Connection]:
        if self._file.anchor is None:
            raise unavailable(f"{self.path} is not open")
        try:
            yield self._file.anchor
        except sqlite3.Error as error:
            raise translate(error, self.path.name) from None

    def _protect_margin(self, transaction: Reader) -> None:
        """Refuse bulk work that would grow the file into the space that is kept for saves.

        Once the WAL holds pages for which the file has no room, it cannot be emptied, and not even a delete fits.
        """
        size = space.file_bytes(transaction)
        if size - space.file_bytes(self) > _BULK_BYTES:
            space.require_space(self._file.folder, size - self.path.stat().st_size)
