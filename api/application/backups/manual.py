"""A backup to a file that the operator names."""

from dataclasses import dataclass
from typing import IO

from memoledger.ledger.clock import stamp, system_clock
from memoledger.ledger.progress import Progress
from memoledger.ledger.store.backup import write_backup
from memoledger.ledger.store.engines.database import Database
from memoledger.projections.search import VECTOR_TABLES
from memoledger.projections.views import AllViews


@dataclass(frozen=True)
class ManualBackup:
    database: Database

    def damage(self) -> str | None:
        """A backup reads its tables through their indexes, so a damaged one could drop rows from it unnoticed."""
        with self.database.snapshot() as snapshot:
            tables = snapshot.table_names().difference(AllViews().table_names, VECTOR_TABLES)
        problems = self.database.check_integrity(sorted(tables)).problems
        return f"The database is damaged: {problems[0]}." if problems else None

    def write(self, file: IO[bytes], progress: Progress) -> None:
        with self.database.snapshot() as snapshot:
            file.writelines(write_backup(snapshot, stamp(system_clock()), progress))
