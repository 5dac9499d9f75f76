"""mcp-memory-service's export, and a page of its API."""

from memoledger.api.importing.entries import ImportEntry, Reading, foreign_entry

from .fields import NOT_TAGS, Fields, with_fitting_tags
from .json_items import JsonFile


def recognises(file: JsonFile) -> bool:
    return "content" in file.field_names and not file.field_names.isdisjoint({"contenthash", "memorytype", "tags"})


def read(reading: Reading, file: JsonFile) -> None:
    file.read_each(reading, _item)


def _item(reading: Reading, place: str, fields: Fields) -> ImportEntry:
    metadata, body, type_name = Fields(fields.get("metadata") or {}), fields.text("content"), fields.text("memorytype")
    tags = [*fields.tags("tags"), *metadata.others("title")]
    tags += fields.others("content", "contenthash", "memorytype", "metadata", "tags", *NOT_TAGS)
    provenance = fields.provenance(reading, "mcp-memory-service", place, tags, type_name)
    identity = f"mms {fields.text('contenthash').strip() or body}"
    return with_fitting_tags(foreign_entry(place, identity, metadata.text("title"), body, type_name, provenance))
