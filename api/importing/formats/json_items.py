"""The items of a JSON file, whichever way a tool wraps its list of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from memoledger.api.importing.entries import OWN_FORMAT, ImportEntry, Reading, Remark
from memoledger.ledger.errors import Invalid

from .fields import Fields, plain_name
from .json_text import json_values

_LISTS = ("memories", "results", "entities", "relations", "relationships", "observations", "data")


@dataclass(frozen=True)
class JsonFile:
    name: str
    items: list[tuple[str, Any]]
    """Each with its place."""

    @cached_property
    def sample(self) -> list[dict[str, Any]]:
        """The first items, by which a format is recognised."""
        return [item for _, item in self.items[:100] if isinstance(item, dict)]

    @cached_property
    def field_names(self) -> set[str]:
        return {plain_name(field) for item in self.sample for field in item}

    def read_each(self, reading: Reading, read: Callable[[Reading, str, Fields], ImportEntry | None]) -> None:
        """Add the entry that `read` makes of each item. A fault refuses only that item."""
        for place, item in self.items:
            try:
                if entry := read(reading, place, Fields(item)):
                    reading.add(entry)
            except Invalid as refusal:
                reading.refused.append(Remark(place, refusal))


def read_items(reading: Reading, name: str, text: str) -> Iterator[tuple[str, Any]]:
    """Each entry with its place: `file:line` in JSON Lines, `file #number` in a list."""
    count = 0
    for line, value in json_values(name, text):
        listed = (
            _listed(reading, name, value) if isinstance(value, dict) else value if isinstance(value, list) else None
        )
        reading.require_room(count + (1 if listed is None else len(listed)))
        for item in [value] if listed is None else listed:
            count += 1
            yield f"{name}:{line}" if listed is None else f"{name} #{count}", item


def _listed(reading: Reading, name: str, document: dict[str, Any]) -> list[Any] | None:
    fields = {plain_name(field): value for field, value in document.items()}
    has_sessions = {"sessions", "observations"} <= fields.keys() and "name" not in fields
    if not (has_sessions or fields.keys() & {"entities", "memories", "results"}):
        if fields.keys() & {"observations", "memory", "content", "entitytype", "relationtype"}:
            return None
        if isinstance(fields.get("data"), dict):
            return _listed(reading, name, fields["data"])
    elif {"name", "observations"} <= fields.keys() or "memory" in fields:
        return None
    if isinstance(entities := fields.get("entities"), dict):
        fields["entities"] = [
            {"name": key, **item} if isinstance(item, dict) else item for key, item in entities.items()
        ]
    lists = [fields[field] for field in _LISTS if isinstance(fields.get(field), list)]
    if not (lists or has_sessions):
        return None
    for field, value in document.items():
        if isinstance(value, list) and value and plain_name(field) not in _LISTS:
            reading.warnings.append(Remark(name, Invalid("Its list %(text)r is left out.", text=field[:40])))
    if fields.get("format") == OWN_FORMAT and str(fields.get("version")).strip() not in ("1", "1.0"):
        raise Invalid("%(file)s was exported by a newer memoledger. Upgrade to import it.", file=name)
    if fields.get("hasmore") is True or fields.get("next"):
        reading.warnings.append(Remark(name, Invalid("This is one page of several. Import the others too.")))
    return [item for items in lists for item in items]
