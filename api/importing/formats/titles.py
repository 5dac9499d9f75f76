"""Titles for Markdown files that give none. A first heading may name the file, or only its first section."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from memoledger.api.importing.entries import ImportEntry
from memoledger.ledger.limits import TITLE_CHARS

from .sections import is_markdown

PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|<%[^%]*%>")
_HEADING_OR_ASIDE = re.compile(
    r"^ {0,3}(?P<fence>```|~~~)(?s:.*?)(?:^ {0,3}(?P=fence)|\Z)|<!--(?s:.*?)(?:-->|\Z)"
    r"|^ {0,3}#[ \t]+(?P<marked>\S.*)|^(?P<underlined>\w.*)\n={3,}[ \t]*$",
    re.MULTILINE,
)
_NOT_WORDS = re.compile(r" [0-9a-f]{32}\Z|[\W_]")
"""Notion ends a file's name with an id."""


def title_from_heading(path: PurePosixPath, body: str) -> str:
    """The first `#` heading. If others follow it, it is a section's, and the file's name goes before it."""
    headings = _top_headings(body)
    if not headings or PLACEHOLDER.fullmatch(headings[0]):
        return ""
    if len(headings) == 1 or _names_file(headings[0], path):
        return headings[0]
    return _prefixed(path.stem, headings[0])


def with_distinct_titles(entries: list[ImportEntry]) -> list[ImportEntry]:
    """Where a heading gives several files one title, put their names before it, or their folders if need be."""
    groups: dict[str, dict[int, PurePosixPath]] = defaultdict(dict)
    for index, entry in enumerate(entries):
        if is_markdown(entry):
            groups[entry.content.title][index] = PurePosixPath(entry.place)
    distinct = list(entries)
    for title, paths in groups.items():
        if len(set(paths.values())) == 1:
            continue
        have_own_names = len({path.stem for path in paths.values()}) == len(paths)
        for index, path in paths.items():
            content = entries[index].content
            if title.endswith(tuple(_top_headings(content.body)[:1])) and not _is_name(title, path):
                label = path.stem if have_own_names else str(path.with_suffix(""))
                heading = title.removeprefix(f"{path.stem}: ")
                distinct[index] = replace(entries[index], content=replace(content, title=_prefixed(label, heading)))
    return distinct


def _top_headings(body: str) -> list[str]:
    headings = (found["marked"] or found["underlined"] for found in _HEADING_OR_ASIDE.finditer(body))
    return [heading.strip() for heading in headings if heading]


def _words(text: str) -> str:
    return _NOT_WORDS.sub("", text).lower()


def _is_name(title: str, path: PurePosixPath) -> bool:
    return _words(title) in (_words(path.stem), _words(path.name))


def _names_file(heading: str, path: PurePosixPath) -> bool:
    return _words(heading) in _words(path.stem) or _words(path.stem) in _words(heading)


def _prefixed(label: str, heading: str) -> str:
    return f"{label}: {heading}" if len(label) + len(heading) + 2 <= TITLE_CHARS else heading
