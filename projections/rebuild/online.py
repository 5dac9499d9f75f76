"""Rebuilding an account's views while it is in use: fill a new generation, switch, remove the old one."""

from collections.abc import Iterable
from contextlib import suppress

from ...ledger.audit.verify import require_head
from ...ledger.domain.memory import memory_number
from ...ledger.domain.memory_events import Erased
from ...ledger.errors import Refusal
from ...ledger.progress import Progress, silent
from ...ledger.store.engines.database import Database, Transaction
from ...ledger.store.log import Log
from ...ledger.store.record import EMPTY_LOG
from ...ledger.store.tables.accounts import AccountRow, read_account
from ...ledger.store.tables.project_names import mend_project_names
from ..views import AllViews
from .batches import EVENTS_PER_BATCH, Batch, Batches
from .claims import mend_claims
from .generations import locked, make_live, retire_unfinished, sweep
from .proposals import mend_proposals

_WORTH_FORKING = 3 * EVENTS_PER_BATCH


class _GenerationLost(Exception):
    """The generation that was being filled has been retired, or one of its tables was made anew."""


def rebuild(
    database: Database, views: AllViews, account_id: str, progress: Progress = silent, *, may_fork: bool = False
) -> None:
    """Verify the log and rebuild the views. If anything fails, the live views stay as they are.

    It is safe to kill or to run twice at once: each run has its own generation, and the first to finish retires
    the others. With `may_fork`, which a threaded server cannot allow, helper processes prepare a long log.
    """
    before = read_account(database, account_id).generation
    try:
        while not _is_rebuilt(read_account(database, account_id), views, before):
            _make_room(database, views, account_id)
            with suppress(_GenerationLost):
                _Rebuild(database, views, account_id).run(progress, may_fork)
        mend_claims(database, account_id)
        mend_proposals(database, account_id)
    finally:
        sweep(database, views, account_id)
        database.release_room()


def _is_rebuilt(account: AccountRow, views: AllViews, old_generation: int) -> bool:
    return account.generation != old_generation and account.views_version == views.version


def _make_room(database: Database, views: AllViews, account_id: str) -> None:
    """Require disk space for a second copy of the account's views. Runs that were killed may have to give theirs up."""
    share = read_account(database, account_id).seq / max(int(database.value("SELECT sum(seq) FROM accounts")), 1)
    try:
        database.require_room(views.table_names, share)
    except Refusal:
        with locked(database, account_id) as (transaction, _):
            retire_unfinished(transaction, account_id)
        sweep(database, views, account_id)
        database.require_room(views.table_names, share)


class _Rebuild:
    """The filling of one generation."""

    def __init__(self, database: Database, views: AllViews, account_id: str) -> None:
        self._database, self._views, self._account_id = database, views, account_id
        self._generation = views.new_generation()
        self._written = EMPTY_LOG
        self._erased: set[int] = set()
        with locked(database, account_id) as (transaction, account):
            self._seen_seq = account.seq
            sql = "INSERT INTO generations (id, account, retired, position) VALUES (?, ?, FALSE, 0)"
            transaction.run(sql, [self._generation, account_id])

    def run(self, progress: Progress, may_fork: bool) -> None:
        try:
            while not (self._catch_up(progress, may_fork) and self._finish()):
                pass
        except BaseException:
            with locked(self._database, self._account_id) as (transaction, _):
                transaction.run("UPDATE generations SET retired = TRUE WHERE id = ?", [self._generation])
            raise

    def _catch_up(self, progress: Progress, may_fork: bool) -> bool:
        """Write the rest of the log, making the rows without the lock. False means that it must be read again."""
        self._erased.clear()
        rest: Iterable[Batch]
        rest = Batches(Log(self._database, self._account_id), self._views, self._generation, self._written)
        if may_fork and self._seen_seq - self._written.seq > _WORTH_FORKING:
            self._database.close()
            rest = rest.in_parallel(self._seen_seq)
        for batch in rest:
            with locked(self._database, self._account_id) as (transaction, account):
                self._require_generation(transaction)
                self._note_erasures(transaction, account)
                if not self._erased.isdisjoint(batch.memories):
                    return False
                self._write(transaction, batch)
            progress(self._written.seq, self._seen_seq)
        return True

    def _finish(self) -> bool:
        """Under the lock, write one more batch, and make the generation live if that was the last."""
        with locked(self._database, self._account_id) as (transaction, account):
            self._require_generation(transaction)
            rest = Batches(Log(transaction, account.id), self._views, self._generation, self._written)
            if batch := next(iter(rest), None):
                self._write(transaction, batch)
                if batch.head.seq < account.seq:
                    return False
            require_head(account, self._written)
            mend_project_names(transaction, account.id)
            make_live(transaction, self._views, account.id, self._generation)
            # The row that listed the new generation now lists the old one, for the sweep.
            transaction.run("UPDATE generations SET id = ? WHERE id = ?", [account.generation, self._generation])
            retire_unfinished(transaction, account.id)
        return True

    def _write(self, transaction: Transaction, batch: Batch) -> None:
        batch.write(transaction)
        transaction.run("UPDATE generations SET position = ? WHERE id = ?", [batch.head.seq, self._generation])
        self._written = batch.head

    def _require_generation(self, transaction: Transaction) -> None:
        sql = f"SELECT retired, position FROM generations WHERE id = ?{transaction.for_update}"
        if transaction.row(sql, [self._generation]) != (False, self._written.seq):
            raise _GenerationLost

    def _note_erasures(self, transaction: Transaction, account: AccountRow) -> None:
        """Note the memories erased since the last look. A batch that was read before may still hold their text."""
        sql = "SELECT aggregate FROM events WHERE account = ? AND seq > ? AND topic = ?"
        erasures = transaction.rows(sql, [account.id, self._seen_seq, Erased.TOPIC])
        self._erased.update(memory_number(aggregate) for (aggregate,) in erasures)
        self._seen_seq = account.seq
