"""The log as JSON Lines, one event a line. docs/auditing.md describes the format."""

import base64
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO, Any, get_type_hints

import orjson

from memoledger.ledger.domain.memory_events import Changed
from memoledger.ledger.errors import Damaged
from memoledger.ledger.limits import LONGEST_LINE_BYTES
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.mapper import stored_fields, to_event
from memoledger.ledger.store.record import EVENTS, Record

_TYPES = get_type_hints(Record)


def envelope(record: Record) -> dict[str, Any]:
    """The columns of a record that are in the clear."""
    shown = {name: getattr(record, name) for name in EVENTS.columns if name != "sealed"}
    return shown | {"details": _details(record.details)}


def _details(stored: str) -> object:
    """The object; or the text as it is stored, if the ledger would not have written that. Verifying names it."""
    with suppress(ValueError, TypeError):
        details = orjson.loads(stored)
        if isinstance(details, dict) and _canonical(details) == stored:
            return details
    return stored


def _canonical(details: dict[str, Any]) -> str:
    return orjson.dumps(details, option=orjson.OPT_SORT_KEYS).decode()


def content(record: Record) -> dict[str, Any] | None:
    """The sealed fields as JSON, if there are any and the record has its key."""
    if record.key is None:
        return None
    event = to_event(record)  # First, since it is what refuses an unknown topic.
    names = stored_fields(record.topic)
    return _as_json(names.values(event, names.sealed))


def whole_content(log: Log, record: Record) -> dict[str, Any] | None:
    """`content`, and for a delta also the fields that it leaves out, so that every memory event has a `body`."""
    sealed = content(record)
    if sealed is None or not isinstance(event := to_event(record), Changed) or not event.is_delta:
        return sealed
    state = log.version(event.memory, record.version)
    return sealed | _as_json({"body": state.body, "provenance": state.provenance})


def _as_json(fields: dict[str, object]) -> dict[str, Any]:
    converted: dict[str, Any] = orjson.loads(orjson.dumps(fields, default=tuple))
    return converted


def write_lines(records: Iterable[Record], *, with_keys: bool) -> Iterator[bytes]:
    for record in records:
        written = envelope(record) | {
            "sealed": None if record.sealed is None else base64.b64encode(record.sealed).decode()
        }
        if with_keys and record.key:
            written["key"] = record.key.hex()
        yield orjson.dumps(written, option=orjson.OPT_APPEND_NEWLINE)


def read_lines(file: IO[bytes]) -> Iterator[Record]:
    """The records in a log export. Any value that is not as it was written is refused; white space may differ."""
    texts = (text for text in iter(lambda: file.readline(LONGEST_LINE_BYTES), b"") if text.strip())
    for position, text in enumerate(texts, start=1):
        try:
            yield _record(json.loads(text.decode("utf-8-sig"), object_pairs_hook=_without_repeats))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise Damaged("Event %(seq)d is not a well-formed event.", seq=position) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) != len(pairs):
        raise ValueError
    return dict(pairs)


def _record(given: dict[str, Any]) -> Record:
    key = None
    if "key" in given:
        key = bytes.fromhex(given["key"])
        if key.hex() != given.pop("key") or given["sealed"] is None:
            raise ValueError
    if (encoded := given["sealed"]) is not None:
        given["sealed"] = base64.b64decode(encoded)
        if base64.b64encode(given["sealed"]).decode() != encoded:
            raise ValueError
    given["details"] = _canonical({**given["details"]})
    if any(isinstance(value, bool) or not isinstance(value, _TYPES[name]) for name, value in given.items()):
        raise TypeError
    orjson.dumps({**given, "sealed": None})  # Refuses a lone surrogate.
    return Record(**given, key=key)
