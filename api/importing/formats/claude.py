"""`memories.json` in Claude's data export: one text about the conversations, and one for each project."""

from memoledger.api.importing.entries import Reading, Remark, foreign_entry
from memoledger.ledger.domain.content import Provenance
from memoledger.ledger.errors import Invalid

from .fields import Fields, as_text
from .json_items import JsonFile

_TEXTS = ("conversationsmemory", "projectmemories")


def recognises(file: JsonFile) -> bool:
    return not file.field_names.isdisjoint(_TEXTS)


def read(reading: Reading, file: JsonFile) -> None:
    file.read_each(reading, _read_account)


def _read_account(reading: Reading, place: str, fields: Fields) -> None:
    projects = fields.get("projectmemories") or {}
    if not isinstance(projects, dict):
        raise Invalid("An entry must be an object with named fields.")
    texts = {"conversations": fields.text("conversationsmemory")}
    texts |= {f"project {project}": as_text(text) for project, text in projects.items() if text}
    for subject, text in texts.items():
        if text.strip():
            where, identity = f"{place} {subject}", f"claude {fields.text('accountuuid')} {subject}"
            title = f"Claude's memory: {subject}"
            reading.add(foreign_entry(where, identity, title, text, "fact", Provenance("claude", where)))
    for line in fields.lines(*_TEXTS, "accountuuid"):
        reason = Invalid("Its field %(text)r is left out.", text=line.partition(": ")[0][:40])
        reading.warnings.append(Remark(place, reason))
