"""Restoring a backup: load, verify and rebuild, in one transaction."""

from typing import IO

from ...ledger.progress import Progress
from ...ledger.store.backup import load_backup
from ...ledger.store.engines.database import Database
from ...ledger.store.log import Log
from ...ledger.store.tables.accounts import AccountRow, list_accounts
from ...ledger.store.tables.project_names import mend_project_names
from ..views import AllViews
from .batches import replay_into
from .generations import make_live


def restore(database: Database, views: AllViews, file: IO[bytes], progress: Progress) -> list[AccountRow]:
    with database.transaction() as transaction:
        load_backup(transaction, file, progress)
        accounts = list_accounts(transaction)
        for account in accounts:
            generation = views.new_generation()
            replay_into(transaction, views, Log(transaction, account.id), account, generation, progress)
            mend_project_names(transaction, account.id)
            make_live(transaction, views, account.id, generation)
    database.mark_as_scrubbed()
    return accounts
