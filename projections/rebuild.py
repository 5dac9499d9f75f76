"""Rebuilding an account's views while it is in use: fill a new generation, switch, remove the old one."""

from collections.abc import Iterable, Iterator

from ..ledger.claims import write_claims
from ..ledger.directory import AccountRow, lock_account, read_account
from ..ledger.errors import Damaged
from ..ledger.event import Entry
from ..ledger.log import BATCH, Log
from ..ledger.memory_events import Changed, Erased
from ..ledger.progress import Progress, silent
from ..ledger.storage.database import Database, Transaction
from .views import AllViews

_BATCH_BYTES = 2_000_000
_PATIENCE_SECONDS = 120
_ROWS_PER_DELETE = 2_000


def batches(log: Log, after: int = 0) -> Iterator[list[Entry]]:
    """The log in pieces that are small enough to write without holding a save up."""
    batch: list[Entry] = []
    size = 0
    for stored in log.scan(after=after):
        after += 1
        if stored.record.seq != after:
            raise Damaged("Event %(seq)d is missing from the log. Restore a backup.", seq=after)
        if stored.redacted:
            log.require_erasure(stored.record)
        batch.append(stored.entry())
        size += len(stored.record.sealed or b"")
        if len(batch) == BATCH or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def readable(entries: Iterable[Entry], erased: frozenset[str] = frozenset()) -> list[Entry]:
    """Of an erased memory, the views keep only the erasure."""
    return [
        entry
        for entry in entries
        if not isinstance(entry.event, Changed) or (entry.event.title and entry.event.originator_id not in erased)
    ]


def replay_into(
    transaction: Transaction, views: AllViews, log: Log, generation: int, after: int = 0, progress: Progress = silent
) -> None:
    """Apply the rest of a log, within one transaction."""
    total = read_account(log.reader, log.account).seq
    for batch in batches(log, after):
        views.apply(transaction, generation, readable(batch))
        write_claims(transaction, log.account, batch)
        progress(batch[-1].seq, total)


def make_live(transaction: Transaction, views: AllViews, account_id: str, generation: int) -> None:
    sql = "UPDATE accounts SET generation = ?, views_version = ? WHERE id = ?"
    transaction.run(sql, [generation, views.version, account_id])


class _Overtaken(Exception):
    """Another rebuild finished first, so the work is done."""


class _Spoiled(Exception):
    """A table was dropped and made again, with part of this generation in it."""


def rebuild(database: Database, views: AllViews, account_id: str, progress: Progress = silent) -> None:
    """Safe to kill or run twice at once: each run has its own generation, and the first to finish retires the rest."""
    try:
        _Rebuild(database, views, account_id).run(progress)
    except _Overtaken:
        pass
    except _Spoiled:
        rebuild(database, views, account_id, progress)
    _sweep(database, views, account_id)


class _Rebuild:
    def __init__(self, database: Database, views: AllViews, account_id: str) -> None:
        self._database, self._views, self._account_id = database, views, account_id
        self._generation = views.new_generation()
        self._position = 0
        self._erased: frozenset[str] = frozenset()
        with database.transaction(_PATIENCE_SECONDS) as transaction:
            self._head = lock_account(transaction, account_id).seq
            transaction.run("INSERT INTO generations VALUES (?, ?, FALSE, 0)", [self._generation, account_id])

    def run(self, progress: Progress) -> None:
        while True:
            reached = self._position
            for batch in batches(Log(self._database, self._account_id), self._position):
                self._write(batch)
                progress(self._position, self._head)
            with self._database.transaction(_PATIENCE_SECONDS) as transaction:
                account = self._lock(transaction)
                if account.seq - self._position <= BATCH or reached == self._position:
                    self._switch(transaction, account)
                    return

    def _write(self, batch: list[Entry]) -> None:
        rows = self._views.rows(self._generation, readable(batch))  # The slow part needs no lock.
        with self._database.transaction(_PATIENCE_SECONDS) as transaction:
            self._lock(transaction)
            # The batch was read before the lock was taken, so it may hold what has been erased since.
            if not self._erased.isdisjoint(entry.event.originator_id for entry in batch):
                rows = self._views.rows(self._generation, readable(batch, self._erased))
            for table, values in rows:
                transaction.put(table, values)
            write_claims(transaction, self._account_id, batch)
            self._position = batch[-1].seq
            transaction.run("UPDATE generations SET position = ? WHERE id = ?", [self._position, self._generation])

    def _lock(self, transaction: Transaction) -> AccountRow:
        account = lock_account(transaction, self._account_id)
        sql = f"SELECT retired, position FROM generations WHERE id = ?{transaction.for_update}"
        retired, position = transaction.row(sql, [self._generation]) or (True, 0)
        if retired:
            raise _Overtaken
        if position != self._position:
            raise _Spoiled
        erasures = transaction.rows(
            "SELECT aggregate FROM events WHERE account = ? AND seq > ? AND topic = ?",
            [account.id, self._head, Erased.TOPIC],
        )
        self._erased |= {aggregate for (aggregate,) in erasures}
        self._head = account.seq
        return account

    def _switch(self, transaction: Transaction, account: AccountRow) -> None:
        log = Log(transaction, account.id)
        if log.hash_at(account.seq) != account.head_hash:
            raise Damaged("Event %(seq)d is missing from the log. Restore a backup.", seq=account.seq)
        replay_into(transaction, self._views, log, self._generation, self._position)
        make_live(transaction, self._views, account.id, self._generation)
        transaction.run("UPDATE generations SET id = ? WHERE id = ?", [account.generation, self._generation])
        transaction.run("UPDATE generations SET retired = TRUE WHERE account = ?", [account.id])


def _sweep(database: Database, views: AllViews, account_id: str) -> None:
    """Delete retired generations, a little at a time."""
    for (generation,) in database.rows("SELECT id FROM generations WHERE account = ? AND retired", [account_id]):
        for table in (projection.table for projection in views.projections):
            key = table.columns[1]
            first_rows = f"SELECT {key} FROM {table.name} WHERE generation = ? ORDER BY {key} LIMIT {_ROWS_PER_DELETE}"
            while (last := database.value(f"SELECT max({key}) FROM ({first_rows}) chunk", [generation])) is not None:
                with database.transaction(_PATIENCE_SECONDS) as transaction:
                    lock_account(transaction, account_id)
                    transaction.run(f"DELETE FROM {table.name} WHERE generation = ? AND {key} <= ?", [generation, last])
        with database.transaction(_PATIENCE_SECONDS) as transaction:
            transaction.run("DELETE FROM generations WHERE id = ?", [generation])
