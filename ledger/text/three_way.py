"""Combining two edits of one sequence, and finding where they overlap."""

from collections.abc import Iterator
from dataclasses import dataclass

from .alignment import Hunk, hunks


@dataclass(frozen=True)
class Overlap:
    base: list[str]
    mine: list[str]
    theirs: list[str]


def combine(base: list[str], mine: list[str], theirs: list[str]) -> Iterator[list[str] | Overlap]:
    edits = [(hunk, is_mine) for is_mine, side in ((True, mine), (False, theirs)) for hunk in _edits(base, side)]
    edits.sort(key=lambda edit: (edit[0].start, edit[0].end))
    position = 0
    for start, end, group in _groups(edits):
        yield base[position:start]
        position = end
        my_hunks = [hunk for hunk, is_mine in group if is_mine]
        their_hunks = [hunk for hunk, is_mine in group if not is_mine]
        my_part = _edited(base, mine, my_hunks, start, end)
        their_part = _edited(base, theirs, their_hunks, start, end)
        if my_hunks and their_hunks and my_part != their_part:
            yield Overlap(base[start:end], my_part, their_part)
        else:
            yield my_part if my_hunks else their_part
    yield base[position:]


def _edits(base: list[str], side: list[str]) -> Iterator[Hunk]:
    """Items that were replaced one for one count separately, which keeps a conflict to the lines that have it."""
    for hunk in hunks(base, side):
        if hunk.end - hunk.start != hunk.new_end - hunk.new_start:
            yield hunk
            continue
        for old, new in enumerate(range(hunk.new_start, hunk.new_end), start=hunk.start):
            yield Hunk(old, old + 1, new, new + 1)


def _groups(edits: list[tuple[Hunk, bool]]) -> Iterator[tuple[int, int, list[tuple[Hunk, bool]]]]:
    """Runs of edits that share items of the base, or that add something at the same place."""
    group: list[tuple[Hunk, bool]] = []
    start = end = 0
    for edit in edits:
        hunk = edit[0]
        both_add_here = bool(group) and hunk.start == end and _grows(hunk) and _grows(group[-1][0])
        if group and hunk.start >= end and not both_add_here:
            yield start, end, group
            group = []
        if not group:
            start = hunk.start
        group.append(edit)
        end = max(end, hunk.end)
    if group:
        yield start, end, group


def _grows(hunk: Hunk) -> bool:
    return hunk.new_end - hunk.new_start > hunk.end - hunk.start


def _edited(base: list[str], side: list[str], own: list[Hunk], start: int, end: int) -> list[str]:
    if not own:
        return base[start:end]
    return side[own[0].new_start - (own[0].start - start) : own[-1].new_end + (end - own[-1].end)]
