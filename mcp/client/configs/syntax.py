"""What the editors of JSON and of TOML have in common."""

from typing import Any, Protocol

Keys = tuple[str | int, ...]
"""The way from a document's root to a value, by names and indexes."""


class Unusable(Exception):
    """A file cannot be edited safely. The message says why, and never quotes the file, which may hold keys."""


class Syntax(Protocol):
    """Edits that leave the rest of the text as it is."""

    def parse(self, text: str) -> dict[str, Any]: ...

    def put(self, text: str, keys: Keys, value: object) -> str:
        """Replace a value, or add it to a container that exists."""

    def remove(self, text: str, keys: Keys) -> str: ...

    def holds_nothing(self, text: str, keys: Keys) -> bool:
        """Tell whether a container has neither values nor comments."""


def value_at(document: Any, keys: Keys) -> Any:
    """The value, or None if the way there does not exist."""
    for key in keys:
        if isinstance(key, int):
            document = document[key] if isinstance(document, list) and key < len(document) else None
        else:
            document = document.get(key) if isinstance(document, dict) else None
    return document
