"""Bytes to text and JSON, as people really save them. What is ambiguous is refused, not guessed."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...errors import Invalid, TooLarge
from ...limits import JSON_DEPTH, nests_deeper
from ..entries import Remark
from .charsets import EAST_ASIAN, NAMES, detect, looks_chinese

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BETWEEN_VALUES = re.compile("[\\s\ufeff\x1a]*")


def decode(name: str, data: bytes, given: str | None, warnings: list[Remark]) -> str:
    """`given` is the member's codec for the files that are not Unicode, so a folder may hold both sorts."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    # UTF-16 and ISO-2022 can pass for UTF-8, but only with control characters that text does not have.
    unicode = marked or (given if b"\0" in data or b"\x1b$" in data else None) or _unmarked_utf16(data)
    if not unicode and not given and b"\x1b$B" in data and data.isascii():
        unicode = "iso2022_jp_ext"
    fault = 0
    for encoding in (unicode,) if unicode else filter(None, ("utf-8", given)):
        try:
            return data.decode(encoding).lstrip("\ufeff")
        except UnicodeError as error:
            fault = getattr(error, "start", 0)
    line = data.count(b"\n", 0, fault) + 1
    if tried := unicode or given:
        raise Invalid(
            "%(file)s, line %(line)d: this is not valid %(encoding)s.",
            file=name,
            line=line,
            encoding=NAMES.get(tried, tried.upper()),
        )
    guess = detect(data)
    if guess is None:
        raise Invalid(
            "%(file)s, line %(line)d: this is not valid UTF-8, and its encoding is unclear. "
            "Name the encoding (--encoding), such as GB18030, Big5, Shift_JIS, CP949 or Windows-1252.",
            file=name,
            line=line,
        )
    reason = Invalid(
        "It is read as %(encoding)s. If its text looks wrong, name the encoding.", encoding=NAMES[guess.encoding]
    )
    warnings.append(Remark(name, reason))
    return guess.text.lstrip("\ufeff")


def decode_names(names: list[bytes], given: str | None) -> list[str]:
    """The file names of a zip that does not say their encoding. macOS uses UTF-8, and Windows its own code page."""
    unread = b"\n".join(name for name in names if name.decode("utf-8", "ignore").encode() != name)
    guess = detect(unread) if unread and not given else None
    shared = guess.encoding if guess and guess.encoding in EAST_ASIAN else given
    return [decode_name(name, shared) for name in names]


def decode_name(name: bytes, shared: str | None = None) -> str:
    """Without the encoding that the zip's names share, this is how memoledger 1.0 and 1.1 read a name."""
    for encoding in filter(None, ("utf-8", shared)):
        with suppress(UnicodeError):
            return name.decode(encoding)
    return name.decode("gb18030" if looks_chinese(name) else "cp437")


def _unmarked_utf16(data: bytes) -> str | None:
    """Its ASCII characters have a zero byte, always on the same side."""
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if len(data) % 2 or max(even, odd) < 2 or max(even, odd) < 3 * min(even, odd):
        return None
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    as_utf16, as_bytes = data.count("\n".encode(encoding)), data.count(b"\n")
    return encoding if 2 * as_utf16 >= as_bytes and (as_utf16 or 10 * max(even, odd) > len(data[:4000])) else None


def json_values(name: str, text: str) -> Iterator[tuple[int, Any]]:
    """Each value with its line: one for a JSON file, many for JSON Lines."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    position, line = 0, 1
    while (start := _skip_space(text, position)) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = {"line": error.lineno, "column": error.colno, "cause": error.msg.removesuffix(" at")}
            raise Invalid(
                "%(file)s, line %(line)d, column %(column)d: broken JSON (%(cause)s).", field=None, file=name, **where
            ) from None
        except _Repeated as repeated:
            raise Invalid(
                "%(file)s, from line %(line)d: the field %(text)r is given twice.",
                file=name,
                line=line,
                text=str(repeated),
            ) from None
        except ValueError:
            raise Invalid("%(file)s, from line %(line)d: a number is too long.", file=name, line=line) from None
        except RecursionError:
            raise too_deep(name) from None
        if nests_deeper(value, JSON_DEPTH):
            raise too_deep(name)
        yield line, value
        line += text.count("\n", start, position)


def too_deep(name: str) -> TooLarge:
    return TooLarge("%(file)s is nested more than %(limit)d levels deep.", file=name, limit=JSON_DEPTH)


def _skip_space(text: str, position: int) -> int:
    space = _BETWEEN_VALUES.match(text, position)
    return space.end() if space else position


class _Repeated(Exception):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise _Repeated(next((name for name, value in pairs if fields[name] is not value), pairs[0][0])[:40])
    return fields
