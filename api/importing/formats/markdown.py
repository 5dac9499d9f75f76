"""Markdown files, with or without front matter: notes, agents' rules and memories, and our own export's."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, derived_key, foreign_entry, kind_of
from memoledger.ledger.errors import Invalid

from . import logseq
from .fields import CREATED, UPDATED, Fields, as_text, plain_name, with_fitting_tags
from .front_matter import RULE_SCOPES, Block, split, strict_header
from .own import own_entry
from .titles import PLACEHOLDER, title_from_heading

_CLAUDE_CODE_KINDS = {"user": "preference", "feedback": "preference", "project": "fact"}


def read_markdown(reading: Reading, name: str, text: str) -> None:
    # Where the first line ends in a bare line feed, any carriage return further on belongs to the text.
    if "\r" in text.partition("\n")[0]:
        text = with_line_feeds(text)
    # Our own export has one header. Whatever follows it is the memory's text, however it looks.
    blocks, body = split(text, most=1)
    first = {plain_name(field): value for field, value in blocks[0].fields} if blocks else {}
    try:
        if "memoledger" in first and first.keys() & {"memorykey", "scope"}:
            fields, folder = Fields(dict(blocks[0].fields)), str(PurePosixPath(name).parent)
            reading.add(own_entry(reading, name, fields, origin=folder, body=body.removesuffix("\n")))
        else:
            _read_note(reading, name, with_line_feeds(text))
    except Invalid as refusal:
        reading.refused.append(Remark(name, refusal))


def _read_note(reading: Reading, name: str, text: str) -> None:
    blocks, body = split(text)
    if logseq.is_empty(body) and not any(block.fields for block in blocks):
        reading.skipped.append(Remark(name, Invalid("It is empty.")))
        return
    entry = _note(reading, name, blocks, body)
    if "---" in body:
        blocks = split(text, amid_prose=True)[0]  # Stored keys come from a permalink in any of these.
    if permalink := _permalink(text, blocks):
        # A note that was copied, or made from a template, has another's permalink, and so goes by its path.
        key, whole_text = derived_key(permalink), entry.content.title + entry.content.body
        if reading.permalinks.setdefault(key, whole_text) == whole_text:
            entry = replace(entry, identity=permalink, content=replace(entry.content, memory_key=key))
    reading.add(entry)


def _note(reading: Reading, name: str, blocks: list[Block], body: str) -> ImportEntry:
    body = re.sub(r"\A\s*\n", "", body).rstrip()
    fields, tags = _merged(blocks)
    path = PurePosixPath(name)
    properties = Fields(logseq.properties(body))
    given = (fields.text("title"), fields.text("name"), properties.text("title"))
    title = next((title for title in given if title.strip() and not PLACEHOLDER.fullmatch(title)), "")
    title = title or logseq.page_name(path, body) or title_from_heading(path, body) or path.stem
    types = [*fields.texts("type"), *fields.texts("kind")]
    type_name = next(filter(kind_of, types), "")
    tags = [*fields.tags("tags"), *fields.tags("tag"), *properties.tags("tags"), *tags]
    taken = [field for field in ("title", "name") if fields.text(field) == title]
    tags += fields.others(*taken, "description", "type", "kind", "permalink", "tags", "tag", *CREATED, *UPDATED)
    tags += [f"type: {other.strip()}" for other in types if other != type_name]
    if not type_name and types and "name" in fields:
        type_name = _CLAUDE_CODE_KINDS.get(types[0].strip().lower(), "")
    tool = "basic-memory" if fields.text("permalink").strip() else "markdown"
    provenance = fields.provenance(reading, tool, name, tags)
    body = _with_summary(fields, body) if body else _properties(blocks, title)
    return with_fitting_tags(foreign_entry(name, str(path.with_suffix("")), title, body, type_name, provenance))


def _permalink(text: str, blocks: list[Block]) -> str:
    """The permalink that gives a note its key. Permanent: a change would make imported notes come in again."""
    header, rest = strict_header(text)
    with suppress(Invalid):
        fields = Fields(header)
        if fields.text("title") or rest.strip():
            return fields.text("permalink").strip()
    return _merged(blocks)[0].text("permalink").strip()


def _merged(blocks: list[Block]) -> tuple[Fields, list[str]]:
    """The last value of each field, and as tags the comments and the values that it overrides."""
    given = [pair for block in blocks for pair in block.fields]
    # Claude Code nests a memory's type and date.
    nested = [value for name, value in given if plain_name(name) == "metadata" and isinstance(value, dict)]
    pairs = [pair for value in nested for pair in value.items()]
    pairs += [(name, value) for name, value in given if plain_name(name) != "metadata" or not isinstance(value, dict)]
    kept: dict[str, tuple[str, Any]] = {}
    tags = [comment for block in blocks for comment in block.comments]
    for name, value in pairs:
        plain = plain_name(name)
        if value in ("", [], {}):
            continue
        if plain in ("title", "name", "description", "permalink", *CREATED, *UPDATED):
            value = as_text(value)
        if plain in kept and kept[plain][1] != value:
            tags.append(f"{name.lower()}: {as_text(kept[plain][1])}")
        kept[plain] = name, value
    return Fields(dict(kept.values())), tags


def _with_summary(fields: Fields, body: str) -> str:
    """Agents see no tags, so what a note is about and which files a rule is for go into its text."""
    description = fields.text("description").strip()
    patterns = ", ".join(pattern for name in RULE_SCOPES for pattern in fields.texts(name))
    parts = (description if description not in body else "", patterns and f"Applies to: `{patterns}`", body)
    return "\n\n".join(filter(None, parts))


def _properties(blocks: list[Block], title: str) -> str:
    if [plain_name(name) for block in blocks for name, _ in block.fields] == ["title"]:
        return title
    return "".join(block.source for block in blocks).strip("\n")


def with_line_feeds(text: str) -> str:
    return re.sub(r"(?<!\r)\r++\n|\r", "\n", text) if "\r" in text else text
