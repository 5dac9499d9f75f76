"""An event as it is stored, and the hash that chains it to the one before. This format is permanent."""

import hashlib
from dataclasses import dataclass, fields

from .engines.database import Row, Table

GENESIS = "0" * 64


@dataclass(frozen=True)
class Record:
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

    def row(self) -> Row:
        return tuple(vars(self).values())


EVENTS = Table("events", tuple(field.name for field in fields(Record)), 2)


def chain_hash(previous: str, values: Row) -> str:
    """SHA-256 over the previous hash and a record's other fields: each `length:bytes`, or `-` if absent."""
    encoded = [value if value is None or type(value) is bytes else f"{value}".encode() for value in (previous, *values)]
    parts = [b"-" if value is None else b"%d:%b" % (len(value), value) for value in encoded]
    return hashlib.sha256(b"".join(parts)).hexdigest()
