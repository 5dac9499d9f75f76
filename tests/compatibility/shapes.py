"""The shape of a JSON value: each path in it, with the types found there."""

from collections import defaultdict
from collections.abc import Iterator

Shape = dict[str, str]
Shapes = dict[str, Shape]
"""By the name of the case that gave each."""

_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
}
_PINNED_BY_VALUE = ("code", "status", "ok", "isError", "format")
_KIND_OF_ITEM = ("topic", "action")
"""Items of an array have one shape for each value of these keys, so that one kind cannot stand in for another."""


def shape_of(value: object) -> Shape:
    found = defaultdict(set)
    for path, described in _walk(value, "$"):
        found[path].add(described)
    return {path: " | ".join(sorted(described)) for path, described in found.items()}


def _walk(value: object, path: str) -> Iterator[tuple[str, str]]:
    is_pinned = path.rpartition(".")[2] in _PINNED_BY_VALUE and isinstance(value, str | int)
    yield path, repr(value) if is_pinned else _TYPES[type(value)]
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _walk(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            kind = next((item[key] for key in _KIND_OF_ITEM if isinstance(item, dict) and key in item), "")
            yield from _walk(item, f"{path}[{kind}]")


def changes(pinned: Shapes, current: Shapes) -> list[str]:
    """What `current` has removed, renamed or retyped. Additions are no change."""
    found = []
    for case, shape in pinned.items():
        for path, before in shape.items():
            after = current.get(case, {}).get(path, "gone")
            if after != before:
                found.append(f"{case}: {path} was {before}, and is {after}")
    return found
