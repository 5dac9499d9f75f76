"""The folder of automatic backups. A file's name says what it is, so there is no other state to keep."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import IO

from memoledger.ledger.errors import Damaged
from memoledger.ledger.store.backup import Summary, summarize_file

SET_ASIDE, BEFORE_UPGRADE = "set-aside", "before-upgrade"


def summary_of(path: Path) -> Summary | None:
    """None for a file that is damaged, or gone."""
    with suppress(Damaged, FileNotFoundError), path.open("rb") as file:
        return summarize_file(file)
    return None


def dated_names(kind: str, time: str) -> Iterator[str]:
    """A name with a time in UTC, and then others for when that is taken."""
    name = f"{kind}-{time[:10]}-{time[11:19].replace(':', '')}"
    return (name if number == 1 else f"{name}-{number}" for number in count(1))


@dataclass(frozen=True)
class BackupFolder:
    path: Path

    @property
    def latest(self) -> Path:
        return self.path / "memoledger-latest.jsonl"

    @property
    def unverified(self) -> Path:
        """It stands in for the latest while the database is damaged, since it may hold saves that nothing else does."""
        return self.path / "memoledger-unverified.jsonl"

    def kept_fresh(self) -> list[Path]:
        """There is one, except after a crash."""
        return [path for path in (self.latest, self.unverified) if path.is_file()]

    def dated(self, kind: str) -> list[Path]:
        """Oldest first."""
        return sorted(self.path.glob(f"memoledger-{kind}-*.jsonl"))

    def every_backup(self) -> list[Path]:
        return [*self.dated(SET_ASIDE), *self.dated(BEFORE_UPGRADE), *self.kept_fresh()]

    def current(self) -> Path | None:
        """The backup that the next one takes over from."""
        return next(iter(self.kept_fresh()), None)

    def unused_name(self, kind: str, time: str) -> Path:
        paths = (self.path / f"memoledger-{name}.jsonl" for name in dated_names(kind, time))
        return next(path for path in paths if not path.exists())

    def create(self) -> None:
        if not self.path.is_dir():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            _give_to_folder_owner(self.path)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait until no other process is making a backup here."""
        self.create()
        with self._open(".memoledger.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    @contextmanager
    def partial_file(self) -> Iterator[IO[bytes]]:
        """A private file for a new backup, which is removed unless `keep` has given it a name."""
        try:
            with self._open(".memoledger.partial") as file:
                yield file
        finally:
            (self.path / ".memoledger.partial").unlink(missing_ok=True)

    def keep(self, partial: IO[bytes], path: Path) -> None:
        os.fsync(partial.fileno())
        Path(partial.name).replace(path)
        folder = os.open(self.path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

    def _open(self, name: str) -> IO[bytes]:
        path = self.path / name
        file = open(path, "w+b", opener=lambda at, flags: os.open(at, flags | os.O_NOFOLLOW, 0o600))  # noqa: SIM115
        _give_to_folder_owner(path)
        return file


def _give_to_folder_owner(path: Path) -> None:
    """A command that root runs must not lock the server's user out."""
    with suppress(OSError):
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
