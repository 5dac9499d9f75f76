"""Three-way merging. Edits that overlap are never decided here: they are marked for the member."""

import re
from dataclasses import dataclass

from .alignment import with_line_feeds
from .three_way import Overlap, combine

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


def merge(base: str, mine: str, theirs: str, my_label: str, their_label: str) -> Merged:
    """By line; and where both changed a line, by clause. Anything finer could join half of each meaning."""
    lines: list[str] = []
    conflicts = 0
    for part in combine(*(with_line_feeds(text).split("\n") for text in (base, mine, theirs))):
        if not isinstance(part, Overlap):
            lines += part
        elif (by_clause := _merge_clauses(part)) is not None:
            lines.append(by_clause)
        else:
            conflicts += 1
            lines.append(mark_overlap(part.mine, part.theirs, my_label, their_label))
    return Merged("\n".join(lines), conflicts)


def mark_overlap(mine: list[str], theirs: list[str], my_label: str, their_label: str) -> str:
    return "\n".join([f"{MINE} {my_label}", *mine, DIVIDER, *theirs, f"{THEIRS} {their_label}"])


def count_markers(text: str) -> int:
    return len(_MARKER.findall(text))


def _merge_clauses(overlap: Overlap) -> str | None:
    sides = (overlap.base, overlap.mine, overlap.theirs)
    if not all(sides):
        return None
    clauses: list[str] = []
    for part in combine(*(_CLAUSE.findall("\n".join(lines)) for lines in sides)):
        if isinstance(part, Overlap):
            return None
        clauses += part
    return "".join(clauses)
