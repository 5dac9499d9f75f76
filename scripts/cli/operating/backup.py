"""`memoledger backup`, `restore` and `compact`."""

import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import IO

import click

from ....api.erasure import erasable_tables, view_tables
from ....api.service import Service, open_service
from ....ledger.audit.rows import require_every_account, row_differences
from ....ledger.domain.content import printable
from ....ledger.errors import Damaged, Invalid, Unavailable
from ....ledger.settings import Settings
from ....ledger.store.backup import check_backup, write_backup
from ....ledger.store.engines.failures import StatementFailed
from ....ledger.store.tables.accounts import AccountRow, has_accounts
from ....projections.rebuild.restore import restore as restore_backup
from ....projections.search import VECTOR_TABLES
from ..terminal import FILE, OUTPUT, Meter, connect, is_stream, json_option, output, report, say


@click.command()
@click.argument("path", metavar="FILE", type=OUTPUT)
@click.option("--verify", is_flag=True, help="Prove the new backup by restoring it into a temporary database.")
def backup(path: Path, verify: bool) -> None:
    """Copy events, keys and credentials to a file that either engine can restore."""
    service = connect(views=False)
    problem = _damage(service)
    if not problem and not has_accounts(service.database):
        raise click.ClickException(
            printable(
                f"There is no account in {service.database.location}, so nothing was backed up. "
                "Check MEMOLEDGER_DATA_DIR and MEMOLEDGER_DATABASE_URL."
            )
        )
    if verify and not problem:
        problem = _write_verified(service, path)
    else:
        # Of a damaged database, the part that could be read is kept.
        with output(_destination(path, problem)) as file, suppress(*[Unavailable] if problem else []):
            _write(service, file)
    if problem:
        place = _destination(path, problem)
        raise click.ClickException(
            printable(f"{problem} What could be read is in {place}; do not rely on it. Run `memoledger doctor`.")
        )
    say(f"Wrote {path}. It opens every memory, so keep it private. The signing key is not in it: copy that file too.")


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@json_option
def restore(path: Path, as_json: bool) -> None:
    """Load a backup into an empty database, verify it and rebuild."""
    with path.open("rb") as file:
        check_backup(file)
        accounts = _restore(connect(views=False, create=True), file)
    counts = {"accounts": len(accounts), "events": sum(account.seq for account in accounts)}
    report(as_json, counts, "Restored and verified {accounts} accounts with {events} events.".format(**counts))


@click.command()
def compact() -> None:
    """Rewrite the database's files without what was erased. Saves wait meanwhile."""
    service = connect(views=False)
    service.database.compact(erasable_tables(service))
    click.echo("Compacted.")


def _damage(service: Service) -> str | None:
    """A backup reads its tables through their indexes, so a damaged one could drop rows from it unnoticed."""
    with service.database.snapshot() as snapshot:
        tables = snapshot.table_names().difference(view_tables(service), VECTOR_TABLES)
    problems = service.database.check_integrity(sorted(tables)).problems
    return f"The database is damaged: {problems[0]}." if problems else None


def _destination(path: Path, problem: str | None) -> Path:
    """A doubtful backup is still written, since it may be all there is, but never over a good one."""
    return path.with_name(f"{path.name}.suspect") if problem and not is_stream(path) else path


def _write(service: Service, file: IO[bytes]) -> None:
    with service.database.snapshot() as snapshot:
        file.writelines(write_backup(snapshot, service.ledger.now(), Meter("Backing up")))


def _write_verified(service: Service, path: Path) -> str | None:
    """Write a backup after restoring it, and return why it did not restore, if so."""
    # Beside the backup: that disk is trusted with every memory already, and /tmp may be small.
    beside = None if is_stream(path) else path.parent
    with (
        tempfile.TemporaryDirectory(dir=beside, prefix=".memoledger-verify-") as folder,
        tempfile.TemporaryFile(dir=folder) as candidate,
    ):
        _write(service, candidate)
        candidate.seek(0)
        problem = _try_restore(candidate, Path(folder, "data"))
        candidate.seek(0)
        with output(_destination(path, problem)) as file:
            shutil.copyfileobj(candidate, file)
    return problem


def _try_restore(file: IO[bytes], folder: Path) -> str | None:
    trial = open_service(Settings(folder))
    try:
        with closing(trial.database):
            check_backup(file)
            accounts = _restore(trial, file)
            require_every_account(trial.database)
            for account in accounts:
                for difference in row_differences(trial.ledger.log(account.id), account):
                    return f"The backup does not match its own log. {account.name}: {difference}."
    except (Damaged, Invalid) as refusal:
        return f"The backup does not restore. {refusal}"
    finally:
        shutil.rmtree(folder)
    events = sum(account.seq for account in accounts)
    say(f"A trial restore verified {len(accounts)} accounts with {events} events.")
    return None


def _restore(service: Service, file: IO[bytes]) -> list[AccountRow]:
    service.views.create_tables(service.database)
    service.database.exclude_from_statistics(erasable_tables(service))
    try:
        return restore_backup(service.database, service.views, file, Meter("Restoring"))
    except StatementFailed as failure:  # Such as a request that was saved twice behind a damaged index.
        raise Damaged("The database rejects a row of the backup: %(reason)s.", reason=str(failure)) from None
