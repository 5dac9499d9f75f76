"""The copies of an installation that memoledger itself has made: automatic backups, and databases set aside.

Only the automatic backup follows an erasure. Those that were set aside keep their text until someone deletes them.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from memoledger.ledger.audit.backups import read_backup
from memoledger.ledger.settings import DEFAULT_BACKUP_FOLDER, Settings
from memoledger.ledger.store.engines.database import Database, Transaction
from memoledger.ledger.store.engines.migrations import apply_missing
from memoledger.ledger.store.engines.sqlite import Sqlite, scratch
from memoledger.projections.search import VECTOR_TABLES
from memoledger.projections.views import AllViews

from .folder import BEFORE_UPGRADE, SET_ASIDE, BackupFolder, dated_names

_SCHEMA_PREFIX = "set_aside_"


@dataclass(frozen=True)
class Copy:
    name: str
    location: str
    """The whole path, which is for the operator alone."""
    read: Callable[[], AbstractContextManager[Transaction]]


def backup_files(settings: Settings) -> list[Path]:
    """Every automatic backup, also in the default folder after another has been chosen."""
    chosen = [settings.backup_dir] if settings.backup_dir else []
    folders = dict.fromkeys(path.resolve() for path in (settings.data_dir / DEFAULT_BACKUP_FOLDER, *chosen))
    return [file for folder in folders for file in BackupFolder(folder).every_backup()]


def every_copy(settings: Settings, database: Database) -> list[Copy]:
    return [*map(_backup, backup_files(settings)), *_databases(settings, database)]


def set_aside_copies(settings: Settings, database: Database) -> list[Copy]:
    """The copies that no erasure reaches."""
    looked_after: set[str] = set()
    if settings.backup_dir:
        folder = BackupFolder(settings.backup_dir.resolve())
        looked_after = {str(file) for file in (*folder.dated(BEFORE_UPGRADE), *folder.kept_fresh())}
    return [copy for copy in every_copy(settings, database) if copy.location not in looked_after]


def set_sqlite_aside(settings: Settings, now: str) -> str:
    """Move the database's files into a new folder, which can serve as a data folder. Return where that is."""
    folders = (settings.data_dir / name for name in dated_names(SET_ASIDE, now))
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(mode=0o700)
    # The main file goes first. Left behind without its write-ahead log, it would pass for the whole database.
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{settings.sqlite_file}{suffix}")).exists():
            file.rename(folder / file.name)
    return str(folder)


def set_postgres_aside(database: Database, now: str) -> str:
    from memoledger.ledger.store.engines.postgres.schemas import move_to_schema, schemas_named  # It loads the driver.

    taken = schemas_named(database, _SCHEMA_PREFIX)
    names = (name.replace("-", "_") for name in dated_names(SET_ASIDE, now))
    with scratch() as empty:
        apply_missing(empty, Sqlite.engine)
        own_tables = empty.table_names().union(AllViews().table_names, VECTOR_TABLES)
    move_to_schema(database, schema := next(name for name in names if name not in taken), own_tables)
    return _in_schema(database, schema)


def _backup(file: Path) -> Copy:
    @contextmanager
    def read() -> Iterator[Transaction]:
        with file.open("rb") as opened, read_backup(opened) as tables:
            yield tables

    return Copy(file.name, str(file), read)


def _databases(settings: Settings, database: Database) -> Iterator[Copy]:
    for folder in sorted(settings.data_dir.glob(f"{SET_ASIDE}-*")):
        yield Copy(folder.name, str(folder), partial(_read_sqlite, folder / settings.sqlite_file.name))
    if settings.database_url:
        from memoledger.ledger.store.engines.postgres.schemas import read_schema, schemas_named

        if (file := settings.sqlite_file).exists():  # From before a move to PostgreSQL.
            yield Copy(file.name, str(file), partial(_read_sqlite, file))
        for schema in schemas_named(database, _SCHEMA_PREFIX):
            yield Copy(schema, _in_schema(database, schema), partial(read_schema, database, schema))


@contextmanager
def _read_sqlite(file: Path) -> Iterator[Transaction]:
    with closing(Sqlite(file, create=False)) as database, database.snapshot() as snapshot:
        yield snapshot


def _in_schema(database: Database, schema: str) -> str:
    return f"the schema {schema} of {database.location}"
