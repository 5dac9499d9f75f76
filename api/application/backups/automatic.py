"""The automatic backup: when a new one is due, and how it takes the old one's place.

A log only grows, so one backup is enough. An old one is kept only if it may hold something that the new one lacks.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO

from memoledger.ledger.audit.backups import verify_backup
from memoledger.ledger.clock import Clock, stamp
from memoledger.ledger.errors import Damaged, Misconfigured
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.backup import Summary, summarize_database, write_backup
from memoledger.ledger.store.engines.database import Database, Reader, Transaction
from memoledger.ledger.store.engines.sqlite.space import require_space
from memoledger.ledger.store.log import Log

from .folder import BEFORE_UPGRADE, SET_ASIDE, BackupFolder, summary_of

INTERVAL = timedelta(hours=1)
_KEPT_AFTER_UPGRADE = timedelta(days=14)
_BYTES_BETWEEN_LOOKS = 256_000
"""How much is written between two looks at the free space."""


@dataclass(frozen=True)
class Lag:
    """How far the backup is behind the database."""

    backup: Summary | None
    database: Summary

    @property
    def is_behind(self) -> bool:
        held = (self.backup.heads, self.backup.tokens) if self.backup else None
        is_other = held != (self.database.heads, self.database.tokens)
        return bool(self.database.heads) and (is_other or self.lacks_withdrawal)

    @property
    def lacks_erasure(self) -> bool:
        return self.backup is not None and self._shares_an_account and self.backup.erasures != self.database.erasures

    @property
    def lacks_withdrawal(self) -> bool:
        """Whether the backup holds text that has been erased, or a key, password or role that has ended."""
        has_ended = self.backup is not None and not self.backup.credentials <= self.database.credentials
        return self.lacks_erasure or (has_ended and self._shares_an_account)

    @property
    def age(self) -> timedelta:
        """A backup from the future counts as old, since it was dated by a clock that has been put right."""
        made = datetime.fromisoformat((self.backup or self.database).created_at)
        return abs(datetime.fromisoformat(self.database.created_at) - made)

    def is_behind_by(self, age: timedelta) -> bool:
        return self.is_behind and (self.backup is None or self.age >= age)

    @property
    def _shares_an_account(self) -> bool:
        return self.backup is not None and not self.backup.heads.keys().isdisjoint(self.database.heads)


@dataclass(frozen=True)
class NewBackup:
    path: Path
    damage: Damaged | None
    """Why it does not verify."""
    set_aside: list[Path]


@dataclass(frozen=True)
class AutomaticBackup:
    folder: BackupFolder
    snapshot: Callable[[], AbstractContextManager[Transaction]]
    clock: Clock

    def lag(self) -> Lag:
        with self._folder_errors():
            current = self.folder.current()
            backup = summary_of(current) if current else None
        return Lag(backup, self.summarize_database())

    def summarize_database(self) -> Summary:
        with self.snapshot() as snapshot:
            return summarize_database(snapshot, stamp(self.clock()))

    def holds_more(self, backup: Summary) -> bool:
        """Whether a backup has events that the database lacks."""
        with self.snapshot() as snapshot:
            return not _extends(snapshot, backup)

    def make(self, progress: Progress = silent, *, only_if: Callable[[Lag], bool] | None = None) -> NewBackup | None:
        """Make a backup, unless there is no account. `only_if` is asked once no other process is making one."""
        with self._folder_errors(), self.folder.locked():
            lag = self.lag()
            if not lag.database.heads or (only_if and not only_if(lag)):
                return None
            try:
                return self._replace(progress)
            finally:
                self.delete_expired()

    def make_before_upgrade(self) -> None:
        """Make a backup, and a copy of it that later ones do not replace. Trying an upgrade again adds none."""
        folder = self.folder

        def has_none(lag: Lag) -> bool:
            return all(Lag(summary_of(path), lag.database).is_behind for path in folder.dated(BEFORE_UPGRADE))

        if made := self.make(only_if=has_none):
            with self._folder_errors(), folder.locked(), folder.partial_file() as copy, made.path.open("rb") as file:
                self._write(file, copy)
                folder.keep(copy, folder.unused_name(BEFORE_UPGRADE, _date_of(made.path)))

    def delete_expired(self) -> None:
        """Delete the backups from before an upgrade that are old, or that an erasure has overtaken."""
        oldest_kept = stamp(self.clock() - _KEPT_AFTER_UPGRADE)
        with self._folder_errors(), suppress(FileNotFoundError):  # Another worker may be quicker.
            for path in self.folder.dated(BEFORE_UPGRADE):
                if _date_of(path) < oldest_kept or Lag(summary_of(path), self.summarize_database()).lacks_erasure:
                    path.unlink()

    def _replace(self, progress: Progress) -> NewBackup:
        folder, old_files = self.folder, self.folder.kept_fresh()
        require_space(folder.path, 2 * max((path.stat().st_size for path in old_files), default=0))
        with folder.partial_file() as file:
            with self.snapshot() as snapshot:
                self._write(write_backup(snapshot, stamp(self.clock()), progress), file)
                extended = [path for path in old_files if _extends(snapshot, summary_of(path))]
            damage = self._damage(file, progress)
            target = folder.unverified if damage else folder.latest
            needless = [path for path in extended if not (damage and path == folder.latest)]
            set_aside = [
                path.rename(folder.unused_name(SET_ASIDE, _date_of(path))) for path in old_files if path not in needless
            ]
            folder.keep(file, target)
        if not damage:
            folder.unverified.unlink(missing_ok=True)
        return NewBackup(target, damage, set_aside)

    def _write(self, lines: Iterable[bytes], file: IO[bytes]) -> None:
        """Write, but stop before taking the space that is kept for saves."""
        room = 0
        for line in lines:
            if room < len(line):
                room = len(line) + _BYTES_BETWEEN_LOOKS
                require_space(self.folder.path, room)
            room -= file.write(line)
        file.flush()

    def _damage(self, file: IO[bytes], progress: Progress) -> Damaged | None:
        require_space(self.folder.path, file.tell())
        try:
            verify_backup(file, self.folder.path, progress)
        except Damaged as damage:
            return damage
        return None

    @contextmanager
    def _folder_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Misconfigured(
                f"Cannot use the backup folder {self.folder.path}: {error.strerror}. "
                "Set MEMOLEDGER_BACKUP_DIR to another, or to `off`."
            ) from error


def automatic_backup(settings: Settings, database: Database, clock: Clock) -> AutomaticBackup | None:
    """None if it is turned off."""
    return AutomaticBackup(BackupFolder(settings.backup_dir), database.snapshot, clock) if settings.backup_dir else None


def _extends(database: Reader, old: Summary | None) -> bool:
    """Whether the database has every event of an old backup."""
    return old is not None and all(
        Log(database, account_id).hash_at(head.seq) == head.hash for account_id, head in old.heads.items()
    )


def _date_of(path: Path) -> str:
    summary = summary_of(path)
    return summary.created_at if summary else stamp(datetime.fromtimestamp(path.stat().st_mtime, UTC))
