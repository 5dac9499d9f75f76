"""Editing TOML with tomlkit, which keeps comments and layout."""

import re
import tomllib
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable, Table

from .syntax import Keys, Unusable, value_at

_SCATTERED = "the tables of its memoledger entry are too scattered to edit"


def parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r" \(at [\w ,]+\)$", str(error))
        raise Unusable(f"it is not valid TOML{place[0] if place else ''}") from None


def put(text: str, keys: Keys, value: object) -> str:
    if value_at(parse(text), keys) is None and (appended := _appended(text, keys, value)):
        return appended
    document = _document(text)
    container = value_at(document, keys[:-1])
    comments = _closing_comments(container.get(keys[-1]))
    if isinstance(container, InlineTable) and isinstance(value, dict):
        inline = tomlkit.inline_table()
        inline.update(value)
        value = inline
    table = tomlkit.item(value)
    if isinstance(table, Table):
        for comment in comments:
            _innermost(table).add(comment)
    try:
        container[keys[-1]] = table
    except TOMLKitError:
        raise Unusable(_SCATTERED) from None
    return tomlkit.dumps(document)


def remove(text: str, keys: Keys) -> str:
    before, found, after = f"\n{text}".rpartition("\n" + _table_text(keys, value_at(parse(text), keys)))
    if found:  # It is as `put` appended it.
        return (before if before.endswith("\n") else before + "\n")[1:] + after
    document = _document(text)
    container = value_at(document, keys[:-1])
    comments = "".join(item.as_string() for item in _closing_comments(container[keys[-1]]))
    try:
        del container[keys[-1]]
    except TOMLKitError:
        raise Unusable(_SCATTERED) from None
    shorter = tomlkit.dumps(document)
    if "#" not in comments:
        return shorter.rstrip("\n") + "\n" if shorter.endswith("\n\n") and not text.endswith("\n\n") else shorter
    # tomlkit counts the comments above the next table as part of this one, so they are put back.
    following = text.rpartition(comments)[2]
    at = len(shorter) - len(following) if shorter.endswith(following) else len(shorter)
    return shorter[:at] + comments.lstrip("\n") + shorter[at:]


def holds_nothing(text: str, keys: Keys) -> bool:
    return value_at(parse(text), keys) == {} and "#" not in tomlkit.dumps(value_at(_document(text), keys))


def _document(text: str) -> tomlkit.TOMLDocument:
    try:
        document = tomlkit.parse(text)
    except TOMLKitError:
        raise Unusable("its TOML cannot be edited") from None
    if tomlkit.dumps(document) != text:
        raise Unusable("editing it would change the order of its tables")
    return document


def _appended(text: str, keys: Keys, value: object) -> str | None:
    """The text with a table at its end, which disturbs no comment; or None if that is not valid there."""
    gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
    longer = text + gap + _table_text(keys, value)
    try:
        return longer if value_at(parse(longer), keys) == value else None
    except Unusable:
        return None


def _table_text(keys: Keys, value: Any) -> str:
    for key in reversed(keys):
        value = {key: value}
    return tomlkit.dumps(value)


def _innermost(table: Table) -> Table:
    """The table whose lines come last."""
    last = table.value.body[-1][1] if table.value.body else None
    return _innermost(last) if isinstance(last, Table) else table


def _closing_comments(table: object) -> list[Any]:
    """The comments and blank lines after a table's last value."""
    closing: list[Any] = []
    for key, item in _innermost(table).value.body if isinstance(table, Table) else ():
        closing = [*closing, item] if key is None else []
    return closing
