"""Rebuilding an account's views while it is in use: fill a new generation, switch, remove the old one."""

from collections.abc import Iterable

from memoledger.ledger.audit.verify import require_head
from memoledger.ledger.domain.account_log import EMPTY_LOG, AccountLog
from memoledger.ledger.domain.memory import memory_number
from memoledger.ledger.domain.memory_events import Erased
from memoledger.ledger.errors import Refusal
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.store.engines.database import Database, Transaction
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.ledger.store.tables.project_names import repair_project_names
from memoledger.projections.views import AllViews

from .batches import EVENTS_PER_BATCH, Batch, Batches
from .generations import locked, make_live, move_rows, retire_unfinished, sweep
from .repair import repair_claims, repair_proposals

_WORTH_FORKING = 3 * EVENTS_PER_BATCH


class _GenerationLost(Exception):
    """The generation that was being filled has been retired, or one of its tables was made anew."""


def rebuild(
    database: Database,
    views: AllViews,
    account_id: str,
    progress: Progress = silent,
    *,
    only_outdated: bool = False,
    may_fork: bool = False,
) -> None:
    """Verify the log and rebuild the views. If anything fails, the live views stay as they are.

    It is safe to kill or to run twice at once: each run has its own generation, and the first to finish retires
    the others. `only_outdated` is for an upgrade: the views whose version is the same keep their rows.
    With `may_fork`, which a threaded server cannot allow, helper processes prepare a long log.
    """
    try:
        is_done = only_outdated and read_account(database, account_id).log.views_version == views.version
        while not is_done:
            _make_room(database, views, account_id)
            is_done = _Rebuild(database, views, account_id, only_outdated).run(progress, may_fork)
        repair_claims(database, account_id)
        repair_proposals(database, account_id)
    finally:
        sweep(database, views, account_id)
        database.release_room()


def _make_room(database: Database, views: AllViews, account_id: str) -> None:
    """Require disk space for a second copy of the account's views. Runs that were killed may have to give theirs up."""
    share = read_account(database, account_id).log.seq / max(int(database.value("SELECT sum(seq) FROM accounts")), 1)
    try:
        database.require_room(views.table_names, share)
    except Refusal:
        with locked(database, account_id) as (transaction, _):
            retire_unfinished(transaction, account_id)
        sweep(database, views, account_id)
        database.require_room(views.table_names, share)


class _Rebuild:
    """One attempt to fill a generation and make it live."""

    def __init__(self, database: Database, views: AllViews, account_id: str, only_outdated: bool) -> None:
        self._database, self._views, self._account_id = database, views, account_id
        self._only_outdated = only_outdated
        self._generation = views.new_generation()
        self._written = EMPTY_LOG
        self._erased: set[int] = set()
        with locked(database, account_id) as (transaction, account):
            self._at_start, self._seen_seq = account, account.seq
            # This holds until the switch, since whatever changes the account's versions also ends this generation.
            is_upgrade = only_outdated and account.views_version != views.version
            self._rebuilt = AllViews(views.outdated(account)) if is_upgrade else views
            sql = "INSERT INTO generations (id, account, retired, position) VALUES (?, ?, FALSE, 0)"
            transaction.run(sql, [self._generation, account_id])

    def run(self, progress: Progress, may_fork: bool) -> bool:
        """Return whether the views are now rebuilt, by this run or by one that overtook it."""
        try:
            while not (self._catch_up(progress, may_fork) and self._finish()):
                pass
        except BaseException as error:
            with locked(self._database, self._account_id) as (transaction, account):
                transaction.run("UPDATE generations SET retired = TRUE WHERE id = ?", [self._generation])
            if isinstance(error, _GenerationLost):
                return self._is_done_by_another(account)
            raise
        return True

    def _is_done_by_another(self, account: AccountLog) -> bool:
        before, version = self._at_start, self._views.version
        if account.generation == before.generation or account.views_version != version:
            return False
        # If the views were outdated, the other may have been an upgrade, which keeps rows that this run is to replace.
        return self._only_outdated or before.views_version == version

    def _catch_up(self, progress: Progress, may_fork: bool) -> bool:
        """Write the rest of the log, making the rows without the lock. False means that it must be read again."""
        self._erased.clear()
        rest: Iterable[Batch]
        rest = Batches(Log(self._database, self._account_id), self._rebuilt, self._generation, self._written)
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
            rest = Batches(Log(transaction, account.id), self._rebuilt, self._generation, self._written)
            if batch := next(iter(rest), None):
                self._write(transaction, batch)
                if batch.head.seq < account.seq:
                    return False
            require_head(account, self._written)
            repair_project_names(transaction, account.id)
            for projection in self._views.projections:
                if projection not in self._rebuilt.projections:
                    move_rows(transaction, projection.table, account.generation, self._generation)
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

    def _note_erasures(self, transaction: Transaction, account: AccountLog) -> None:
        """Note the memories erased since the last look. A batch that was read before may still hold their text."""
        sql = "SELECT aggregate FROM events WHERE account = ? AND seq > ? AND topic = ?"
        erasures = transaction.rows(sql, [account.id, self._seen_seq, Erased.TOPIC])
        self._erased.update(memory_number(aggregate) for (aggregate,) in erasures)
        self._seen_seq = account.seq
