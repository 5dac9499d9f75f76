"""Editing JSON that may have comments and trailing commas, by splicing its text.

They are blanked out in a copy of the same length, in which the standard parser finds the offsets.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from .syntax import Keys, Unusable

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_COMMENTS = re.compile(rf"({_STRING})|//[^\r\n]*|/\*(?s:.*?)\*/")
_TRAILING_COMMAS = re.compile(rf"({_STRING}|[\[{{]\s*+,)|,(?=\s*+[\]}}])")
_SEPARATORS = re.compile(r"[\s,:]*")
_COMMA = re.compile(r"\s*,")
_REST_OF_LINE = re.compile(r"(?:[ \t]*+(?://[^\r\n]*|/\*(?s:.*?)\*/))*+(?:[ \t]*(?=\r?\n))?")
_INDENTATION = re.compile(r"[ \t]*")
_DECODER = json.JSONDecoder()


@dataclass(frozen=True)
class _Member:
    """The offsets of an item of a list, or of a name with its value."""

    key: str | int
    start: int
    value_start: int
    end: int


class _Layout:
    def __init__(self, text: str) -> None:
        self.text = self.uncommented = self.strict = text
        if not _is_strict(text):  # Blanking is slow, and Claude Code's plain file can have megabytes.
            self.uncommented = _blank(_COMMENTS, text)
            self.strict = _blank(_TRAILING_COMMAS, self.uncommented)

    def find(self, keys: Keys) -> _Member:
        start = len(self.strict) - len(self.strict.lstrip())
        found = _Member("", start, start, len(self.strict.rstrip()))
        for key in keys:
            found, *others = (member for member in self.members(found) if member.key == key)
            if others:
                raise Unusable(f'it has "{key}" twice')
        return found

    def members(self, container: _Member) -> list[_Member]:
        members: list[_Member] = []
        start = self._next(container.value_start + 1)
        while start < container.end - 1:
            key, value_start = len(members), start
            if self.strict[container.value_start] == "{":
                key, after_name = _DECODER.raw_decode(self.strict, start)
                value_start = self._next(after_name)
            members.append(_Member(key, start, value_start, _DECODER.raw_decode(self.strict, value_start)[1]))
            start = self._next(members[-1].end)
        return members

    def after_comma(self, member: _Member) -> int | None:
        comma = _COMMA.match(self.uncommented, member.end)
        return comma.end() if comma else None

    def indentation(self, offset: int) -> str:
        line = self.text.rfind("\n", 0, offset) + 1
        return self.text[line : _skip(_INDENTATION, self.text, line)]

    @property
    def step(self) -> str:
        """One level of the file's indentation."""
        first = re.search(r'\n([ \t]+)"', self.text)
        return first[1] if first else "  "

    def written(self, value: object, indentation: str) -> str:
        return json.dumps(value, indent=self.step, ensure_ascii=False).replace("\n", "\n" + indentation)

    def _next(self, offset: int) -> int:
        return _skip(_SEPARATORS, self.strict, offset)


def parse(text: str) -> dict[str, Any]:
    strict = _Layout(text).strict
    try:
        document = json.loads(strict) if strict.strip() else {}
    except json.JSONDecodeError as error:
        raise Unusable(f"it is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except (RecursionError, ValueError):
        raise Unusable("it is nested too deeply, or has too long a number") from None
    if not isinstance(document, dict):
        raise Unusable("it is not a JSON object")
    return document


def put(text: str, keys: Keys, value: object) -> str:
    layout = _Layout(text)
    if not layout.strict.strip():
        layout = _Layout(text + ("\n" if text and not text.endswith("\n") else "") + "{}\n")
    container = layout.find(keys[:-1])
    members = layout.members(container)
    if all(member.key != keys[-1] for member in members):
        name = f"{json.dumps(keys[-1])}: " if isinstance(keys[-1], str) else ""
        return (
            _add_last(layout, container, members[-1], name, value)
            if members
            else _add_first(layout, container, name, value)
        )
    old = layout.find(keys)
    return text[: old.value_start] + layout.written(value, layout.indentation(old.start)) + text[old.end :]


def remove(text: str, keys: Keys) -> str:
    layout = _Layout(text)
    container, member = layout.find(keys[:-1]), layout.find(keys)
    members = layout.members(container)
    start, after_comma = len(text[: member.start].rstrip()), layout.after_comma(member)
    rest = text[member.end : after_comma - 1] + text[after_comma:] if after_comma else text[member.end :]
    if text[start - 1] != layout.uncommented[start - 1] and not rest.lstrip(" \t").startswith(("\r", "\n")):
        start = member.start  # What follows must not end up inside the comment before.
    text = text[:start] + rest
    if len(members) > 1 and not after_comma and (after_previous := layout.after_comma(members[-2])):
        return text[: after_previous - 1] + text[after_previous:]
    if holds_nothing(text, keys[:-1]):
        return text[: container.value_start + 1] + text[container.value_start + 1 :].lstrip()
    return text


def holds_nothing(text: str, keys: Keys) -> bool:
    container = _Layout(text).find(keys)
    return not text[container.value_start + 1 : container.end - 1].strip()


def _add_first(layout: _Layout, container: _Member, name: str, value: object) -> str:
    text, outer = layout.text, layout.indentation(container.value_start)
    at = len(text[: container.end - 1].rstrip())
    closing = "" if "\n" in text[at : container.end] else "\n" + outer
    inner = outer + layout.step
    return f"{text[:at]}\n{inner}{name}{layout.written(value, inner)}{closing}{text[at:]}"


def _add_last(layout: _Layout, container: _Member, last: _Member, name: str, value: object) -> str:
    text, after_comma = layout.text, layout.after_comma(last)
    at = after_comma or last.end
    if "\n" in text[container.value_start : last.start]:
        at, indentation = _skip(_REST_OF_LINE, text, at), layout.indentation(last.start)
        added = f"\n{indentation}{name}{layout.written(value, indentation)}"
    else:
        added = f" {name}{json.dumps(value, ensure_ascii=False)}"
    if after_comma:
        return f"{text[:at]}{added},{text[at:]}"
    return f"{text[: last.end]},{text[last.end : at]}{added}{text[at:]}"


def _is_strict(text: str) -> bool:
    try:
        json.loads(text)
    except (RecursionError, ValueError):
        return False
    return True


def _blank(pattern: re.Pattern[str], text: str) -> str:
    """Put spaces in place of what the pattern finds, except for its first group."""
    return pattern.sub(lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), text)


def _skip(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset
