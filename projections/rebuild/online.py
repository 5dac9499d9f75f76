"""Rebuilding an account's views while it is in use: fill a new generation, switch, remove the old one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, takewhile

from ...ledger.domain.event import Entry
from ...ledger.domain.memory_events import Changed, Erased
from ...ledger.errors import Damaged
from ...ledger.progress import Progress, silent
from ...ledger.store.account_table import AccountRow, lock_account, read_account
from ...ledger.store.claims import CLAIMS, claim_rows
from ...ledger.store.engines.database import Database, Row, Table, Transaction
from ...ledger.store.log import BATCH, Log, Stored
from ..views import AllViews
from .ahead import map_ahead

_BATCH_BYTES = 2_000_000
_PATIENCE_SECONDS = 120
_ROWS_PER_DELETE = 5_000
_WORTH_FORKING = 2_000


def batches(log: Log, after: int = 0) -> Iterator[list[Stored]]:
    """The log in pieces that are small enough to write without holding a save up."""
    batch: list[Stored] = []
    size = 0
    for stored in log.scan(after=after):
        after += 1
        if stored.record.seq != after:
            raise Damaged("Event %(seq)d is missing from the log. Restore a backup.", seq=after)
        if stored.redacted:
            log.require_erasure(stored.record)
        batch.append(stored)
        size += len(stored.record.sealed or b"")
        if len(batch) == BATCH or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def readable(entries: Iterable[Entry]) -> list[Entry]:
    """Of an erased memory, the views keep only the erasure."""
    return [entry for entry in entries if not isinstance(entry.event, Changed) or entry.event.title]


@dataclass(frozen=True)
class _Prepared:
    """The rows for a batch of events: the slow part, which needs no lock."""

    last_seq: int
    aggregates: set[str]
    rows: list[tuple[Table, list[Row]]]

    def write(self, transaction: Transaction) -> None:
        for table, rows in self.rows:
            transaction.put(table, rows)


def _prepare(views: AllViews, generation: int, batch: list[Stored]) -> _Prepared:
    entries, last = [stored.entry() for stored in batch], batch[-1].record
    rows = [*views.rows(generation, readable(entries)), (CLAIMS, claim_rows(last.account, entries))]
    return _Prepared(last.seq, {stored.record.aggregate for stored in batch}, rows)


def replay_into(
    transaction: Transaction, views: AllViews, log: Log, generation: int, after: int = 0, progress: Progress = silent
) -> None:
    """Apply the rest of a log, within one transaction."""
    total = read_account(log.reader, log.account).seq
    for batch in batches(log, after):
        _prepare(views, generation, batch).write(transaction)
        progress(batch[-1].record.seq, total)


def make_live(transaction: Transaction, views: AllViews, account_id: str, generation: int) -> None:
    sql = "UPDATE accounts SET generation = ?, views_version = ? WHERE id = ?"
    transaction.run(sql, [generation, views.version, account_id])


class _Overtaken(Exception):
    """Another rebuild finished first, so the work is done."""


class _Spoiled(Exception):
    """A table was dropped and made again, with part of this generation in it."""


def rebuild(
    database: Database, views: AllViews, account_id: str, progress: Progress = silent, *, may_fork: bool = False
) -> None:
    """Safe to kill or run twice at once: each run has its own generation, and the first to finish retires the rest.

    With `may_fork`, which a threaded server cannot allow, a long log is prepared by helper processes.
    """
    try:
        _Rebuild(database, views, account_id).run(progress, may_fork)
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

    def run(self, progress: Progress, may_fork: bool) -> None:
        if may_fork and self._head > _WORTH_FORKING:
            self._database.close()
            # Up to a fixed position, so that every helper cuts the same batches.
            head = self._head
            whole = map_ahead(self._prepare, lambda: takewhile(lambda batch: batch[-1].record.seq < head, self._rest()))
            self._write_all(whole, progress)
        while True:
            reached = self._position
            self._write_all(map(self._prepare, self._rest()), progress)
            with self._database.transaction(_PATIENCE_SECONDS) as transaction:
                account = self._lock(transaction)
                if account.seq - self._position <= BATCH or reached == self._position:
                    self._switch(transaction, account)
                    return

    def _rest(self) -> Iterator[list[Stored]]:
        return batches(Log(self._database, self._account_id), self._position)

    def _prepare(self, batch: list[Stored]) -> _Prepared:
        return _prepare(self._views, self._generation, batch)

    def _write_all(self, prepared_batches: Iterator[_Prepared], progress: Progress) -> None:
        for prepared in prepared_batches:
            with self._database.transaction(_PATIENCE_SECONDS) as transaction:
                self._lock(transaction)
                # The batch was read before the lock was taken, so it may hold what has been erased since.
                if not self._erased.isdisjoint(prepared.aggregates):
                    again = chain.from_iterable(batches(Log(transaction, self._account_id), self._position))
                    prepared = self._prepare(list(islice(again, prepared.last_seq - self._position)))
                prepared.write(transaction)
                self._position = prepared.last_seq
                transaction.run("UPDATE generations SET position = ? WHERE id = ?", [self._position, self._generation])
            progress(self._position, self._head)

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
