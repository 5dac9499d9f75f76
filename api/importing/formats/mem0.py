"""mem0's items, and the relations of its graph."""

from functools import partial

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, foreign_entry
from memoledger.ledger.errors import Invalid

from .fields import NOT_TAGS, Fields, with_fitting_tags
from .graphs import Graph, is_relation
from .json_items import JsonFile

_PAGE_SIZES = (20, 100)
"""What `get_all()` and `mem0 list` return unless they are asked for more."""


def recognises(file: JsonFile) -> bool:
    return "memory" in file.field_names or {"source", "relationship"} <= file.field_names


def read(reading: Reading, file: JsonFile) -> None:
    count = sum(isinstance(item, dict) and "memory" in item for _, item in file.items)
    if count in _PAGE_SIZES:
        reason = Invalid("It has exactly %(count)d items, where mem0 stops by default. It may have more.", count=count)
        reading.warnings.append(Remark(file.name, reason))
    graph = Graph("mem0", "mem0 entity")
    file.read_each(reading, partial(_item, graph=graph))
    graph.add_to(reading)


def _item(reading: Reading, place: str, fields: Fields, *, graph: Graph) -> ImportEntry | None:
    if is_relation(fields):
        graph.read(reading, place, fields)
        return None
    metadata, body = Fields(fields.get("metadata") or {}), fields.text("memory")
    owners = {"user_id": "userid", "agent_id": "agentid", "run_id": "runid"}
    tags = [*fields.tags("categories"), *metadata.tags("tags"), *metadata.others("title", "kind", "tags")]
    tags += [f"{name}: {fields.text(field)}" for name, field in owners.items() if fields.text(field)]
    tags += fields.others("id", "hash", "memory", "metadata", "categories", *owners.values(), *NOT_TAGS)
    provenance = fields.provenance(reading, "mem0", place, tags, metadata.text("kind"))
    identity = f"mem0 {fields.text('id').strip() or body}"
    return with_fitting_tags(
        foreign_entry(place, identity, metadata.text("title"), body, metadata.text("kind"), provenance)
    )
