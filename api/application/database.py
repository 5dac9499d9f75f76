"""Opening the database that the settings name. This loads no view, so a command that needs none starts quickly."""

from memoledger.ledger.clock import Clock
from memoledger.ledger.settings import Settings
from memoledger.ledger.store.engines.database import Database
from memoledger.ledger.store.engines.migrations import migrate, require_known_schema
from memoledger.ledger.store.engines.sqlite import Sqlite

from .backups.automatic import automatic_backup


def open_database(settings: Settings, *, create: bool = True) -> Database:
    """Open it as it is, without migrating it."""
    if settings.database_url is None:
        return Sqlite(settings.sqlite_file, create=create)
    from memoledger.ledger.store.engines.postgres import Postgres  # The driver would cost an SQLite worker 20 MB.

    return Postgres(settings.database_url)


def require_installation(database: Database) -> None:
    """Refuse a database that holds no installation, or a newer one."""
    require_known_schema(database)


def open_migrated(settings: Settings, clock: Clock, *, create: bool) -> Database:
    database = open_database(settings, create=create)
    backup = automatic_backup(settings, database, clock)
    migrate(database, create=create, before_upgrade=backup.make_before_upgrade if backup else None)
    return database
