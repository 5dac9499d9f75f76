"""Removing erased text from the database file and its write-ahead log.

`secure_delete` overwrites a deleted row, but not the stale copies that page splits have left in the unused part of
other pages. Only rewriting the table removes those. The file's `user_version` holds how many erasures have been
scrubbed, and the accounts tell how many there were, so no erasure is forgotten after a kill.
"""

import fcntl
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from memoledger.ledger.errors import Unavailable
from memoledger.ledger.failures import blocked
from memoledger.ledger.limits import WRITE_WAIT_SECONDS
from memoledger.ledger.store.engines.database import Database
from memoledger.ledger.store.tables.accounts import count_erasures

from . import space
from .driver import retry_while_busy
from .files import DatabaseFile
from .rewrite import TableRewriter
from .writer import Writer

QUICK_VACUUM_BYTES = 8_000_000
"""A file up to this size is vacuumed in one go, which takes a fraction of a second."""
_LARGEST_WAL_BYTES = 16_000_000
_PAUSE_SECONDS = 0.005


class Scrubber:
    """`patience` is how many seconds to wait for a long reader, or for another process's scrub."""

    def __init__(self, database: Database, file: DatabaseFile, writer: Writer, patience: float = 0) -> None:
        self._database, self._file, self._writer, self._patience = database, file, writer, patience
        self._rewriter = TableRewriter(database, self._make_way)

    def is_due(self) -> bool:
        return bool(self.erasures() > self._database.value("PRAGMA user_version"))

    def is_quick(self) -> bool:
        return space.file_bytes(self._database) <= QUICK_VACUUM_BYTES

    def scrub(self, table_names: Sequence[str]) -> None:
        with self._lock():
            if not self.is_due():
                return
            with self._attempt():
                if self.is_quick():
                    self._vacuum()
                    return
                for table in table_names:  # One at a time, since each copy reuses the pages of the last.
                    self._database.require_room([table], 1)
                for table in table_names:
                    self._rewriter.rewrite(table)

    def compact(self) -> None:
        with self._lock(), self._attempt():
            self._vacuum()

    def erasures(self) -> int:
        is_migrated = self._database.value("SELECT 1 FROM sqlite_master WHERE name = 'proposals'")
        return count_erasures(self._database, has_proposals=bool(is_migrated))

    def record_scrubbed(self, erasures: int) -> None:
        with self._database.transaction() as transaction:
            transaction.run(f"PRAGMA user_version = {erasures}")

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """Record the erasures that were made before the block as scrubbed, or else give back the space it took."""
        erasures = self.erasures()
        self._writer.empty_wal(self._patience)
        self._rewriter.tidy_up()
        try:
            yield
        except Exception:
            with suppress(Unavailable):  # The next attempt tidies up what this one cannot.
                self._writer.empty_wal(patience=0)
                self._rewriter.tidy_up()
                self._writer.empty_wal(patience=0)
            raise
        self._writer.empty_wal(self._patience)
        self.record_scrubbed(erasures)

    def _vacuum(self) -> None:
        space.require_space_to_vacuum(self._database, self._file.folder)
        deadline = time.monotonic() + WRITE_WAIT_SECONDS
        with self._writer.turn(WRITE_WAIT_SECONDS) as connection:
            retry_while_busy(lambda: connection.execute("VACUUM"), deadline)

    def _make_way(self) -> None:
        """Let waiting saves in, and keep the WAL so short that no checkpoint holds them up or fills the disk."""
        time.sleep(_PAUSE_SECONDS)
        if self._file.wal_bytes() > _LARGEST_WAL_BYTES or space.spare_bytes(self._file.folder) < 0:
            self._writer.empty_wal(self._patience)

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Admit one thread of one process. The system frees the lock of a process that is killed."""
        deadline = time.monotonic() + self._patience
        descriptor = self._file.open_lock(".scrub.lock")
        try:
            while not _try_lock(descriptor):
                if time.monotonic() >= deadline:
                    raise blocked("Another process is removing erased text from the files. Try again after it.")
                time.sleep(0.05)
            yield
        finally:
            os.close(descriptor)


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
