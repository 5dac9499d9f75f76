"""The recorder through which `eventsourcing` reads and appends one account's events."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder

from memoledger.ledger.domain.account_log import EMPTY_LOG, Head
from memoledger.ledger.domain.event import Event, FirstEvent
from memoledger.ledger.domain.memory import MOST_EVENTS_PER_LOAD
from memoledger.ledger.domain.memory_events import DELTA, Erased
from memoledger.ledger.domain.proposal import ProposalErased
from memoledger.ledger.errors import Damaged
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.sealing import new_key

from .engines.database import Reader, Row, Transaction
from .record import DATA_KEYS, EVENTS, SELECT_RECORDS, Record, record_from

ERASURE_TOPICS = (Erased.TOPIC, ProposalErased.TOPIC)


def require_erasure(reader: Reader, record: Record) -> None:
    """Refuse a record whose data key is gone, unless its memory or proposal was erased."""
    sql = "SELECT topic FROM events WHERE account = ? AND aggregate = ? ORDER BY version DESC LIMIT 1"
    if reader.value(sql, [record.account, record.aggregate]) not in ERASURE_TOPICS:
        raise Damaged(
            "Event %(seq)d: the data key of %(aggregate)s is missing, although nothing erased it. "
            "See `memoledger doctor`.",
            seq=record.seq,
            aggregate=record.aggregate,
        )


class AggregateErased(Exception):
    """An event was asked for whose memory has been erased."""


class Recorder(AggregateRecorder):
    """Reads an aggregate's records, and appends new ones to the account's chain.

    To append, the reader must be a transaction that holds the account's lock, and `head` must be the account's.
    New rows wait until `flush`, or until a read could notice that they are missing.
    """

    def __init__(self, reader: Reader, account: str, head: Head = EMPTY_LOG) -> None:
        self.account = account
        self.head = head
        self._reader = reader
        self._data_keys: dict[str, bytes] = {}
        self._latest: dict[str, Record] = {}
        self._new_events: list[Row] = []
        self._new_keys: list[Row] = []

    def insert_events(self, stored_events: Sequence[Record], **kwargs: Any) -> None:  # type: ignore[override]
        """A `request` argument makes the events the receipt of an agent's call."""
        for unchained in stored_events:
            record = unchained._replace(seq=self.head.seq + 1, request=kwargs.get("request"))
            self.head = Head(record.seq, record.hash_after(self.head.hash))
            self._new_events.append((*record.hashed_values(), self.head.hash))
            self._latest.pop(record.aggregate, None)

    def select_events(  # type: ignore[override]
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[Record]:
        aggregate, after = str(originator_id), gt or 0
        latest = self._latest.get(aggregate)
        if after == lte or (latest and after == latest.version):
            return []
        condition = "aggregate = ? AND version > ? AND version <= ? ORDER BY version"
        records = self._select(condition, aggregate, after, LARGEST_INTEGER if lte is None else lte)
        for version, record in enumerate(records, start=after + 1):
            if record.version != version:
                raise missing_event(aggregate, version)
        return (records[::-1] if desc else records)[:limit]

    def select_whole_state(self, aggregate: str, lte: int | None) -> list[Record]:
        """A memory's last record up to a version that is not a delta."""
        latest = self._latest.get(aggregate)
        if latest and lte is None and not latest.topic.endswith(DELTA):
            return [latest]
        condition = "aggregate = ? AND version <= ? AND topic NOT LIKE ? ORDER BY version DESC LIMIT 1"
        return self._select(condition, aggregate, LARGEST_INTEGER if lte is None else lte, f"%{DELTA}")

    def is_recent(self, aggregate: str, version: int, record_hash: str) -> bool:
        """Whether the log holds this record, and it is known to be among the aggregate's last few."""
        latest = self._latest.get(aggregate)
        if latest is None or not 0 <= latest.version - version < MOST_EVENTS_PER_LOAD:
            return False
        found = (
            [latest] if latest.version == version else self._select("aggregate = ? AND version = ?", aggregate, version)
        )
        return [record.hash for record in found] == [record_hash]

    def remember_latest(self, row: Row) -> None:
        """Keep an aggregate's last row, read under the lock with other things, so that loading need not read it."""
        record = self._record_from(row)
        self._latest[record.aggregate] = record

    def data_key_of(self, event: Event) -> bytes:
        """The key of an aggregate that was loaded here, or a new key for a new aggregate."""
        aggregate = event.originator_id
        if isinstance(event, FirstEvent):
            self._data_keys[aggregate] = new_key()
            self._new_keys.append((self.account, aggregate, self._data_keys[aggregate]))
        return self._data_keys[aggregate]

    def destroy_data_key(self, aggregate: str) -> None:
        self.flush()
        self._data_keys.pop(aggregate, None)
        self._transaction.run("DELETE FROM data_keys WHERE account = ? AND aggregate = ?", [self.account, aggregate])

    def flush(self) -> None:
        if self._new_events:
            self._transaction.put(EVENTS, self._new_events)
            self._transaction.put(DATA_KEYS, self._new_keys)
            self._new_events, self._new_keys = [], []

    @property
    def _transaction(self) -> Transaction:
        assert isinstance(self._reader, Transaction)
        return self._reader

    def _select(self, condition: str, *parameters: object) -> list[Record]:
        self.flush()
        rows = self._reader.rows(SELECT_RECORDS + condition, [self.account, *parameters])
        return [self._record_from(row) for row in rows]

    def _record_from(self, row: Row) -> Record:
        record = record_from(row)
        if record.redacted:
            require_erasure(self._reader, record)
            raise AggregateErased
        if record.key is not None:
            self._data_keys[record.aggregate] = row[-1]
        return record


def missing_event(aggregate: str, version: int) -> Damaged:
    return Damaged(
        "Version %(version)d of %(aggregate)s is missing from the log. See `memoledger doctor`.",
        version=version,
        aggregate=aggregate,
    )
