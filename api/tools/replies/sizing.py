"""Measuring replies against `max_chars`."""

import orjson

DEFAULT_CHARS, LEAST_CHARS, MOST_CHARS = 12_000, 1_000, 60_000
_LONGEST_ESCAPE = len(r"\u001f")


def size(value: object) -> int:
    """Return the number of characters as compact, unescaped JSON, which is what `max_chars` counts."""
    return len(orjson.dumps(value).decode())


def text_size(text: str) -> int:
    """Return the size of a text in JSON, without its quotes.

    Escapes add as many characters as bytes, and counting bytes saves decoding the JSON again.
    """
    added_by_escapes = len(orjson.dumps(text)) - len('""') - len(text.encode())
    return len(text) + added_by_escapes


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def shorter_length(text: str, excess: int) -> int:
    """Return the next length to try for a text whose JSON is `excess` too long. The step never cuts too much."""
    return max(len(text) - max(excess // _LONGEST_ESCAPE, 1), 0)
