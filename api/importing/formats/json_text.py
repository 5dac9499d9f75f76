"""JSON and JSON Lines as people save them. A fault is refused with its line and cause."""

import json
import re
from collections.abc import Iterator
from typing import Any

from memoledger.ledger.errors import Invalid, TooLarge
from memoledger.ledger.limits import JSON_DEPTH, nests_deeper

_BETWEEN_VALUES = re.compile("[\\s\ufeff\x1a]*")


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
