"""Restoring a backup: load, verify and rebuild, in one transaction."""

from typing import IO

from ..ledger.audit.verify import verify_account
from ..ledger.backup import load_backup
from ..ledger.directory import AccountRow, list_accounts
from ..ledger.log import Log
from ..ledger.progress import Progress
from ..ledger.storage.database import Database
from .rebuild import make_live, replay_into
from .views import AllViews


def restore(database: Database, views: AllViews, file: IO[bytes], progress: Progress) -> list[AccountRow]:
    with database.transaction() as transaction:
        load_backup(transaction, file, progress)
        accounts = list_accounts(transaction)
        for account in accounts:
            verify_account(transaction, account.id, progress=progress)
            generation = views.new_generation()
            replay_into(transaction, views, Log(transaction, account.id), generation, progress=progress)
            make_live(transaction, views, account.id, generation)
    return accounts
