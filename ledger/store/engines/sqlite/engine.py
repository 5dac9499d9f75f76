"""The embedded engine: one file in WAL mode, one writer at a time, readers that never wait."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ....errors import Misconfigured, Unavailable
from ....limits import WRITE_WAIT_SECONDS
from ..database import Database, Parameters, Pool, Row, Table, Transaction, unavailable
from . import space

_POLL_SECONDS = 0.0003
_READERS = 32
QUICK_COMPACTION_BYTES = 200_000_000

sqlite3.register_converter("BOOLEAN", b"0".__ne__)  # So that both engines return True and False.


class SqliteTransaction(Transaction):
    for_update = ""  # BEGIN IMMEDIATE has locked everything.

    def __init__(self, link: sqlite3.Connection) -> None:
        self._link = link

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return self._link.execute(sql, parameters).fetchall()

    def run(self, sql: str, parameters: Parameters = ()) -> None:
        self._link.execute(sql, parameters)

    def put(self, table: Table, rows: Sequence[Row]) -> None:
        self._link.executemany(table.insert, rows)

    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        return self._link.execute(sql, parameters)

    def define(self, statement: str) -> None:
        self._link.execute(statement)

    def lock_installation(self) -> None:
        """The one writer holds this lock already."""

    def table_names(self) -> set[str]:
        return {name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}


@contextmanager
def scratch() -> Iterator[Transaction]:
    """A private database that spills to a nameless file when it grows, and vanishes afterwards."""
    link = sqlite3.connect("", detect_types=sqlite3.PARSE_DECLTYPES, check_same_thread=False)
    try:
        yield SqliteTransaction(link)
    except sqlite3.Error as error:
        raise unavailable(f"temporary storage: {error}") from error
    finally:
        link.close()


class Sqlite(Database):
    engine = "sqlite"
    among = "IN (SELECT value FROM json_each(?))"

    def __init__(self, path: Path) -> None:
        self.path = path
        self._readers = Pool(lambda: self._connect(WRITE_WAIT_SECONDS), _READERS)
        self._writing = threading.Lock()
        self._writer: sqlite3.Connection | None = None
        self._queue_path = path.with_suffix(".lock")
        self._queue: int | None = None
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite gives its side files the mode of this one. Closing a descriptor would drop the
            # process's locks on the file, so one that exists is left alone.
            if not path.exists():
                path.touch(mode=0o600)
            os.close(os.open(self._queue_path, os.O_RDWR | os.O_CREAT, 0o600))
        except OSError as error:
            raise Misconfigured(
                f"Cannot write to the data folder {path.parent}: {error.strerror}. "
                "Set MEMOLEDGER_DATA_DIR to a folder that you own."
            ) from error

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        try:
            link = self._readers.take()
            try:
                return link.execute(sql, parameters).fetchall()
            finally:
                self._readers.give_back(link)
        except sqlite3.Error as error:
            raise unavailable(f"{self.path.name}: {error}") from error

    @contextmanager
    def transaction(self, wait: float = WRITE_WAIT_SECONDS) -> Iterator[Transaction]:
        deadline = time.monotonic() + wait
        with self._own_writer(wait) as link:
            with self._head_of_queue(deadline):
                _await(lambda: link.execute("BEGIN IMMEDIATE"), deadline)
            try:
                yield SqliteTransaction(link)
                link.commit()
            finally:
                link.rollback()

    @contextmanager
    def snapshot(self) -> Iterator[Transaction]:
        try:
            link = self._readers.take()
            try:
                link.execute("BEGIN")
                yield SqliteTransaction(link)
            finally:
                # Closed, not reused: an unfinished stream would keep the old state open.
                self._readers.give_back(link, usable=False)
        except sqlite3.Error as error:
            raise unavailable(f"{self.path.name}: {error}") from error

    def scrub(self) -> bool:
        """`secure_delete` misses about one row in a hundred: the stale copy that a page split leaves behind."""
        if self.path.stat().st_size <= QUICK_COMPACTION_BYTES:
            return self.compact()
        self._empty_journal()
        return False

    def compact(self) -> bool:
        deadline = time.monotonic() + WRITE_WAIT_SECONDS
        with self._own_writer(WRITE_WAIT_SECONDS) as link, self._head_of_queue(deadline):
            _await(lambda: link.execute("VACUUM"), deadline)
        return self._empty_journal()

    def require_room(self, table_names: Sequence[str], share: float) -> None:
        if space.file_bytes(self) * share > space.spare_bytes(self.path.parent):
            copy = share * sum(space.table_bytes(self, name) for name in table_names)
            space.require_space(self.path.parent, int(copy) - space.reusable_bytes(self))

    def release_room(self) -> None:
        with suppress(Unavailable):
            self._empty_journal()

    def _empty_journal(self) -> bool:
        deadline = time.monotonic() + WRITE_WAIT_SECONDS
        while time.monotonic() < deadline:
            with self._own_writer(WRITE_WAIT_SECONDS) as link, self._head_of_queue(deadline + 1):
                for _ in range(50):
                    blocked, _, _ = link.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                    if not blocked:
                        return True
                    time.sleep(0.001)
            time.sleep(0.1)  # A long reader holds the journal; let saves through meanwhile.
        return False

    def close(self) -> None:
        self._readers.drain()
        with self._writing:
            if self._writer is not None:
                self._writer.close()
            if self._queue is not None:
                os.close(self._queue)
            self._writer = self._queue = None

    def _connect(self, busy_timeout: float) -> sqlite3.Connection:
        link = sqlite3.connect(
            self.path, WRITE_WAIT_SECONDS, sqlite3.PARSE_DECLTYPES, isolation_level=None, check_same_thread=False
        )
        _await(lambda: link.execute("PRAGMA journal_mode = WAL"), time.monotonic() + WRITE_WAIT_SECONDS)
        link.execute("PRAGMA synchronous = FULL")
        link.execute("PRAGMA secure_delete = ON")
        link.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")
        link.execute(f"PRAGMA busy_timeout = {int(busy_timeout * 1000)}")
        return link

    @contextmanager
    def _own_writer(self, wait: float) -> Iterator[sqlite3.Connection]:
        if not self._writing.acquire(timeout=wait):
            raise unavailable("timed out waiting for the write lock")
        try:
            self._writer = self._writer or self._connect(busy_timeout=0)
            yield self._writer
        except sqlite3.Error as error:
            raise unavailable(f"{self.path.name}: {error}") from error
        finally:
            self._writing.release()

    @contextmanager
    def _head_of_queue(self, deadline: float) -> Iterator[None]:
        """Held while waiting for SQLite's lock, so that the process that has it cannot take it again first.

        SQLite's own busy handler backs off, and so lets a steady writer starve the others.
        """
        if self._queue is None:
            self._queue = os.open(self._queue_path, os.O_RDWR | os.O_CREAT, 0o600)
        queue = self._queue
        _await(lambda: fcntl.flock(queue, fcntl.LOCK_EX | fcntl.LOCK_NB), deadline)
        try:
            yield
        finally:
            fcntl.flock(queue, fcntl.LOCK_UN)


def _await(attempt: Callable[[], object], deadline: float) -> None:
    while True:
        try:
            attempt()
            return
        except BlockingIOError:
            pass
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        if time.monotonic() >= deadline:
            raise unavailable("timed out waiting for the write lock")
        time.sleep(_POLL_SECONDS)
