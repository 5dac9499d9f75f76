"""Bytes to text and JSON, as people really save them. What is ambiguous is refused, not guessed."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from ..errors import Invalid, TooLarge
from ..limits import JSON_DEPTH, nests_deeper

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BETWEEN_VALUES = re.compile("[\\s\ufeff\x1a]*")
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")


def decode(name: str, data: bytes) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        chinese = None if encoding else _gb18030(data)
        if chinese is None:
            raise Invalid(
                "%(file)s, line %(line)d: this is not valid UTF-8, UTF-16 or GB18030. Save the file as UTF-8.",
                file=name,
                line=data.count(b"\n", 0, error.start) + 1,
            ) from None
        text = chinese
    return text.lstrip("\ufeff")


def _unmarked_utf16(data: bytes) -> str | None:
    """Its ASCII characters have a zero byte, always on the same side."""
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if len(data) % 2 or max(even, odd) < 2 or max(even, odd) < 3 * min(even, odd):
        return None
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    as_utf16, as_bytes = data.count("\n".encode(encoding)), data.count(b"\n")
    return encoding if 2 * as_utf16 >= as_bytes and (as_utf16 or 10 * max(even, odd) > len(data[:4000])) else None


def _gb18030(data: bytes) -> str | None:
    """Almost any bytes decode as GB18030, so the text must also look like Chinese, and unlike damaged UTF-8."""
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        return None
    ascii_bytes = len(data.decode("ascii", "ignore"))
    utf8_share = (len(data.decode("utf-8", "ignore").encode()) - ascii_bytes) / (len(data) - ascii_bytes)
    ascii_chars = len(text.encode("ascii", "ignore"))
    common_share = (len(text.encode("gb2312", "ignore")) - ascii_chars) / 2 / (len(text) - ascii_chars)
    return text if utf8_share < 0.8 and common_share >= 0.5 and not _PRIVATE_USE.search(text) else None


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
