"""A comparison for reading: by line, and within changed lines by Chinese character and English word."""

import re
from dataclasses import dataclass

from ...projections.search import WORD
from .alignment import Hunk, hunks, with_line_feeds
from .invisible import EMOJI

_TOKEN = re.compile(rf"{EMOJI}|{WORD.pattern}|[ \t]+|.", re.DOTALL)
Stretch = tuple[str, bool]
"""Text, and whether it is what changed."""


@dataclass(frozen=True)
class Line:
    number: int
    stretches: list[Stretch]


@dataclass(frozen=True)
class Block:
    """Lines that are the `same`, that `changed`, or that are the same and `skipped`."""

    kind: str
    old: list[Line]
    new: list[Line]


def compare(old_text: str, new_text: str, context: int | None) -> list[Block]:
    """With `context`, unchanged lines further than that from a change are skipped."""
    old, new = (with_line_feeds(text).split("\n") if text else [] for text in (old_text, new_text))
    blocks: list[Block] = []
    position = new_position = 0
    for hunk in [*hunks(old, new), None]:
        end = hunk.start if hunk else len(old)
        same = Block("same", _plain(old[position:end], position), _plain(old[position:end], new_position))
        blocks += _folded(same, context, after_change=bool(blocks), before_change=hunk is not None)
        if hunk:
            blocks.append(_changed(old, new, hunk))
            position, new_position = hunk.end, hunk.new_end
    return blocks


def compare_words(old_text: str, new_text: str) -> tuple[list[Stretch], list[Stretch]]:
    old, new = _TOKEN.findall(old_text), _TOKEN.findall(new_text)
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


def _stretches(tokens: list[str], changes: list[tuple[int, int]]) -> list[Stretch]:
    stretches, position = [], 0
    for start, end in [*changes, (len(tokens), len(tokens))]:
        stretches += [("".join(tokens[position:start]), False), ("".join(tokens[start:end]), True)]
        position = end
    return [stretch for stretch in stretches if stretch[0]]


def _changed(old: list[str], new: list[str], hunk: Hunk) -> Block:
    removed, added = old[hunk.start : hunk.end], new[hunk.new_start : hunk.new_end]
    if not removed or not added:
        return Block("changed", _plain(removed, hunk.start), _plain(added, hunk.new_start))
    before, after = compare_words("\n".join(removed), "\n".join(added))
    return Block("changed", _lines(before, hunk.start), _lines(after, hunk.new_start))


def _plain(texts: list[str], offset: int) -> list[Line]:
    return [Line(number, [(text, False)]) for number, text in enumerate(texts, start=offset + 1)]


def _lines(stretches: list[Stretch], offset: int) -> list[Line]:
    lines = [Line(offset + 1, [])]
    for text, changed in stretches:
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append(Line(lines[-1].number + 1, []))
            if piece:
                lines[-1].stretches.append((piece, changed))
    return lines


def _folded(same: Block, context: int | None, *, after_change: bool, before_change: bool) -> list[Block]:
    count = len(same.old)
    head, tail = (context or 0) * after_change, count - (context or 0) * before_change
    if context is None or tail - head < 2:
        return [same] if count else []
    parts = (("same", slice(head)), ("skipped", slice(head, tail)), ("same", slice(tail, None)))
    return [Block(kind, same.old[part], same.new[part]) for kind, part in parts if same.old[part]]
