"""Turning a stored log into rows of the views, a verified batch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ledger.audit.verify import follow_stored_chain, require_head
from ...ledger.domain.event import Event
from ...ledger.domain.memory_events import Changed, MemoryEvent
from ...ledger.domain.memory_state import MemoryState
from ...ledger.progress import Progress
from ...ledger.store.account_table import AccountRow
from ...ledger.store.claims import CLAIMS, claim_row, claims_after
from ...ledger.store.engines.database import Row, Table, Transaction
from ...ledger.store.log import Log, LogEntry
from ...ledger.store.mapper import to_event
from ...ledger.store.record import EMPTY_LOG, Head
from ..views import AllViews

EVENTS_PER_BATCH = 1_000
_CHARS_PER_BATCH = 500_000


@dataclass(frozen=True)
class Batch:
    """The rows for some events: few enough to make or write without holding a save up."""

    head: Head
    memories: set[int]
    rows: list[tuple[Table, list[Row]]]

    def write(self, transaction: Transaction) -> None:
        for table, rows in self.rows:
            transaction.put(table, rows)


def batches(log: Log, views: AllViews, generation: int, head: Head = EMPTY_LOG) -> Iterator[Batch]:
    """The log after `head`. Only the last state of each memory is worked out, since it replaces the others."""
    sql = "SELECT aggregate, max(version) FROM events WHERE account = ? AND seq > ? AND version > 1 GROUP BY aggregate"
    last_versions: dict[str, object] = dict(log.reader.rows(sql, [log.account, head.seq]))
    entries: list[LogEntry] = []
    claims: list[Row] = []
    chars, start = 0, head

    def batch() -> Batch:
        memories = {entry.event.memory for entry in entries if isinstance(entry.event, MemoryEvent)}
        return Batch(head, memories, [*views.rows(generation, entries), (CLAIMS, claims)])

    for record in follow_stored_chain(log, start):
        head, event = record.head, to_event(record)
        claims += [claim_row(log.account, claim, record.seq) for claim in claims_after(event)]
        if not record.redacted:  # Of an erased memory, the views keep only the erasure.
            last_version = last_versions.get(record.aggregate)
            is_superseded = isinstance(last_version, int) and record.version < last_version
            memory = None if is_superseded else _memory_after(log, event)
            entries.append(LogEntry(record.seq, event, memory))
            chars += len(memory.body) if memory else len(record.sealed or b"")
        if head.seq - start.seq == EVENTS_PER_BATCH or chars >= _CHARS_PER_BATCH:
            yield batch()
            entries, claims, chars, start = [], [], 0, head
    if head != start:
        yield batch()


def replay_into(
    transaction: Transaction, views: AllViews, log: Log, account: AccountRow, generation: int, progress: Progress
) -> None:
    """Verify a log that does not change meanwhile, and write all of its rows in one transaction."""
    head = EMPTY_LOG
    for batch in batches(log, views, generation):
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
