"""The database file and those beside it: creating them, connecting, and noticing when they are taken away."""

import fcntl
import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.failures import DatabaseLost, no_installation, unavailable
from memoledger.ledger.limits import WRITE_WAIT_SECONDS

from .driver import retry_while_busy, translate

_WAL_BYTES_KEPT = 64 * 2**20


class DatabaseFile:
    def __init__(self, path: Path, *, create: bool) -> None:
        self.path, self.folder = path, path.parent
        self.location = f"the data folder {self.folder}"
        self._wal, self._wal_index = Path(f"{path}-wal"), Path(f"{path}-shm")
        if create:
            self._create()
        self._require_content()
        self.is_writable = os.access(self.folder, os.W_OK) and os.access(path, os.W_OK)
        if create and not self.is_writable:
            raise self._cannot_write("it is read-only")
        # Readers take their locks in the WAL's index. It exists while any writer is connected.
        self.is_lockable = self.is_writable or (self._wal.exists() and self._wal_index.exists())
        self._first_seen = self._fingerprint()
        self._inodes = _inodes(path)
        self._opening = threading.Lock()
        self.anchor: sqlite3.Connection | None = None
        """Open from the first use until `close`, so that SQLite itself never removes the side files meanwhile."""

    def connect(self, busy_timeout: float) -> sqlite3.Connection:
        try:
            self._require_content()
        except Misconfigured as refusal:  # Callers of a running server are not to learn its folders.
            raise unavailable(str(refusal)) from None
        self.require_in_place()
        with self._opening:
            if self.is_writable and self.anchor is None:
                self.anchor = self._open(WRITE_WAIT_SECONDS)
                self.anchor.execute("PRAGMA user_version").fetchall()  # The first read opens the side files.
                self._inodes = self._inodes | _inodes(self._wal, self._wal_index)
        return self._open(busy_timeout)

    def close(self) -> None:
        with self._opening:
            self._inodes = {str(self.path): self._inodes[str(self.path)]}
            if self.anchor is not None:
                self.anchor.close()
                self.anchor = None

    def is_in_place(self) -> bool:
        """Whether the names still lead to the open files. SQLite would go on using moved or deleted ones."""
        return all(_inode(name) == inode for name, inode in self._inodes.items())

    def require_in_place(self) -> None:
        if not self.is_in_place():
            raise unavailable(f"{self.path}, or a file that belongs to it, was moved, deleted or replaced while in use")

    def open_lock(self, suffix: str) -> int:
        """Open an empty file beside the database for `flock`."""
        if not self.is_writable:
            raise unavailable(f"{self.location} is read-only")
        try:
            descriptor = os.open(self.path.with_suffix(suffix), os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        except OSError as error:
            raise unavailable(f"{error.filename}: {error.strerror}") from error
        with suppress(OSError):  # A command run by root must not lock the server's user out.
            owner = self.path.stat()
            os.fchown(descriptor, owner.st_uid, owner.st_gid)
        return descriptor

    def wal_bytes(self) -> int:
        try:
            return self._wal.stat().st_size
        except FileNotFoundError:
            return 0

    def require_unchanged(self) -> None:
        if self._fingerprint() != self._first_seen:
            raise unavailable(f"{self.path} was written to while it was read without locks; run the command again")

    def _open(self, busy_timeout: float) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?{self._access()}",
            timeout=WRITE_WAIT_SECONDS,
            detect_types=sqlite3.PARSE_DECLTYPES,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        if self.is_writable:
            deadline = time.monotonic() + WRITE_WAIT_SECONDS
            retry_while_busy(lambda: connection.execute("PRAGMA journal_mode = WAL"), deadline)
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync leaves data in the drive's cache.
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute(f"PRAGMA journal_size_limit = {_WAL_BYTES_KEPT}")
        elif not self.is_lockable:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the WAL's index in memory.
        connection.execute(f"PRAGMA busy_timeout = {int(busy_timeout * 1000)}")
        return connection

    def _access(self) -> str:
        if self.is_writable:
            return "mode=rw"
        if self.is_lockable:
            return "mode=ro"
        # `immutable` would ignore a WAL, and with it the latest saves.
        return "mode=ro&vfs=unix-none" if self.wal_bytes() else "immutable=1"

    def _fingerprint(self) -> list[tuple[int, int, int] | None]:
        states: list[tuple[int, int, int] | None] = []
        for path in (self.path, self._wal):
            try:
                state = path.stat()
                states.append((state.st_ino, state.st_size, state.st_mtime_ns))
            except FileNotFoundError:
                states.append(None)
        return states

    def _require_content(self) -> None:
        """Refuse before SQLite sees the file: it takes an empty one for a new database, and deletes its WAL."""
        try:
            size = self.path.stat().st_size
        except (FileNotFoundError, NotADirectoryError):
            if not self._wal.exists():
                raise no_installation(self.location) from None
            size = None
        except OSError as error:
            raise Misconfigured(f"Cannot read {self.location}: {error.strerror}.") from error
        if not size:
            raise DatabaseLost(
                f"The database file {self.path} is {'missing' if size is None else 'empty'}. "
                "Put it back if it was moved, or else run `memoledger restore`."
            )

    def _create(self) -> None:
        """Make the file under another name first. An empty one is then always damage, never a killed first start."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.path.exists():
                return
            with open(self.path.with_suffix(".lock"), "ab", opener=_private) as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if self.path.exists() or self._wal.exists():
                    return
                partial = self.path.with_suffix(".new")
                open(partial, "wb", opener=_private).close()  # SQLite gives its side files the same mode.
                with closing(sqlite3.connect(partial)) as connection:
                    connection.execute("PRAGMA journal_mode = WAL")
                partial.replace(self.path)
        except OSError as error:
            raise self._cannot_write(error.strerror) from error
        except sqlite3.Error as error:
            raise translate(error, self.path.name) from None

    def _cannot_write(self, reason: str | None) -> Misconfigured:
        return Misconfigured(
            f"Cannot write to {self.location}: {reason}. Set MEMOLEDGER_DATA_DIR to a folder that you own."
        )


def _inodes(*paths: Path) -> dict[str, tuple[int, int] | None]:
    return {str(path): _inode(str(path)) for path in paths}


def _inode(name: str) -> tuple[int, int] | None:
    try:
        state = os.stat(name)  # noqa: PTH116 - this runs for every statement.
    except OSError:
        return None
    return state.st_dev, state.st_ino


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
