"""The log as JSON Lines, one event a line. docs/auditing.md describes the format."""

import base64
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any, get_type_hints

import orjson

from ..domain.event import Entry
from ..errors import Damaged
from ..store.log import Log, Stored
from ..store.mapper import to_event
from ..store.record import Record

LONGEST_LINE = 4_000_000
_TYPES = get_type_hints(Record)


@dataclass(frozen=True)
class Line:
    """A record, with the key to just that record if the reader may have it."""

    record: Record
    key: bytes | None = field(default=None, repr=False)

    def entry(self) -> Entry:
        return Entry(self.record.seq, to_event(self.record, self.key))


def lines_of(log: Log, *, with_content: bool) -> Iterator[Line]:
    for stored in log.scan():
        yield Line(stored.record, stored.key if with_content else None)


def envelope(record: Record) -> dict[str, Any]:
    """All that is in the clear."""
    shown = {**vars(record), "details": orjson.loads(record.details)}
    del shown["sealed"]
    return shown


def content(stored: Stored) -> dict[str, Any] | None:
    """The sealed fields, if there are any and their key still exists."""
    if stored.key is None:
        return None
    event = stored.event()
    opened: dict[str, Any] = orjson.loads(orjson.dumps({name: getattr(event, name) for name in event.SEALED}))
    return opened


def write_lines(lines: Iterable[Line]) -> Iterator[bytes]:
    for line in lines:
        sealed = line.record.sealed
        written = envelope(line.record) | {"sealed": sealed and base64.b64encode(sealed).decode()}
        if line.key:
            written["key"] = line.key.hex()
        yield orjson.dumps(written, option=orjson.OPT_APPEND_NEWLINE)


def read_lines(file: IO[bytes]) -> Iterator[Line]:
    """Strict about every value, and indifferent only to JSON's own white space."""
    texts = (text for text in iter(lambda: file.readline(LONGEST_LINE), b"") if text.strip())
    for position, text in enumerate(texts, start=1):
        try:
            yield _line(json.loads(text.decode("utf-8-sig"), object_pairs_hook=_without_repeats))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise Damaged("Event %(seq)d is not a well-formed event.", seq=position) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) != len(pairs):
        raise ValueError
    return dict(pairs)


def _line(given: dict[str, Any]) -> Line:
    key = None
    if "key" in given:
        key = bytes.fromhex(given["key"])
        if key.hex() != given.pop("key") or given["sealed"] is None:
            raise ValueError
    if (encoded := given["sealed"]) is not None:
        given["sealed"] = base64.b64decode(encoded)
        if base64.b64encode(given["sealed"]).decode() != encoded:
            raise ValueError
    given["details"] = orjson.dumps({**given["details"]}, option=orjson.OPT_SORT_KEYS).decode()
    if any(isinstance(value, bool) or not isinstance(value, _TYPES[name]) for name, value in given.items()):
        raise TypeError
    orjson.dumps({**given, "sealed": None})  # Refuses a lone surrogate.
    return Line(Record(**given), key)
