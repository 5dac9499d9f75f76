"""An event as it is stored and exported, and the hash that chains it to the one before. This format is permanent."""

import hashlib
from typing import Any, NamedTuple

from memoledger.ledger.domain.account_log import Head
from memoledger.ledger.sealing import event_key

from .engines.database import Row, Table

EVENTS = Table(
    "events",
    (
        *("account", "seq", "aggregate", "version", "topic", "class_version", "time"),
        *("actor_type", "actor_id", "actor_name", "request", "details", "sealed", "hash"),
    ),
    2,
)
DATA_KEYS = Table("data_keys", ("account", "aggregate", "data_key"), 2)

RECORD_COLUMNS = ", ".join(f"events.{column}" for column in EVENTS.columns) + (
    ", (SELECT data_key FROM data_keys WHERE data_keys.account = events.account "
    "AND data_keys.aggregate = events.aggregate)"
)
"""What `record_from` reads: an event's row, then its aggregate's data key if that still exists."""
SELECT_RECORDS = f"SELECT {RECORD_COLUMNS} FROM events WHERE account = ? AND "


class Record(NamedTuple):
    """The columns of `EVENTS`, in their order, and the key that opens the event."""

    account: str
    seq: int
    aggregate: str
    version: int
    topic: str
    class_version: int
    time: str
    actor_type: str
    actor_id: str
    actor_name: str
    request: str | None
    details: str
    """The fields in the clear, as compact JSON with sorted keys."""
    sealed: bytes | None
    hash: str
    key: bytes | None = None
    """Opens `sealed` of this one record, if the reader may. It is not stored with it."""

    def __repr__(self) -> str:
        return f"<Record {self.seq} {self.topic}>"

    @property
    def head(self) -> Head:
        return Head(self.seq, self.hash)

    @property
    def redacted(self) -> bool:
        return self.sealed is not None and self.key is None

    def hashed_values(self) -> Row:
        """The columns of `EVENTS` but the last, which is their hash."""
        return (
            *(self.account, self.seq, self.aggregate, self.version, self.topic, self.class_version, self.time),
            *(self.actor_type, self.actor_id, self.actor_name, self.request, self.details, self.sealed),
        )

    def hash_after(self, previous: str) -> str:
        """SHA-256 over the previous hash and the hashed values: each `length:bytes`, or `-` if absent."""
        values = (previous, *self.hashed_values())
        encoded = [value if value is None or type(value) is bytes else f"{value}".encode() for value in values]
        parts = [b"-" if value is None else b"%d:%b" % (len(value), value) for value in encoded]
        return hashlib.sha256(b"".join(parts)).hexdigest()


def record_from(row: Row) -> Record:
    """The record in a row of `RECORD_COLUMNS`."""
    if tuple(map(type, row)) not in _USUAL_TYPES:
        row = tuple(map(_as_type, row, _TYPES))
    *columns, data_key = row
    version, sealed = row[_VERSION], row[_SEALED]
    key = None if data_key is None or sealed is None else event_key(data_key, version)
    return Record._make((*columns, key))


_VERSION, _SEALED = EVENTS.columns.index("version"), EVENTS.columns.index("sealed")
_TYPES = (str, int, str, int, str, int, str, str, str, str, str, str, bytes, str, bytes)
_USUAL_TYPES = {
    (*_TYPES[:10], request, str, sealed, str, data_key)
    for request in (str, type(None))
    for sealed in (bytes, type(None))
    for data_key in (bytes, type(None))
}


def _as_type(value: object, wanted: type) -> Any:
    """A stand-in for a value of the wrong type, which SQLite allows in any column.

    A damaged row can then be shown and exported like any other, and it fails verification.
    """
    if value is None or type(value) is wanted:
        return value
    return 0 if wanted is int else ascii(value) if wanted is str else ascii(value).encode()
