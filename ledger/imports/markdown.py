"""Markdown files, with or without front matter: plain notes, basic-memory's, and our own export's."""

import re
from pathlib import PurePosixPath
from typing import Any

import yaml

from ..errors import Invalid
from ..limits import JSON_DEPTH
from .decoding import too_deep
from .entries import Reading, Remark, foreign_entry
from .fields import CREATED, UPDATED, Fields
from .own import own_entry

_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_FIRST_FIELD = re.compile(r"""(?:[ \t]*(?:#.*)?\n)*+[ \t]*["']?\w[\w -]*+["']?[ \t]*+:""")
_HEADING = re.compile(r"# +(.+)")
# Every value stays the text that it was written as: `title: 1.10` is no number, and `no` no boolean.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LONGEST_FRONT_MATTER = 100_000


def read_markdown(reading: Reading, name: str, text: str) -> None:
    # Where the first line ends in a bare line feed, any carriage return further on belongs to the text.
    if "\r" in text.partition("\n")[0]:
        text = _with_line_feeds(text)
    try:
        given, body = _split(name, text)
        fields = Fields(given)
        if "memoledger" in fields:
            folder = str(PurePosixPath(name).parent)
            reading.add(own_entry(reading, name, fields, origin=folder, body=body.removesuffix("\n")))
        else:
            _read_note(reading, name, fields, _with_line_feeds(body))
    except Invalid as refusal:
        reading.refused.append(Remark(name, refusal))


def _read_note(reading: Reading, name: str, fields: Fields, body: str) -> None:
    body = re.sub(r"\A\s*\n", "", body).rstrip()
    if not body and not fields.text("title"):
        reading.skipped.append(Remark(name, Invalid("It is empty.")))
        return
    heading = _HEADING.match(body)
    title = fields.text("title") or (heading[1] if heading else PurePosixPath(name).stem)
    type_name, permalink = fields.text("type", "kind"), fields.text("permalink").strip()
    tags = [
        *fields.tags("tags", "tag"),
        *fields.others("title", "type", "kind", "permalink", "tags", "tag", *CREATED, *UPDATED),
    ]
    provenance = fields.provenance(reading, "basic-memory" if permalink else "markdown", name, tags, type_name)
    identity = permalink or str(PurePosixPath(name).with_suffix(""))
    reading.add(foreign_entry(name, identity, title, body or title, type_name, provenance))


def _split(name: str, text: str) -> tuple[object, str]:
    """Front matter and body. A rule at the top that no field follows is just a rule."""
    opening = _OPENING.match(text)
    if not opening or not _FIRST_FIELD.match(text, opening.end()):
        return {}, text
    closing = _CLOSING.search(text, opening.end(), opening.end() + _LONGEST_FRONT_MATTER)
    first_line = text.count("\n", 0, opening.end())
    if closing is None:
        raise Invalid("The front matter that starts at line %(line)d has no closing ---.", line=first_line)
    try:
        return _load(name, text[opening.end() : closing.start()]), text[closing.end() :]
    except yaml.YAMLError as error:
        line = first_line + 1 + getattr(getattr(error, "problem_mark", None), "line", 0)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise Invalid(
            "Line %(line)d: the front matter is not valid YAML (%(cause)s).", line=line, cause=cause
        ) from None


def _load(name: str, source: str) -> Any:
    depth = 0
    for event in yaml.parse(source, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > JSON_DEPTH:
            raise too_deep(name)
        if isinstance(event, yaml.AliasEvent):
            raise Invalid("The front matter uses a YAML alias (*), which could grow without bound. Write it out.")
    return yaml.load(source, _LOADER)


def _with_line_feeds(text: str) -> str:
    return re.sub(r"(?<!\r)\r++\n|\r", "\n", text) if "\r" in text else text
