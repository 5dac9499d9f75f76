"""Reading and verifying a backup, by a trial restore without the views."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.store.backup import check_backup, load_backup
from memoledger.ledger.store.engines.database import Transaction
from memoledger.ledger.store.engines.migrations import apply_missing
from memoledger.ledger.store.engines.sqlite import Sqlite, scratch
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import list_accounts

from .rows import require_every_account, row_differences
from .verify import verify_account


@contextmanager
def read_backup(file: IO[bytes], folder: Path | None = None, progress: Progress = silent) -> Iterator[Transaction]:
    """A backup's tables, in a temporary database in `folder`. That takes up to as much room as the file."""
    file.seek(0)
    check_backup(file)
    with scratch(folder) as tables:
        apply_missing(tables, Sqlite.engine)
        load_backup(tables, file, progress)
        yield tables


def verify_backup(file: IO[bytes], folder: Path | None = None, progress: Progress = silent) -> list[User]:
    """Return a backup's accounts, or raise `Damaged` unless every log verifies and agrees with its rows."""
    with read_backup(file, folder, progress) as tables:
        require_every_account(tables)
        accounts = list_accounts(tables)
        for account in accounts:
            try:
                verify_account(tables, account.id, progress=progress)
            except Damaged as damage:
                raise Damaged("%(who)s: %(cause)s", who=account.name, cause=str(damage)) from None
            for difference in row_differences(Log(tables, account.id), account):
                raise Damaged("%(who)s: %(cause)s", who=account.name, cause=f"{difference}, unlike its own log.")
    return accounts
