"""Events to records and back: splitting clear from sealed fields, and upcasting old versions."""

from dataclasses import fields
from datetime import datetime
from functools import cache

import orjson
from cryptography.exceptions import InvalidTag

from ..clock import stamp
from ..domain.account import Account
from ..domain.connection import Connection
from ..domain.event import EVENT_TYPES, Actor, Entry, Event
from ..domain.memory import Memory
from ..errors import Damaged, Misconfigured
from .record import Record, chain_hash
from .sealing import event_key, seal, unseal

AGGREGATES = (Account, Connection, Memory)
"""Importing an aggregate registers its topics; a new one joins this list."""


@cache
def clear_fields(topic: str) -> tuple[str, ...]:
    event_type = EVENT_TYPES[topic]
    elsewhere = {field.name for field in fields(Event)}.union(event_type.SEALED)
    return tuple(sorted(field.name for field in fields(event_type) if field.name not in elsewhere))


def to_record(account: str, entry: Entry, previous_hash: str, data_key: bytes | None, request: str | None) -> Record:
    event, actor = entry.event, entry.event.actor
    aggregate, version = event.originator_id, event.originator_version
    values = vars(event)
    details = orjson.dumps({name: values[name] for name in clear_fields(event.TOPIC)}).decode()
    sealed = None
    if event.SEALED:
        assert data_key is not None
        sealed = seal(
            event_key(data_key, version),
            orjson.dumps({name: values[name] for name in event.SEALED}),
            _context(account, aggregate, version, event.TOPIC, details),
        )
    where = (account, entry.seq, aggregate, version)
    what = (event.TOPIC, event.class_version, stamp(event.timestamp))
    stored = (*where, *what, actor.type, actor.id, actor.name, request, details, sealed)
    return Record(*stored, chain_hash(previous_hash, stored))


def to_event(record: Record, key: bytes | None) -> Event:
    """Read a record with its event key. Without one, the sealed fields keep their blank defaults."""
    event_type = EVENT_TYPES.get(record.topic)
    if event_type is None or record.class_version > event_type.class_version:
        raise Misconfigured(
            f"Event {record.seq} ({record.topic!r}, version {record.class_version}) was written by a newer "
            "memoledger. Upgrade to read it."
        )
    try:
        values = orjson.loads(record.details)
        if key is not None and record.sealed is not None:
            context = _context(record.account, record.aggregate, record.version, record.topic, record.details)
            values |= orjson.loads(unseal(key, record.sealed, context))
        for older in range(record.class_version, event_type.class_version):
            getattr(event_type, f"upcast_v{older}_v{older + 1}")(values)
        event_type.revive(values)
        return event_type(
            originator_id=record.aggregate,
            originator_version=record.version,
            timestamp=datetime.fromisoformat(record.time),
            actor=Actor(record.actor_type, record.actor_id, record.actor_name),
            **values,
        )
    except (InvalidTag, ValueError, TypeError, KeyError, AttributeError):
        raise Damaged("Event %(seq)d cannot be read: it or its key was changed.", seq=record.seq) from None


def _context(account: str, aggregate: str, version: int, topic: str, details: str) -> bytes:
    return f"{account}\n{aggregate}\n{version}\n{topic}\n{details}".encode()
