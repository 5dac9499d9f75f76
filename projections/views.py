"""All projections as one: what the ledger calls inside each event's transaction."""

import secrets
from collections.abc import Sequence

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.store.engines.database import Database, Row, Table, Transaction
from memoledger.ledger.store.log import LogEntry

from .audience import AUDIENCE
from .current import CURRENT
from .history import HISTORY
from .projection import Projection
from .search import VECTOR_TABLES, create_vector_tables, forget_vectors
from .search.projection import SEARCH

PROJECTIONS = (CURRENT, HISTORY, SEARCH, AUDIENCE)


class AllViews:
    """Writes the rows of every projection. An account's `views_version` names the version of each that built it."""

    def __init__(self, projections: Sequence[Projection] = PROJECTIONS) -> None:
        self.projections = projections
        self.table_names = [projection.table.name for projection in projections]
        self.version = " ".join(f"{projection.name}:{projection.version}" for projection in projections)

    def outdated(self, account: AccountLog) -> list[Projection]:
        """The projections whose rows another version built for this account, or none did."""
        built = dict(entry.partition(":")[::2] for entry in account.views_version.split())
        return [projection for projection in self.projections if built.get(projection.name) != projection.version]

    def new_generation(self) -> int:
        """A random id, so that no cache can take a restored database's generation for one that it knew."""
        return secrets.randbits(47)

    def apply(self, transaction: Transaction, generation: int, entries: Sequence[LogEntry]) -> None:
        for table, rows in self.rows(generation, entries):
            transaction.put(table, rows)

    def rows(self, generation: int, entries: Sequence[LogEntry]) -> list[tuple[Table, list[Row]]]:
        return [
            (projection.table, [(generation, *row) for row in projection.rows(entries)])
            for projection in self.projections
        ]

    def forget(self, transaction: Transaction, account: AccountLog, memory: int) -> None:
        """Delete a memory's vectors, and its rows in every generation."""
        others = transaction.rows("SELECT id FROM generations WHERE account = ?", [account.id])
        for (generation,) in [(account.generation,), *others]:
            self.delete(transaction, generation, memory)
        forget_vectors(transaction, account.id, memory)

    def missing_tables(self, transaction: Transaction) -> list[Projection]:
        present = transaction.table_names()
        return [projection for projection in self.projections if projection.table.name not in present]

    def create_tables(self, database: Database) -> None:
        """Create the tables that are missing. A view that is created is then outdated in every account."""
        with database.snapshot() as snapshot:
            lacks_vectors = not snapshot.table_names().issuperset(VECTOR_TABLES)
            if not lacks_vectors and not self.missing_tables(snapshot):
                return
        with database.transaction(wait=600) as transaction:
            transaction.lock_installation()
            if lacks_vectors:
                create_vector_tables(transaction)
            for projection in self.missing_tables(transaction):
                projection.create(transaction)
                # Of two entries for one projection, the later counts. Every host now refuses to use the views.
                transaction.run("UPDATE accounts SET views_version = views_version || ?", [f" {projection.name}:empty"])
                transaction.run("UPDATE generations SET position = -1")  # Running rebuilds start again.

    def delete(self, transaction: Transaction, generation: int, memory: int) -> None:
        for projection in self.projections:
            sql = f"DELETE FROM {projection.table.name} WHERE generation = ? AND id = ?"
            transaction.run(sql, [generation, memory])
