"""The write path: lock the account, decide, append to the chain, apply the views, commit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, cast

from ..clock import Clock, stamp
from ..domain.content import Content
from ..domain.event import Actor, Aggregate, Attribution, Entry, Event
from ..domain.memory import Memory, memory_aggregate
from ..domain.memory_events import Erased
from ..errors import LimitReached, Unavailable
from ..limits import MEMORIES_PER_ACCOUNT
from .account_table import AccountRow, lock_account
from .claims import CLAIMS, Claim, claim_hash, claim_rows, read_claims
from .engines.database import Database, Row, Table, Transaction
from .log import BATCH, Log, Stored, no_such_memory, resume_memory
from .mapper import to_record
from .record import EVENTS
from .sealing import new_key

DATA_KEYS = Table("data_keys", ("account", "aggregate", "data_key"), 2)


class Views(Protocol):
    """What the ledger needs of the projections."""

    @property
    def version(self) -> str: ...

    def new_generation(self) -> int: ...

    def apply(self, transaction: Transaction, generation: int, entries: Sequence[Entry]) -> None: ...

    def forget(self, transaction: Transaction, account: AccountRow, memory: int) -> None:
        """Delete a memory from every generation of the account's views."""


@dataclass(frozen=True)
class Ledger:
    database: Database
    views: Views
    clock: Clock

    def now(self) -> str:
        return stamp(self.clock())

    def log(self, account_id: str) -> Log:
        return Log(self.database, account_id)

    def require_current_views(self, account: AccountRow) -> None:
        if account.views_version != self.views.version:
            raise Unavailable(
                "This account's views were built by another version of memoledger. Try again in a moment.",
                cause="views of another version: run the same version on every host, then `memoledger rebuild`",
            )

    @contextmanager
    def unit_of_work(self, account_id: str, actor: Actor) -> Iterator["UnitOfWork"]:
        with self.database.transaction() as transaction:
            work = UnitOfWork(self, transaction, lock_account(transaction, account_id), actor)
            yield work
            work.flush()


class UnitOfWork:
    """One transaction on one locked account."""

    def __init__(self, ledger: Ledger, transaction: Transaction, account: AccountRow, actor: Actor) -> None:
        self.transaction = transaction
        self.account = account
        self.log = Log(transaction, account.id)
        # Never earlier than the previous event, so that a time selects a prefix of the log.
        self.attribution = Attribution(actor, max(ledger.clock(), datetime.fromisoformat(account.head_time)))
        self.now = stamp(self.attribution.time)
        self._ledger = ledger
        self._seq = account.seq
        self._hash = account.head_hash
        self._last_memory = account.last_memory
        self._memory_count = account.memory_count
        self._data_keys: dict[str, bytes | None] = {}
        self._entries: list[Entry] = []
        self._event_rows: list[Row] = []
        self._key_rows: list[Row] = []

    def claim_hash(self, content: Content) -> str:
        return claim_hash(self.account.secret, content.scope, content.project_key, content.memory_key)

    def claim(self, content: Content) -> Claim:
        return read_claims(self.transaction, self.account.id, [self.claim_hash(content)])[0]

    def next_memory_number(self) -> int:
        if self._memory_count >= MEMORIES_PER_ACCOUNT:
            raise LimitReached(
                "An account holds at most %(limit)d memories. Revise one, or have some erased.",
                limit=MEMORIES_PER_ACCOUNT,
            )
        self._memory_count += 1
        self._last_memory += 1
        return self._last_memory

    def find_memory(self, number: int) -> Memory | None:
        return self.resume(self.log.last_of(memory_aggregate(number)))

    def resume(self, last: Stored | None) -> Memory | None:
        if last is not None:
            self._data_keys[last.record.aggregate] = last.data_key
        return resume_memory(last)

    def memory(self, number: int) -> Memory:
        memory = self.find_memory(number)
        if memory is None:
            raise no_such_memory(number)
        return memory

    def save(self, aggregate: Aggregate, request: str | None = None) -> None:
        """Append the aggregate's new events. `request` makes the event the receipt of an agent's call."""
        for event in cast(Sequence[Event], aggregate.collect_events()):
            if event.SEALED and event.originator_version == 1:
                self._data_keys[aggregate.id] = new_key()
                self._key_rows.append((self.account.id, aggregate.id, self._data_keys[aggregate.id]))
            if isinstance(event, Erased):
                self._destroy(event)
            self._seq += 1
            entry = Entry(self._seq, event)
            record = to_record(self.account.id, entry, self._hash, self._data_keys.get(aggregate.id), request)
            self._hash = record.hash
            self._entries.append(entry)
            self._event_rows.append(record.row())
        if len(self._entries) >= BATCH:
            self.flush()

    def flush(self) -> None:
        if not self._entries:
            return
        self._ledger.require_current_views(self.account)
        transaction, account = self.transaction, self.account
        transaction.put(EVENTS, self._event_rows)
        transaction.put(DATA_KEYS, self._key_rows)
        transaction.put(CLAIMS, claim_rows(account.id, self._entries))
        self._ledger.views.apply(transaction, account.generation, self._entries)
        transaction.defer(
            "accounts",
            "UPDATE accounts SET seq = ?, head_hash = ?, head_time = ?, last_memory = ?, memory_count = ? WHERE id = ?",
            [self._seq, self._hash, self.now, self._last_memory, self._memory_count, account.id],
        )
        self._entries, self._event_rows, self._key_rows = [], [], []

    def _destroy(self, erased: Erased) -> None:
        self.flush()
        self._memory_count -= 1
        self._ledger.views.forget(self.transaction, self.account, erased.memory)
        self.transaction.run(
            "DELETE FROM data_keys WHERE account = ? AND aggregate = ?", [self.account.id, erased.originator_id]
        )
