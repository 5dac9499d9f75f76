"""Turning a stored log into rows of the views, a verified batch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from memoledger.ledger.audit.verify import follow_stored_chain, require_head
from memoledger.ledger.domain.account_log import EMPTY_LOG, AccountLog, Head
from memoledger.ledger.domain.event import Event
from memoledger.ledger.domain.memory_events import Changed, MemoryEvent
from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.progress import Progress
from memoledger.ledger.store.engines.database import Row, Table, Transaction
from memoledger.ledger.store.log import Log, LogEntry
from memoledger.ledger.store.mapper import to_event
from memoledger.ledger.store.record import Record
from memoledger.ledger.store.tables.claims import CLAIMS, claim_row, claims_after
from memoledger.ledger.store.tables.proposals import PROPOSALS, proposal_rows_after
from memoledger.projections.views import AllViews

from .ahead import map_ahead

EVENTS_PER_BATCH = 1_000
_CHARS_PER_BATCH = 1_000_000


@dataclass(frozen=True)
class Batch:
    """The rows for the events after `start` up to `head`: few enough to make or write without holding a save up."""

    start: Head
    head: Head
    memories: set[int]
    rows: list[tuple[Table, list[Row]]]

    def write(self, transaction: Transaction) -> None:
        for table, rows in self.rows:
            transaction.put(table, rows)


class Batches:
    """The log after `start`. Only the last state of each memory is worked out, since it replaces the others."""

    def __init__(self, log: Log, views: AllViews, generation: int, start: Head = EMPTY_LOG) -> None:
        self._log, self._views, self._generation, self._start = log, views, generation, start
        found = log.reader.rows(
            "SELECT aggregate, max(version) FROM events WHERE account = ? AND seq > ? AND version BETWEEN 2 AND ? "
            "GROUP BY aggregate",
            [log.account, start.seq, LARGEST_INTEGER],
        )
        self._last_versions: dict[str, int] = dict(found)

    def __iter__(self) -> Iterator[Batch]:
        return self._between(self._start, LARGEST_INTEGER)

    def in_parallel(self, last_seq: int) -> Iterator[Batch]:
        """Like iterating, but helper processes make batches for the events up to `last_seq`. See `map_ahead`."""
        head = self._start
        for batch in map_ahead(self._first_after, range(head.seq, last_seq - EVENTS_PER_BATCH, EVENTS_PER_BATCH)):
            if batch is None:
                break
            for between in self._between(head, batch.start.seq):  # Where long texts have cut a helper's batch short.
                head = between.head
                yield between
            if batch.start != head:
                break
            head = batch.head
            yield batch
        yield from self._between(head, LARGEST_INTEGER)

    def _first_after(self, seq: int) -> Batch | None:
        start = Head(seq, self._log.hash_at(seq) or "") if seq else EMPTY_LOG
        return next(self._between(start, LARGEST_INTEGER), None)

    def _between(self, start: Head, last_seq: int) -> Iterator[Batch]:
        records = follow_stored_chain(self._log, start)
        while start.seq < last_seq:
            batch = self._batch(start, islice(records, min(EVENTS_PER_BATCH, last_seq - start.seq)))
            if batch.head == start:
                return
            yield batch
            start = batch.head

    def _batch(self, start: Head, records: Iterator[Record]) -> Batch:
        """Take records until they end, or their text fills a batch."""
        entries: list[LogEntry] = []
        claims: list[Row] = []
        proposals: list[Row] = []
        head, chars = start, 0
        for record in records:
            head, event = record.head, to_event(record)
            claims += [claim_row(record.account, claim, record.seq) for claim in claims_after(event)]
            proposals += proposal_rows_after(record.account, event, record.seq)
            if record.redacted:
                continue  # Of an erased memory, the views keep only the erasure.
            is_last = record.version >= self._last_versions.get(record.aggregate, 0)
            memory = _memory_after(self._log, event) if is_last else None
            entries.append(LogEntry(record.seq, event, memory))
            chars += len(memory.body) if memory else len(record.sealed or b"")
            if chars >= _CHARS_PER_BATCH:
                break
        memories = {entry.event.memory for entry in entries if isinstance(entry.event, MemoryEvent)}
        rows = [*self._views.rows(self._generation, entries), (CLAIMS, claims), (PROPOSALS, proposals)]
        return Batch(start, head, memories, rows)


def replay_into(
    transaction: Transaction, views: AllViews, log: Log, account: AccountLog, generation: int, progress: Progress
) -> None:
    """Verify a log that does not change meanwhile, and write all of its rows in one transaction."""
    head = EMPTY_LOG
    for batch in Batches(log, views, generation):
        batch.write(transaction)
        head = batch.head
        progress(head.seq, account.seq)
    require_head(account, head)


def _memory_after(log: Log, event: Event) -> MemoryState | None:
    if not isinstance(event, Changed):
        return None
    if not event.is_delta:
        return event.state_after(None)
    memory = log.aggregates.find_memory(event.memory, event.originator_version)
    return memory.state if memory else None  # It may have been erased since its event was read.
