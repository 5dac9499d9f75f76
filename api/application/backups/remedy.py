"""For a damaged database, the remedy that loses least. Each is tried, as far as that changes nothing."""

import shlex
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from memoledger.api.application.database import open_database
from memoledger.api.application.export import live_memories
from memoledger.ledger.audit.backups import verify_backup
from memoledger.ledger.audit.losses import furthest_known, losses
from memoledger.ledger.clock import stamp, system_clock
from memoledger.ledger.errors import Damaged, Refusal
from memoledger.ledger.failures import StatementFailed
from memoledger.ledger.progress import Progress
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.backup import Summary, write_backup
from memoledger.ledger.store.engines.database import Database
from memoledger.ledger.store.tables.accounts import list_accounts
from memoledger.ledger.wording import counted, short_time

from .copies import backup_files
from .folder import summary_of
from .restore import newest_sound_backup

_FAILURES = (Refusal, StatementFailed, OSError, ValueError, TypeError)
_RESTORE = "stop the server, and run `memoledger restore --replace`"
_EXPORT = "`memoledger export ACCOUNT --output FILE`"


def remedy(settings: Settings, progress: Progress) -> str:
    try:
        database = open_database(settings, create=False)
    except Refusal:
        return _from_backup_alone(_sound_backup(settings, progress))
    with closing(database):
        if complete := complete_backup(settings, database, progress):
            return (
                "An automatic backup has every event, so nothing need be lost: stop the server, and run "
                f"`memoledger restore --replace {shlex.quote(str(complete))}`."
            )
        if _fresh_backup_saves_all(database, progress):
            make, take = ("backup", "") if settings.backup_dir else ("backup --verify FILE", " FILE")
            return (
                f"Every event is intact, so nothing need be lost. Stop the server, run `memoledger {make}`, "
                f"and then `memoledger restore --replace{take}`."
            )
        backup = _sound_backup(settings, progress)
        behind = _events_missing_from(backup, database)
        if not behind or not _exports_work(database):
            return _from_backup_alone(backup)
    names = ", ".join(shlex.quote(name) for name in behind)
    if backup is None:
        return (
            f"No automatic backup verifies, but every memory's present text can be saved: run {_EXPORT} for {names}. "
            "Then restore a backup of your own with --replace, or start in a new data folder, and import each file "
            "with --keep-both."
        )
    return (
        f"The automatic backup of {short_time(backup.created_at)} lacks {counted(sum(behind.values()), 'event')}, but "
        f"every memory's present text can be saved: run {_EXPORT} for {names}. Then {_RESTORE}, and "
        "`memoledger import ACCOUNT FILE --keep-both`. A changed text comes in beside the older one. "
        "Other changes since the backup, such as to connections, proposals and what is archived, must be made again."
    )


def complete_backup(settings: Settings, database: Database, progress: Progress) -> Path | None:
    """An automatic backup that verifies, and that no account's log in the database has gone beyond."""
    with suppress(*_FAILURES):
        reached = furthest_known(database)
        summaries = {path: summary for path in backup_files(settings) if (summary := summary_of(path))}
        for path, summary in sorted(summaries.items(), key=lambda item: _last_events(item[1]), reverse=True):
            ends = ((summary.end_of(account_id), known) for account_id, known in reached.items())
            if all(time >= known_time and seq >= known_seq for (time, seq), (known_time, known_seq) in ends):
                with suppress(Damaged), path.open("rb") as file:
                    verify_backup(file, progress=progress)
                    return path
    return None


def _last_events(summary: Summary) -> tuple[str, int, str]:
    """What makes one backup later than another: its events, and only then its own date."""
    return *max(map(summary.end_of, summary.heads), default=("", 0)), summary.created_at


def _from_backup_alone(backup: Summary | None) -> str:
    if backup is None:
        return "No automatic backup verifies. Run `memoledger restore --replace FILE` with a backup of your own."
    return f"To go back to the automatic backup of {short_time(backup.created_at)}, {_RESTORE}."


def _sound_backup(settings: Settings, progress: Progress) -> Summary | None:
    try:
        return summary_of(newest_sound_backup(settings, progress, []))
    except _FAILURES:
        return None


def _fresh_backup_saves_all(database: Database, progress: Progress) -> bool:
    try:
        with tempfile.TemporaryFile() as file:
            with database.snapshot() as snapshot:
                if any(losses(snapshot, account.log) for account in list_accounts(snapshot)):
                    return False
                file.writelines(write_backup(snapshot, stamp(system_clock()), progress))
            return bool(verify_backup(file, progress=progress))
    except _FAILURES:
        return False


def _events_missing_from(backup: Summary | None, database: Database) -> dict[str, int] | None:
    """By account's name, for those that have changed. None if not even the accounts can be read."""
    heads = backup.heads if backup else {}
    try:
        changed = [account for account in list_accounts(database) if heads.get(account.id) != account.log.head]
        return {one.name: max(one.log.seq - (heads[one.id].seq if one.id in heads else 0), 0) for one in changed}
    except _FAILURES:
        return None


def _exports_work(database: Database) -> bool:
    try:
        return all(
            sum(1 for _ in live_memories(database, account.id)) == account.log.memory_count
            for account in list_accounts(database)
        )
    except _FAILURES:
        return False
