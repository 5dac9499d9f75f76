"""The JSON of our own export and of other memory tools, each recognised by its fields."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ...errors import Invalid
from ..entries import OWN_FORMAT, Entry, Reading, Remark, foreign_entry
from .fields import CREATED, UPDATED, VECTORS, Fields, plain_name, with_fitting_tags
from .graphs import Graph, is_relation
from .json_text import json_values
from .own import own_entry

_LISTS = ("memories", "results", "entities", "relations", "relationships", "observations", "data")
_NOT_TAGS = (*CREATED, *UPDATED, *VECTORS)
_MEM0_PAGE_SIZES = (20, 100)
"""What `get_all()` and `mem0 list` return unless they are asked for more."""


class UnknownFormat(Invalid):
    pass


def read_json(reading: Reading, name: str, text: str) -> None:
    items = list(_items(reading, name, text))
    names = {plain_name(field) for _, item in items[:100] if isinstance(item, dict) for field in item}
    read: Callable[[Reading, str, Fields], Entry | None]
    graph = Graph("server-memory", "entity")
    if {"memorykey", "scope"} <= names:
        read = partial(own_entry, origin=name)
    elif names & {"observations", "relationtype", "entitytype"} or _has_graph_lines(items):
        read = graph.read
    elif "memory" in names or {"source", "relationship"} <= names:
        graph = Graph("mem0", "mem0 entity")
        read = partial(_mem0, graph=graph)
        count = sum(isinstance(item, dict) and "memory" in item for _, item in items)
        if count in _MEM0_PAGE_SIZES:
            reason = Invalid(
                "It has exactly %(count)d items, where mem0 stops by default. It may have more.", count=count
            )
            reading.warnings.append(Remark(name, reason))
    elif "content" in names and names & {"contenthash", "memorytype", "tags"}:
        read = _memory_service
    elif items:
        raise unknown_format(name)
    if names.intersection(VECTORS):
        reading.warnings.append(Remark(name, Invalid("Embedding vectors are left out.")))
    for place, item in items:
        try:
            if entry := read(reading, place, Fields(item)):
                reading.add(entry)
        except Invalid as refusal:
            reading.refused.append(Remark(place, refusal))
    graph.add_to(reading)


def _has_graph_lines(items: list[tuple[str, Any]]) -> bool:
    """Some forks have none of the server's fields, and a new file holds only its marker."""
    lines = [item for _, item in items[:100] if isinstance(item, dict) and not item.keys() & {"memory", "content_hash"}]
    return any(line.get("type") in ("_aim", "entity", "relation") for line in lines)


def unknown_format(name: str) -> UnknownFormat:
    return UnknownFormat(
        "%(file)s is not an export of memoledger, mem0, mcp-memory-service or the MCP memory server, "
        "nor Markdown or CSV.",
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
    if not fields.keys() & {"entities", "memories", "results"}:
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
    if not lists:
        return None
    for field, value in document.items():
        if isinstance(value, list) and value and plain_name(field) not in _LISTS:
            reading.warnings.append(Remark(name, Invalid("Its list %(text)r is left out.", text=field[:40])))
    if fields.get("format") == OWN_FORMAT and str(fields.get("version")).strip() not in ("1", "1.0"):
        raise Invalid("%(file)s was exported by a newer memoledger. Upgrade to import it.", file=name)
    if fields.get("hasmore") is True or fields.get("next"):
        reading.warnings.append(Remark(name, Invalid("This is one page of several. Import the others too.")))
    return [item for items in lists for item in items]


def _mem0(reading: Reading, place: str, fields: Fields, *, graph: Graph) -> Entry | None:
    if is_relation(fields):
        graph.read(reading, place, fields)
        return None
    metadata, body = Fields(fields.get("metadata") or {}), fields.text("memory")
    owners = {"user_id": "userid", "agent_id": "agentid", "run_id": "runid"}
    tags = [*fields.tags("categories"), *metadata.tags("tags"), *metadata.others("title", "kind", "tags")]
    tags += [f"{name}: {fields.text(field)}" for name, field in owners.items() if fields.text(field)]
    tags += fields.others("id", "hash", "memory", "metadata", "categories", *owners.values(), *_NOT_TAGS)
    provenance = fields.provenance(reading, "mem0", place, tags, metadata.text("kind"))
    identity = f"mem0 {fields.text('id').strip() or body}"
    return with_fitting_tags(
        foreign_entry(place, identity, metadata.text("title"), body, metadata.text("kind"), provenance)
    )


def _memory_service(reading: Reading, place: str, fields: Fields) -> Entry:
    metadata, body, type_name = Fields(fields.get("metadata") or {}), fields.text("content"), fields.text("memorytype")
    tags = [*fields.tags("tags"), *metadata.others("title")]
    tags += fields.others("content", "contenthash", "memorytype", "metadata", "tags", *_NOT_TAGS)
    provenance = fields.provenance(reading, "mcp-memory-service", place, tags, type_name)
    identity = f"mms {fields.text('contenthash').strip() or body}"
    return with_fitting_tags(foreign_entry(place, identity, metadata.text("title"), body, type_name, provenance))
