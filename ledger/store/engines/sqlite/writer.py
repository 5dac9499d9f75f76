"""A process's one writing connection, and how writers take turns."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from memoledger.ledger.failures import blocked, unavailable
from memoledger.ledger.limits import WRITE_WAIT_SECONDS

from .driver import retry_while_busy, translate
from .files import DatabaseFile

_READER_WAIT_SECONDS = 0.3
_PAUSE_SECONDS = 0.7


class Writer:
    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        self._thread_lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._locks: dict[str, int] = {}

    @contextmanager
    def turn(self, wait: float) -> Iterator[sqlite3.Connection]:
        """Lend the connection while no other thread or process of ours writes or checkpoints.

        SQLite's own lock ends before the checkpoint that follows a commit. Before 3.51.3, 3.50.7 and 3.44.6, a
        write at that moment can be lost (the WAL-reset bug), so the write lock here covers both. A process holds
        the queue lock while it waits for the write lock, so that the last writer cannot get in again first.
        """
        deadline = time.monotonic() + wait
        if not self._thread_lock.acquire(timeout=wait):
            raise unavailable("timed out waiting for the write lock")
        try:
            queue_lock, write_lock = self._lock_file(".lock"), self._lock_file(".write.lock")
            self._connection = self._connection or self._file.connect(busy_timeout=0)
            _lock(queue_lock, deadline)
            try:
                _lock(write_lock, deadline)
            finally:
                fcntl.flock(queue_lock, fcntl.LOCK_UN)
            try:
                yield self._connection
            finally:
                fcntl.flock(write_lock, fcntl.LOCK_UN)
        except sqlite3.Error as error:
            raise translate(error, self._file.path.name) from None
        finally:
            self._thread_lock.release()

    def empty_wal(self, patience: float) -> None:
        """Copy the write-ahead log into the file and cut it to nothing. Saves go on between the attempts."""
        deadline = time.monotonic() + patience
        while not self._try_to_empty_wal(max(patience, WRITE_WAIT_SECONDS)):
            if time.monotonic() >= deadline:
                raise blocked("A long reader, such as a backup, still holds the old pages. Try again after it.")
            time.sleep(_PAUSE_SECONDS)

    def close(self) -> None:
        with self._thread_lock:
            if self._connection is not None:
                self._connection.close()
            for descriptor in self._locks.values():
                os.close(descriptor)
            self._connection, self._locks = None, {}

    def _try_to_empty_wal(self, wait: float) -> bool:
        with self.turn(wait) as connection:
            deadline = time.monotonic() + _READER_WAIT_SECONDS
            while True:
                is_busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                if not is_busy or time.monotonic() >= deadline:
                    return not is_busy
                time.sleep(0.001)

    def _lock_file(self, suffix: str) -> int:
        if suffix not in self._locks:
            self._locks[suffix] = self._file.open_lock(suffix)
        return self._locks[suffix]


def _lock(descriptor: int, deadline: float) -> None:
    retry_while_busy(lambda: fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB), deadline)
