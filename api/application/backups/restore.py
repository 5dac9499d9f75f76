"""Restoring a backup, so that what was withdrawn since stays withdrawn, and nothing that was there is deleted."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from memoledger.api.application.database import open_database
from memoledger.api.application.erasure import erasable_tables
from memoledger.api.application.service import Service
from memoledger.ledger.audit.backups import verify_backup
from memoledger.ledger.audit.carry_over import carry_over, carry_tokens_over
from memoledger.ledger.audit.verdicts import keep_rewrite
from memoledger.ledger.audit.withdrawals import Withdrawals
from memoledger.ledger.clock import stamp, system_clock
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged, Invalid, NotFound, Refusal
from memoledger.ledger.failures import Corrupt, DatabaseLost, NoInstallation, StatementFailed
from memoledger.ledger.progress import Progress
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.backup import check_backup, load_backup, summarize_file
from memoledger.ledger.store.engines.database import Database
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import count_erasures, list_accounts, lock_account
from memoledger.ledger.store.tables.claims import highest_revision
from memoledger.ledger.store.tables.project_names import repair_project_names
from memoledger.ledger.store.tables.rollbacks import record_rollback
from memoledger.ledger.store.unit_of_work import UnitOfWork
from memoledger.projections.rebuild.batches import replay_into
from memoledger.projections.rebuild.generations import make_live

from .copies import backup_files, every_copy, set_postgres_aside, set_sqlite_aside
from .folder import summary_of

SERVING_LOCK, RESTORING_LOCK = int.from_bytes(b"serving"), int.from_bytes(b"restore")
"""On PostgreSQL, by which hosts keep out of each other's way. One host's processes have the data folder for that."""


@dataclass
class RestoreReport:
    made_at: str
    known_until: str
    """The time of the last thing that this backup or any other copy knows of."""
    accounts: list[User] = field(default_factory=list)
    """As the backup has them."""
    carried_over: list[str] = field(default_factory=list)
    has_erased: bool = False
    lost: dict[str, Counter[str]] = field(default_factory=dict)
    """By account's name: the topics of the later events that other copies hold, and that are gone."""
    unreadable: list[str] = field(default_factory=list)


def newest_sound_backup(settings: Settings, progress: Progress, passed_over: list[str]) -> Path:
    """The newest automatic backup that verifies. Why each newer one does not is added to `passed_over`."""

    def age(path: Path) -> str:
        summary = summary_of(path)
        return summary.created_at if summary else "unknown"  # That sorts above every date, so it is told of.

    for path in sorted(backup_files(settings), key=age, reverse=True):
        try:
            with path.open("rb") as file:
                verify_backup(file, progress=progress)
        except Damaged as damage:
            passed_over.append(f"{path} does not verify. {damage}")
        else:
            return path
    raise NotFound(
        "There is no automatic backup that verifies in %(folder)s. Give a FILE, or set MEMOLEDGER_BACKUP_DIR.",
        folder=str(settings.backup_dir or settings.data_dir),
    )


def require_whole(path: Path) -> None:
    """Refuse a file that is no backup, or that does not match its checksum."""
    with path.open("rb") as file:
        check_backup(file)


def holds_data(settings: Settings) -> bool:
    """Whether restoring would need the present database out of the way."""
    try:
        with closing(open_database(settings, create=False)) as database, database.snapshot() as snapshot:
            tables = ("accounts", "events") if snapshot.table_names() & {"accounts", "events", "data_keys"} else ()
            return any(snapshot.row(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)
    except NoInstallation:
        return False
    except (Corrupt, StatementFailed):
        return True


def make_way(settings: Settings) -> str | None:
    """Set the present database aside, or what is left of a lost one, and return where it is now."""
    now = stamp(system_clock())
    if settings.database_url:
        with closing(open_database(settings)) as database:
            return set_postgres_aside(database, now) if holds_data(settings) else None
    try:
        open_database(settings, create=False)
    except DatabaseLost:
        return set_sqlite_aside(settings, now)
    except NoInstallation:
        return None
    return set_sqlite_aside(settings, now) if holds_data(settings) else None


@contextmanager
def keeping_hosts_out(settings: Settings) -> Iterator[None]:
    """Refuse while a server on any host uses a PostgreSQL database, and let none start meanwhile."""
    if not settings.database_url:
        yield
        return
    with closing(open_database(settings)) as database:
        lock = database.task_lock(RESTORING_LOCK)
        try:
            if not lock.acquire() or database.task_lock(SERVING_LOCK).is_held():
                raise Invalid("A server or another restore is using this database. Stop it on every host first.")
            yield
        finally:
            lock.release()


def restore(service: Service, path: Path, file: IO[bytes], progress: Progress) -> RestoreReport:
    """Load, verify, rebuild and carry over, in one transaction on an empty database."""
    database, views = service.database, service.views
    file.seek(0)
    check_backup(file)
    withdrawals = Withdrawals(summarize_file(file))
    restored = RestoreReport(withdrawals.backup.created_at, withdrawals.backup.created_at)
    _consult_copies(service.settings, database, path, withdrawals, restored)
    views.create_tables(database)
    database.exclude_from_statistics(erasable_tables(service))
    with database.transaction() as transaction:
        load_backup(transaction, file, progress)
        restored.accounts = list_accounts(transaction)
        for account in restored.accounts:
            generation = views.new_generation()
            replay_into(transaction, views, Log(transaction, account.id), account.log, generation, progress)
            repair_project_names(transaction, account.id)
            make_live(transaction, views, account.id, generation)
            highest = max(highest_revision(transaction, account.id), withdrawals.highest_revisions[account.id])
            record_rollback(transaction, account.id, service.ledger.now(), restored.made_at, highest)
        erasures = count_erasures(transaction, has_proposals=True)
        for account in restored.accounts:
            work = UnitOfWork(service.ledger, transaction, lock_account(transaction, account.id), COMMAND_LINE)
            restored.carried_over.extend(f"{account.name}: {change}" for change in carry_over(work, withdrawals))
            work.flush()
        carry_tokens_over(transaction, withdrawals)
        restored.has_erased = count_erasures(transaction, has_proposals=True) > erasures
    if not restored.has_erased:
        database.mark_as_scrubbed()
    for found in withdrawals.rewrites:
        if (signed := found.checkpoint) and service.ledger.log(signed.account).hash_at(signed.seq) != signed.hash:
            keep_rewrite(database, signed, found.time)
    restored.lost = withdrawals.lost_events()
    restored.known_until = max([restored.made_at, *(later.row.log.head_time for later in withdrawals.accounts)])
    return restored


def _consult_copies(
    settings: Settings, database: Database, path: Path, withdrawals: Withdrawals, restored: RestoreReport
) -> None:
    for copy in every_copy(settings, database):
        if copy.location == str(path.resolve()):
            continue
        try:
            with copy.read() as tables:
                withdrawals.gather(tables)
        except (Refusal, StatementFailed, OSError, TypeError):  # SQLite lets damage change a value's type.
            restored.unreadable.append(copy.location)
