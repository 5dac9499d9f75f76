"""engram's export. An observation is a memory; its sessions and prompts are left out."""

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, foreign_entry
from memoledger.ledger.errors import Invalid

from .fields import NOT_TAGS, Fields, with_fitting_tags
from .json_items import JsonFile

_BOOKKEEPING = ("id", "syncid", "sessionid", "revisioncount", "duplicatecount", "lastseenat", "normalizedhash")


def recognises(file: JsonFile) -> bool:
    return {"sessionid", "type", "title", "content"} <= file.field_names


def read(reading: Reading, file: JsonFile) -> None:
    file.read_each(reading, _observation)


def _observation(reading: Reading, place: str, fields: Fields) -> ImportEntry | None:
    if fields.get("deletedat"):
        reading.skipped.append(Remark(place, Invalid("It was deleted in the tool that exported it.")))
        return None
    title, type_name = fields.text("title"), fields.text("type")
    tags = fields.others("title", "content", "type", *_BOOKKEEPING, *NOT_TAGS)
    provenance = fields.provenance(reading, "engram", place, tags, type_name)
    identity = f"engram {fields.text('syncid') or fields.text('sessionid') + ' ' + fields.text('id')}"
    return with_fitting_tags(
        foreign_entry(place, identity, title, fields.text("content") or title, type_name, provenance)
    )
