"""The one place that wires everything. The server, the command line and the tests all start here."""

from dataclasses import dataclass
from functools import cached_property

from ..ledger.clock import Clock, system_clock
from ..ledger.domain.grant import ReadAccess
from ..ledger.domain.project import NO_RENAMES, ProjectNames
from ..ledger.identity.rate_limit import Usage
from ..ledger.settings import Settings
from ..ledger.store.engines.database import Database
from ..ledger.store.engines.migrations import migrate
from ..ledger.store.engines.sqlite import Sqlite
from ..ledger.store.reads.recorder import ReadRecorder
from ..ledger.store.tables.accounts import AccountRow
from ..ledger.store.tables.project_names import PROJECT_NAMES, read_project_names
from ..ledger.store.unit_of_work import Ledger
from ..projections.current import Current
from ..projections.history import History
from ..projections.models import Models
from ..projections.search import Finder, SearchCache
from ..projections.views import AllViews
from .application.backups import AutomaticBackup, automatic_backup


@dataclass(frozen=True)
class Service:
    settings: Settings
    database: Database
    views: AllViews
    ledger: Ledger
    search_cache: SearchCache
    usage: Usage
    models: Models
    reads: ReadRecorder
    backup: AutomaticBackup | None

    def current(self, account: AccountRow) -> Current:
        self.ledger.require_current_views(account)
        return Current(self.database, account.id)

    def history(self, account: AccountRow) -> History:
        self.ledger.require_current_views(account)
        return History(self.database, account.id)

    def project_names(self, account: AccountRow) -> ProjectNames:
        return read_project_names(self.database, account.id) if self._has_project_names else NO_RENAMES

    @cached_property
    def _has_project_names(self) -> bool:
        """An older database that cannot be written stays without their table."""
        with self.database.snapshot() as snapshot:
            return PROJECT_NAMES.name in snapshot.table_names()

    def finder(self, account: AccountRow, read_access: ReadAccess | None = None) -> Finder:
        self.ledger.require_current_views(account)
        return Finder(self.database, self.search_cache, self.models, account, read_access)


def open_database(settings: Settings, *, create: bool = True) -> Database:
    if settings.database_url is None:
        return Sqlite(settings.sqlite_file, create=create)
    from ..ledger.store.engines.postgres import Postgres  # The driver would cost an SQLite worker 20 MB.

    return Postgres(settings.database_url)


def open_service(
    settings: Settings, clock: Clock = system_clock, views: AllViews | None = None, *, create: bool = True
) -> Service:
    """Create or migrate the database, and connect the parts. Call `prepare_views` before using the views."""
    database, views = open_database(settings, create=create), views or AllViews()
    backup = automatic_backup(settings, database, clock)
    migrate(database, create=create, before_upgrade=backup.make_before_upgrade if backup else None)
    ledger = Ledger(database, views, clock)
    search_cache = SearchCache(settings.search_cache_mb * 2**20)
    usage = Usage(ledger, settings.rate_limit)
    reads = ReadRecorder(database, clock, is_on=settings.read_log_days > 0 and not database.is_read_only)
    return Service(settings, database, views, ledger, search_cache, usage, Models(settings.model_dir), reads, backup)
