"""Three-way merging. Edits that overlap are never decided here: they are marked for the member."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .alignment import Hunk, hunks, with_line_feeds

MINE, DIVIDER, THEIRS = "<<<<<<<", "=======", ">>>>>>>"
_CLAUSE = re.compile(r".*?(?:[，。；！？\n]|[,.;!?] )|.+", re.DOTALL)
_MARKER = re.compile(rf"^[ \t]*(?:{MINE}(?!<)|{DIVIDER}(?!=)|{THEIRS}(?!>))", re.MULTILINE)


@dataclass(frozen=True)
class Merged:
    text: str
    conflicts: int

    @property
    def own_markers(self) -> int:
        """How many lines only look like markers, as a heading's underline may. The rest must be deleted."""
        return count_markers(self.text) - 3 * self.conflicts


@dataclass(frozen=True)
class _Overlap:
    base: list[str]
    mine: list[str]
    theirs: list[str]


def merge(base: str, mine: str, theirs: str, my_label: str, their_label: str) -> Merged:
    """By line; and where both changed a line, by clause. Anything finer could join half of each meaning."""
    lines: list[str] = []
    conflicts = 0
    for part in _combine(*(with_line_feeds(text).split("\n") for text in (base, mine, theirs))):
        if not isinstance(part, _Overlap):
            lines += part
        elif (by_clause := _merge_clauses(part)) is not None:
            lines.append(by_clause)
        else:
            conflicts += 1
            lines += [f"{MINE} {my_label}", *part.mine, DIVIDER, *part.theirs, f"{THEIRS} {their_label}"]
    return Merged("\n".join(lines), conflicts)


def count_markers(text: str) -> int:
    return len(_MARKER.findall(text))


def _merge_clauses(overlap: _Overlap) -> str | None:
    sides = (overlap.base, overlap.mine, overlap.theirs)
    if not all(sides):
        return None
    clauses: list[str] = []
    for part in _combine(*(_CLAUSE.findall("\n".join(lines)) for lines in sides)):
        if isinstance(part, _Overlap):
            return None
        clauses += part
    return "".join(clauses)


def _combine(base: list[str], mine: list[str], theirs: list[str]) -> Iterator[list[str] | _Overlap]:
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
            yield _Overlap(base[start:end], my_part, their_part)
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
