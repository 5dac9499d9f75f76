"""A long entry as numbered parts, each short enough for a memory."""

import re
from dataclasses import replace

from memoledger.ledger.limits import BODY_CHARS, TITLE_CHARS

from .entries import ImportEntry, derived_key

_NUMBERED = re.compile(r" \(([0-9]{1,6})/[0-9]{1,6}\)\Z")


def split(entry: ImportEntry) -> list[ImportEntry]:
    """Parts that join up to the whole text, parted at a paragraph, line or sentence where one is near."""
    content, bodies, start = entry.content, [], 0
    if len(content.body) <= BODY_CHARS:
        return [entry]
    last_character = len(content.body.rstrip()) - 1
    while len(content.body) - start > BODY_CHARS and start < last_character:
        limit = min(start + BODY_CHARS, last_character)  # So that no part is only the trailing space.
        breaks = (
            (content.body.rfind(mark, start + BODY_CHARS // 2, limit), mark) for mark in ("\n\n", "\n", "。", ". ")
        )
        end = next((position + len(mark) for position, mark in breaks if position >= 0), limit)
        bodies.append(content.body[start:end])
        start = end
    bodies.append(content.body[start:])
    parts = []
    for number, body in enumerate(bodies, start=1):
        suffix = f" ({number}/{len(bodies)})"
        title = content.title[: TITLE_CHARS - len(suffix)] + suffix
        part = replace(content, memory_key=part_key(content.memory_key, number), title=title, body=body)
        parts.append(replace(entry, content=part, whole=entry))
    return parts


def text_hash(entry: ImportEntry) -> int:
    """The `Origin.text_hash` of a memory that holds the entry, or its first part."""
    return hash(split(entry)[0].content.body)


def part_key(key: str, number: int) -> str:
    return key if number == 1 else derived_key(key, str(number))


def without_part_number(title: str) -> str:
    return _NUMBERED.sub("", title)


def part_number(title: str) -> int | None:
    """Which part a title says that it is."""
    found = _NUMBERED.search(title)
    return int(found[1]) if found else None
