"""Logseq's pages. Each is an outline, named by its `title::` property or else by its file."""

import re
from contextlib import suppress
from datetime import date
from pathlib import PurePosixPath
from urllib.parse import unquote

from .fields import plain_name

_PROPERTIES = re.compile(r"(?:- )?((?:[ \t]*[\w-]+::.*(?:\n|\Z))+)")
_OUTSIDE_AN_OUTLINE = re.compile(r"^(?!-(?:\s|\Z)|#+ |[\w-]+::|\s|\Z)", re.MULTILINE)
_BULLET = re.compile(r"^\s?-(?:\s|\Z)", re.MULTILINE)
_ESCAPE = re.compile(r"___|%[0-9A-F]{2}")
_NOTHING = re.compile(r"(?:[\s-]|title::.*)*+")
_JOURNAL = re.compile(r"[0-9]{4}_[0-9]{2}_[0-9]{2}")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def is_empty(body: str) -> bool:
    """A page that was only opened, or only linked to, holds one empty bullet."""
    return _NOTHING.fullmatch(body) is not None


def properties(body: str) -> dict[str, str]:
    """The `name:: value` lines that a page begins with."""
    found = _PROPERTIES.match(body)
    lines = (line.partition("::") for line in (found[1].splitlines() if found else ()))
    return {plain_name(name): value.strip() for name, _, value in lines}


def page_name(path: PurePosixPath, body: str) -> str:
    """The name that Logseq shows for this file, or nothing if it does not have two of the three signs of a page."""
    is_outline = _BULLET.search(body) and not _OUTSIDE_AN_OUTLINE.search(body)
    is_in_graph = path.parent.name in ("pages", "journals") or _ESCAPE.search(path.stem)
    if sum(map(bool, (is_outline, is_in_graph, properties(body)))) < 2:
        return ""
    if _JOURNAL.fullmatch(path.stem):
        with suppress(ValueError):
            return _journal_name(date.fromisoformat(path.stem.replace("_", "-")))
    return unquote(path.stem.replace("___", "/"))


def _journal_name(day: date) -> str:
    ending = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}.get(day.day, "th")
    return f"{_MONTHS[day.month - 1]} {day.day}{ending}, {day.year}"
