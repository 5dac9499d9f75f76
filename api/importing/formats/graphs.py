"""Knowledge graphs: the MCP memory server's, its forks' and mem0's. An entity is a memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, foreign_entry
from memoledger.ledger.domain.content import Provenance
from memoledger.ledger.errors import Invalid

from .fields import CREATED, UPDATED, VECTORS, Fields, as_text, with_fitting_tags
from .json_items import JsonFile

_FROM, _TO = ("from", "source", "fromentity"), ("to", "target", "destination", "toentity")
_RELATION = ("relationtype", "relationship", "relation", "predicate", "label", "kind")
_TEXT = ("text", "content", "contents", "observation", "value", "description")
_LINE_TYPES = ("entity", "relation", "observation")


@dataclass
class _Entity:
    provenance: Provenance
    type_name: str = ""
    is_declared: bool = False
    """False while it is known only from relations."""
    observations: list[str] = field(default_factory=list)
    known: set[str] = field(default_factory=set)
    """The observations as a set."""
    details: list[str] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)


def recognises(file: JsonFile) -> bool:
    """Some forks have none of the server's fields, and a new file holds only its marker."""
    types = [item.get("type") for item in file.sample if not item.keys() & {"memory", "content_hash"}]
    has_fields = not file.field_names.isdisjoint({"observations", "relationtype", "entitytype"})
    return has_fields or any(one in ("_aim", "entity", "relation") for one in types)


def read(reading: Reading, file: JsonFile) -> None:
    graph = Graph("server-memory", "entity")
    file.read_each(reading, graph.read)
    graph.add_to(reading)


def is_relation(fields: Fields) -> bool:
    has_ends = fields.get(*_FROM) and fields.get(*_TO) and not fields.get("name", "observations", "memory")
    return bool(has_ends) or "relationtype" in fields or _line_type(fields) == "relation"


class Graph:
    def __init__(self, tool: str, prefix: str) -> None:
        """`prefix` starts each entity's identity, so it is permanent."""
        self._tool, self._prefix = tool, prefix
        self._entities: dict[str, _Entity] = {}

    def read(self, reading: Reading, place: str, fields: Fields) -> None:
        if is_relation(fields):
            self._read_relation(place, fields)
        elif fields.text("name").strip():
            self._read_entity(reading, place, fields, "name")
        elif owner := fields.first("entityname", "entity", *(("id",) if _line_type(fields) == "entity" else ())):
            self._read_entity(reading, place, fields, owner)
        elif _line_type(fields) == "entity" or fields.get("observations", "entitytype"):
            raise _incomplete()
        else:
            reading.skipped.append(Remark(place, Invalid("It is a marker, neither an entity nor a relation.")))

    def add_to(self, reading: Reading) -> None:
        """An entity that another file of the import has too is merged with that one."""
        for entry in self._entries():
            index = reading.entities.setdefault(entry.content.memory_key, len(reading.entries))
            if index == len(reading.entries):
                reading.add(entry)
            else:
                reading.entries[index] = _merged(reading.entries[index], entry)
                reason = Invalid("It is merged with %(place)s.", place=reading.entries[index].place)
                reading.warnings.append(Remark(entry.place, reason))

    def _entries(self) -> Iterator[ImportEntry]:
        for name, entity in sorted(self._entities.items(), key=lambda item: not item[1].is_declared):
            details, relations = list(dict.fromkeys(entity.details)), list(dict.fromkeys(entity.relations))
            body = "\n\n".join(filter(str.strip, map("\n".join, (entity.observations, details, relations)))) or name
            place, identity = entity.provenance.place, f"{self._prefix} {name}"
            yield with_fitting_tags(foreign_entry(place, identity, name, body, entity.type_name, entity.provenance))

    def _read_relation(self, place: str, fields: Fields) -> None:
        source, target = fields.text(*_FROM).strip(), fields.text(*_TO).strip()
        if not source or not target:
            raise _incomplete()
        names = (*_RELATION, "type") if _line_type(fields) != "relation" else _RELATION
        line = f"- {source} → {fields.text(*names).strip()} → {target}"
        entity = self._entities.setdefault(source, _Entity(Provenance(self._tool, place)))
        used = [fields.first(*group) for group in (_FROM, _TO, names)]
        entity.relations.append(_annotated(line, _extras(fields, *used)))

    def _read_entity(self, reading: Reading, place: str, fields: Fields, name_field: str) -> None:
        """A name that comes again adds to the entity."""
        name = fields.text(name_field).strip()
        type_field = "entitytype" if fields.get("entitytype") or _line_type(fields) in _LINE_TYPES else "type"
        type_name = ", ".join(fields.texts(type_field))
        provenance = fields.provenance(reading, self._tool, place, [], type_name)
        entity = self._entities.setdefault(name, _Entity(provenance))
        if entity.is_declared:
            first = entity.provenance
            other_type = [f"type: {type_name}"] if type_name not in ("", entity.type_name) else []
            entity.provenance = replace(
                first,
                created_at=min(filter(None, (first.created_at, provenance.created_at)), default=None),
                updated_at=max(filter(None, (first.updated_at, provenance.updated_at)), default=None),
                tags=tuple(dict.fromkeys([*first.tags, *provenance.tags, *other_type])),
            )
        else:
            entity.provenance, entity.type_name, entity.is_declared = provenance, type_name, True
        text_field = "observations" if name_field in ("name", "id") else fields.first("observations", *_TEXT)
        given = fields.get(text_field)
        texts = (
            _observation(item) for item in (given if isinstance(given, list) else [given]) if item not in (None, "")
        )
        new = [text for text in texts if text not in entity.known]
        entity.observations += new
        entity.known.update(new)
        entity.details += _extras(fields, name_field, type_field, text_field, *CREATED, *UPDATED)


def _merged(first: ImportEntry, second: ImportEntry) -> ImportEntry:
    known = {*first.content.body.split("\n"), first.content.title}
    new = "\n".join(line for line in second.content.body.split("\n") if not line or line not in known).strip("\n")
    tags = tuple(dict.fromkeys(first.provenance.tags + second.provenance.tags))
    content = replace(first.content, body=f"{first.content.body}\n\n{new}" if new else first.content.body)
    return with_fitting_tags(replace(first, content=content, provenance=replace(first.provenance, tags=tags)))


def _line_type(fields: Fields) -> str:
    return as_text(fields.get("type") or "").strip().lower()


def _extras(fields: Fields, *used: str) -> list[str]:
    return fields.lines(*used, *VECTORS, "type" if _line_type(fields) in _LINE_TYPES else "")


def _observation(item: object) -> str:
    if isinstance(item, dict):
        fields = Fields(item)
        if text_field := fields.first(*_TEXT):
            return _annotated(as_text(fields.get(text_field)), _extras(fields, text_field))
    return as_text(item)


def _annotated(text: str, extras: list[str]) -> str:
    return f"{text} ({'; '.join(extras)})" if extras else text


def _incomplete() -> Invalid:
    return Invalid("An entity needs a name, and a relation needs from and to.")
