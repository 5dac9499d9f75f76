"""A comparison for reading: by line, and within changed lines by Chinese character and English word."""

import re
from collections import Counter
from dataclasses import dataclass

from memoledger.ledger.text.alignment import Hunk, common_ends, hunks, with_line_feeds
from memoledger.projections.search import WORD

from .invisible import EMOJI

_TOKEN = re.compile(rf"{EMOJI}|{WORD.pattern}|[ \t]+|.", re.DOTALL)
_BREAKS, _MARGIN = " \n。，", 100
Stretch = tuple[str, bool]
"""Text, and whether it is what changed."""


@dataclass(frozen=True)
class DiffLine:
    number: int
    stretches: list[Stretch]


@dataclass(frozen=True)
class DiffBlock:
    """Lines that are the `same`, that `changed`, or that are the same and `skipped`."""

    kind: str
    old: list[DiffLine]
    new: list[DiffLine]
    skipped: int = 0
    """How many lines a `skipped` block stands for. It holds none, since there can be thousands."""


def compare(old_text: str, new_text: str, context: int | None) -> list[DiffBlock]:
    """With `context`, unchanged lines further than that from a change are skipped."""
    old, new = _split(old_text), _split(new_text)
    blocks: list[DiffBlock] = []
    position = new_position = 0
    for hunk in [*hunks(old, new), None]:
        end = hunk.start if hunk else len(old)
        kept = len(old) if context is None else context
        head = kept if blocks or context is None else 0
        blocks += _unchanged(old[position:end], position, new_position, head, kept if hunk else 0)
        if hunk:
            blocks.append(_changed(old, new, hunk))
            position, new_position = hunk.end, hunk.new_end
    return blocks


def fewest_changed_lines(old_text: str, new_text: str) -> int:
    """A quick lower bound for the first figure of `size_of_change`."""
    old, new = Counter(_split(old_text)), Counter(_split(new_text))
    return (old - new).total() + (new - old).total()


def size_of_change(old_text: str, new_text: str) -> tuple[int, int]:
    """How many lines a comparison would show as changed, and how many characters it would have to compare."""
    old, new = _split(old_text), _split(new_text)
    lines = characters = 0
    for hunk in hunks(old, new):
        removed, added = old[hunk.start : hunk.end], new[hunk.new_start : hunk.new_end]
        before, after = "\n".join(removed), "\n".join(added)
        lines += len(removed) + len(added)
        characters += max(len(before), len(after)) - sum(common_ends(before, after))
    return lines, characters


def compare_words(old_text: str, new_text: str) -> tuple[list[Stretch], list[Stretch]]:
    head, tail = _common_clauses(old_text, new_text)
    old, new = (
        [text[:head], *_TOKEN.findall(text[head : len(text) - tail]), text[len(text) - tail :]]
        for text in (old_text, new_text)
    )
    joined: list[Hunk] = []
    for hunk in hunks(old, new):
        # One character that happens to survive between two changes is noise, unless it ends a line.
        if joined and len(between := "".join(old[joined[-1].end : hunk.start])) <= 1 and between != "\n":
            before = joined.pop()
            hunk = Hunk(before.start, hunk.end, before.new_start, hunk.new_end)
        joined.append(hunk)
    return (
        _stretches(old, [(hunk.start, hunk.end) for hunk in joined]),
        _stretches(new, [(hunk.new_start, hunk.new_end) for hunk in joined]),
    )


def _common_clauses(old: str, new: str) -> tuple[int, int]:
    """How much of the common start and end need not be divided into words, which takes long in a long line."""
    head, tail = common_ends(old, new)
    # Some distance is kept, because the change may reach further than the characters that differ.
    start = max(old.rfind(mark, 0, max(head - _MARGIN, 0)) for mark in _BREAKS) + 1
    ends = [end for mark in _BREAKS if (end := old.find(mark, len(old) - tail + _MARGIN)) >= 0]
    return start, len(old) - min(ends, default=len(old))


def _split(text: str) -> list[str]:
    return with_line_feeds(text).split("\n") if text else []


def _stretches(tokens: list[str], changes: list[tuple[int, int]]) -> list[Stretch]:
    stretches, position = [], 0
    for start, end in [*changes, (len(tokens), len(tokens))]:
        stretches += [("".join(tokens[position:start]), False), ("".join(tokens[start:end]), True)]
        position = end
    return [stretch for stretch in stretches if stretch[0]]


def _changed(old: list[str], new: list[str], hunk: Hunk) -> DiffBlock:
    removed, added = old[hunk.start : hunk.end], new[hunk.new_start : hunk.new_end]
    if not removed or not added:
        return DiffBlock("changed", _plain(removed, hunk.start), _plain(added, hunk.new_start))
    before, after = compare_words("\n".join(removed), "\n".join(added))
    return DiffBlock("changed", _lines(before, hunk.start), _lines(after, hunk.new_start))


def _plain(texts: list[str], offset: int) -> list[DiffLine]:
    return [DiffLine(number, [(text, False)]) for number, text in enumerate(texts, start=offset + 1)]


def _lines(stretches: list[Stretch], offset: int) -> list[DiffLine]:
    lines = [DiffLine(offset + 1, [])]
    for text, changed in stretches:
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append(DiffLine(lines[-1].number + 1, []))
            if piece:
                lines[-1].stretches.append((piece, changed))
    return lines


def _unchanged(lines: list[str], start: int, new_start: int, head: int, tail: int) -> list[DiffBlock]:
    """Lines that both texts have, of which those between the first `head` and the last `tail` are skipped."""

    def same(first: int, last: int) -> list[DiffBlock]:
        part = lines[first:last]
        return [DiffBlock("same", _plain(part, start + first), _plain(part, new_start + first))] if part else []

    skipped = len(lines) - head - tail
    if skipped < 2:
        return same(0, len(lines))
    return [*same(0, head), DiffBlock("skipped", [], [], skipped), *same(head + skipped, len(lines))]
