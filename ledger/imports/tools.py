"""The JSON of our own export and of other memory tools, each recognised by its fields."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..errors import Invalid
from .decoding import json_values
from .entries import OWN_FORMAT, Entry, Reading, Remark, foreign_entry
from .fields import Fields, plain_name
from .own import own_entry

_LISTS = ("memories", "results", "entities", "relations")


class UnknownFormat(Invalid):
    pass


def read_json(reading: Reading, name: str, text: str) -> None:
    items = list(_items(reading, name, text))
    names = {plain_name(field) for _, item in items[:100] if isinstance(item, dict) for field in item}
    read: Callable[[Reading, str, Fields], Entry | None]
    graph = _Graph()
    if {"memorykey", "scope"} <= names:
        read = partial(own_entry, origin=name)
    elif "observations" in names or "relationtype" in names or "entitytype" in names:
        read = graph.read
    elif "memory" in names:
        read = _mem0
    elif "content" in names and names & {"contenthash", "memorytype", "tags"}:
        read = _memory_service
    elif items:
        raise unknown_format(name)
    for place, item in items:
        try:
            if entry := read(reading, place, Fields(item)):
                reading.add(entry)
        except Invalid as refusal:
            reading.refused.append(Remark(place, refusal))
    for entry in graph.entries():
        reading.add(entry)


def unknown_format(name: str) -> UnknownFormat:
    return UnknownFormat(
        "%(file)s is not an export of memoledger, mem0, mcp-memory-service or the MCP memory server, nor Markdown.",
        file=name,
    )


def _items(reading: Reading, name: str, text: str) -> Iterator[tuple[str, Any]]:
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
    lists = [fields[field] for field in _LISTS if isinstance(fields.get(field), list)]
    if not lists or "observations" in fields:
        return None
    if fields.get("format") == OWN_FORMAT and str(fields.get("version")).strip() not in ("1", "1.0"):
        raise Invalid("%(file)s was exported by a newer memoledger. Upgrade to import it.", file=name)
    if fields.get("hasmore") is True or fields.get("next"):
        reading.warnings.append(Remark(name, Invalid("This is one page of several. Import the others too.")))
    return [item for items in lists for item in items]


def _mem0(reading: Reading, place: str, fields: Fields) -> Entry:
    metadata, body = Fields(fields.get("metadata") or {}), fields.text("memory")
    owners = {"user_id": "userid", "agent_id": "agentid", "run_id": "runid"}
    tags = [*fields.tags("categories"), *metadata.tags("tags"), *metadata.others("title", "kind", "tags")]
    tags += [f"{name}: {fields.text(field)}" for name, field in owners.items() if fields.text(field)]
    provenance = fields.provenance(reading, "mem0", place, tags, metadata.text("kind"))
    identity = f"mem0 {fields.text('id').strip() or body}"
    return foreign_entry(place, identity, metadata.text("title"), body, metadata.text("kind"), provenance)


def _memory_service(reading: Reading, place: str, fields: Fields) -> Entry:
    metadata, body, type_name = Fields(fields.get("metadata") or {}), fields.text("content"), fields.text("memorytype")
    tags = [*fields.tags("tags"), *metadata.others("title")]
    provenance = fields.provenance(reading, "mcp-memory-service", place, tags, type_name)
    identity = f"mms {fields.text('contenthash').strip() or body}"
    return foreign_entry(place, identity, metadata.text("title"), body, type_name, provenance)


class _Graph:
    """The reference MCP memory server: an entity is a memory, and its relations are lines of its text."""

    def __init__(self) -> None:
        self._entities: list[tuple[str, Entry]] = []
        self._relations: dict[str, list[str]] = defaultdict(list)
        self._stand_ins: dict[str, Entry] = {}

    def read(self, reading: Reading, place: str, fields: Fields) -> None:
        is_relation = "relationtype" in fields or fields.text("type").strip().lower() == "relation"
        name, type_name = fields.text("from" if is_relation else "name").strip(), fields.text("entitytype")
        if not name or (is_relation and not fields.text("to").strip()):
            raise Invalid("An entity needs a name, and a relation needs from and to.")
        provenance = fields.provenance(reading, "server-memory", place, [], type_name)
        entry = foreign_entry(
            place, f"entity {name}", name, "\n".join(fields.texts("observations")), type_name, provenance
        )
        if is_relation:
            self._relations[name].append(
                f"- {name} → {fields.text('relationtype').strip()} → {fields.text('to').strip()}"
            )
            self._stand_ins.setdefault(name, entry)
        else:
            self._entities.append((name, entry))

    def entries(self) -> Iterator[Entry]:
        named = dict(self._entities)
        for name, entry in [*self._entities, *(item for item in self._stand_ins.items() if item[0] not in named)]:
            parts = (entry.content.body, "\n".join(self._relations[name]))
            yield replace(entry, content=replace(entry.content, body="\n\n".join(filter(str.strip, parts)) or name))
