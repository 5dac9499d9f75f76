"""`memoledger backup` and `compact`."""

import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import click

from memoledger.api.application.backups.automatic import automatic_backup
from memoledger.api.application.backups.manual import ManualBackup
from memoledger.api.application.database import open_database, require_installation
from memoledger.api.application.erasure import erasable_tables
from memoledger.api.application.queries import Queries
from memoledger.ledger.audit.backups import verify_backup
from memoledger.ledger.clock import system_clock
from memoledger.ledger.domain.content import printable
from memoledger.ledger.errors import Damaged, Unavailable
from memoledger.ledger.settings import Settings
from memoledger.ledger.wording import counted

from .opening import connect, tell_of_backup
from .terminal import OUTPUT, Meter, is_stream, output, say


@click.command()
@click.argument("path", metavar="[FILE]", type=OUTPUT, required=False)
@click.option("--verify", is_flag=True, help="Prove FILE by a trial restore, as is always done without one.")
def backup(path: Path | None, verify: bool) -> None:
    """Copy events, keys and credentials to a file that either engine can restore. Default: the automatic backup."""
    settings = Settings.from_environment()
    with closing(open_database(settings, create=False)) as database:
        require_installation(database)  # It is not migrated, so that a backup can come before an upgrade.
        problem = ManualBackup(database).damage() if path else None
        if not problem and not Queries(database).has_accounts():
            raise click.ClickException(
                printable(
                    f"There is no account in {database.location}, so nothing was backed up. "
                    "Check MEMOLEDGER_DATA_DIR and MEMOLEDGER_DATABASE_URL."
                )
            )
        if path:
            _back_up_to(ManualBackup(database), path, verify, problem)
        elif automatic := automatic_backup(settings, database, system_clock):
            tell_of_backup(made := automatic.make(Meter("Backing up")))
            if made and made.damage:
                raise click.ClickException("The new backup does not verify. Run `memoledger doctor`.")
        else:
            raise click.UsageError("Automatic backups are off. Give a FILE, or set MEMOLEDGER_BACKUP_DIR.")


@click.command()
def compact() -> None:
    """Rewrite the database's files without what was erased. Saves wait meanwhile."""
    service = connect(views=False)
    service.database.compact(erasable_tables(service))
    click.echo("Compacted.")


def _back_up_to(source: ManualBackup, path: Path, verify: bool, problem: str | None) -> None:
    is_written, unreadable = False, [Unavailable] if problem else []
    if verify:
        with suppress(*unreadable):  # If the trial passes, the damage has spoiled nothing.
            problem, is_written = _write_verified(source, path), True
    if not is_written:
        with output(_destination(path, problem)) as file, suppress(*unreadable):  # What could be read is kept.
            source.write(file, Meter("Backing up"))
    if problem:
        place = _destination(path, problem)
        raise click.ClickException(
            printable(f"{problem} What could be read is in {place}; do not rely on it. Run `memoledger doctor`.")
        )
    say(f"Wrote {path}. It opens every memory, so keep it private. The signing key is not in it: copy that file too.")


def _destination(path: Path, problem: str | None) -> Path:
    """A doubtful backup is still written, since it may be all there is, but never over a good one."""
    return path.with_name(f"{path.name}.suspect") if problem and not is_stream(path) else path


def _write_verified(source: ManualBackup, path: Path) -> str | None:
    """Write a backup after restoring it, and return why it did not restore, if so."""
    # Beside the backup: that disk is trusted with every memory already, and /tmp may be small.
    beside, problem = None if is_stream(path) else path.parent, None
    with tempfile.TemporaryFile(dir=beside) as candidate:
        source.write(candidate, Meter("Backing up"))
        try:
            accounts = verify_backup(candidate, beside, Meter("Verifying"))
            events = sum(account.log.seq for account in accounts)
            say(f"A trial restore verified {counted(len(accounts), 'account')} with {counted(events, 'event')}.")
        except Damaged as damage:
            problem = f"The backup does not restore. {damage}"
        candidate.seek(0)
        with output(_destination(path, problem)) as file:
            shutil.copyfileobj(candidate, file)
    return problem
