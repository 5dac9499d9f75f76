"""Lining two sequences up, in bounded time and memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel, Levenshtein, Postfix, Prefix

# The longest common subsequence reads best, but needs a bit for each pair of items.
_MOST_PAIRS = 200_000_000


@dataclass(frozen=True)
class Hunk:
    """`old[start:end]` became `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


def hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    numbers: dict[str, int] = {}
    first, second = ([numbers.setdefault(item, len(numbers)) for item in items] for items in (old, new))
    opcodes = Indel.opcodes if len(old) * len(new) <= _MOST_PAIRS else Levenshtein.opcodes
    found: list[Hunk] = []
    for tag, start, end, new_start, new_end in opcodes(first, second).as_list():
        if tag == "equal":
            continue
        if found and (found[-1].end, found[-1].new_end) == (start, new_start):
            before = found.pop()
            start, new_start = before.start, before.new_start
        found.append(Hunk(start, end, new_start, new_end))
    return found


def common_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters the two share at the start, and then at the end."""
    head = Prefix.similarity(old, new)
    return head, Postfix.similarity(old[head:], new[head:])


def differing_lines(old: str, new: str) -> tuple[int, str, str]:
    """The position of the first line that differs, and each text from there to the last line that does."""
    head, tail = common_ends(old, new)
    start = old.rfind("\n", 0, head) + 1
    line_end = old.find("\n", len(old) - tail)
    kept = len(old) - line_end - 1 if line_end >= 0 else 0
    return start, old[start : len(old) - kept], new[start : len(new) - kept]


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
