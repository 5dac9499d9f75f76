"""Splitting a Markdown entry at its headings."""

import re
from dataclasses import dataclass, replace

import comrak

from memoledger.api.importing.entries import ImportEntry, derived_key, foreign_entry

from . import front_matter

_HEADING_TAG = re.compile(r'<h([1-6]) data-sourcepos="(\d+):(\d+)-(\d+):')
_HASHES = re.compile(r"\A#{1,6}(?=\s|\Z)|(?<=\s)#+\Z")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_TRAIL_CHARS = 60
"""Of each heading above a section's own."""


@dataclass(frozen=True)
class _Heading:
    level: int
    text: str
    start: int
    end: int
    """The lines that it takes, as a slice."""


def is_markdown(entry: ImportEntry) -> bool:
    return not entry.is_own and entry.provenance.tool in ("markdown", "basic-memory")


def sections(entry: ImportEntry) -> list[ImportEntry]:
    """An entry for the text before the first heading, and one for each heading.

    A heading that only leads to deeper ones is kept in their titles instead.
    """
    lines = _LINE.findall(entry.content.body)
    headings = _headings(entry.content.body, lines)
    if "---" in entry.content.body:
        # The rules around an example header would make headings of the lines above them.
        prose = front_matter.split(entry.content.body, amid_prose=True)[1]
        real = {heading.text for heading in _headings(prose, _LINE.findall(prose))}
        headings = [heading for heading in headings if heading.text in real]
    found = []
    if opening := "".join(lines[: headings[0].start if headings else None]).rstrip():
        found.append(_section(entry, None, entry.content.title, opening))
    trail: list[_Heading] = []
    for index, heading in enumerate(headings):
        following = headings[index + 1] if index + 1 < len(headings) else None
        end = following.start if following else None
        trail = [*(above for above in trail if above.level < heading.level), heading]
        only_leads_on = following and following.level > heading.level and not "".join(lines[heading.end : end]).strip()
        if not only_leads_on or len(heading.text) > _TRAIL_CHARS:
            body = "".join(lines[heading.start : end]).rstrip()
            found.append(_section(entry, heading.text, _title(entry.content.title, headings[0], trail), body))
    return found or [entry]


def section_key(file_key: str, heading: str) -> str:
    """A section is known by its file and its heading alone, so that others may come and go around it."""
    return derived_key(file_key, "section", heading)


def _headings(body: str, lines: list[str]) -> list[_Heading]:
    """A parser tells them from lines in code and comments. Those in quotes and lists part nothing."""
    options = comrak.RenderOptions()
    options.sourcepos = True
    rendered = comrak.render_markdown(body.encode(errors="replace").decode(), render_options=options)
    found = []
    for tag in _HEADING_TAG.finditer(rendered):
        level, first, column, last = map(int, tag.groups())
        line = lines[first - 1]
        is_underlined = not line.lstrip().startswith("#")
        # Several lines above a rule are a paragraph, to whoever wrote them.
        if not line[: column - 1].strip() and not (is_underlined and last > first + 1):
            found.append(_Heading(level, _HASHES.sub("", line.strip()).strip(), first - 1, first + is_underlined))
    return found


def _title(file_title: str, first: _Heading, trail: list[_Heading]) -> str:
    """The headings above a section give its context. So does the file's title, unless that is its first heading."""
    path = " > ".join(filter(None, [*(above.text[:_TRAIL_CHARS] for above in trail[:-1]), trail[-1].text]))
    lead, found, rest = file_title.rpartition(first.text or file_title)
    if found and not rest.strip("# ") and (not lead or lead.endswith(": ")):
        return lead + path
    return f"{file_title} > {path}" if path else file_title


def _section(entry: ImportEntry, heading: str | None, title: str, body: str) -> ImportEntry:
    place = entry.place if heading is None else f"{entry.place}#{heading[:_TRAIL_CHARS]}"
    fitted = foreign_entry(place, "", title, body, "", entry.provenance).content
    key = section_key(entry.content.memory_key, heading or "")
    content = replace(entry.content, memory_key=key, title=fitted.title, body=fitted.body)
    return ImportEntry(
        place, content, replace(entry.provenance, place=place), identity=entry.identity, heading=heading or ""
    )
