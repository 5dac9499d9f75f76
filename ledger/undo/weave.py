"""Every line that a body has had, in order, each followed through the versions.

Comparing a change with today's text alone cannot tell repeated lines apart, or a moved line from a deleted one.
"""

from collections import defaultdict, deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from memoledger.ledger.text.alignment import differing_lines, hunks

from .pairing import ALIKE, likeness, pair
from .trail import Trail

_NEARBY = 20
"""How many deleted lines before each line an edit looks at. Looking at all would take longer with every version."""


class Place:
    """A position in the body, as a link of a ring. A line that moves gets a new one, and its old one stays."""

    __slots__ = ("line", "next", "previous")

    def __init__(self, line: "Line") -> None:
        self.line = line
        self.previous = self.next = self

    def put_before(self, following: "Place") -> None:
        self.previous, self.next = following.previous, following
        self.previous.next = following.previous = self


class Line:
    __slots__ = ("ending", "place", "text")

    def __init__(self, text: str | None, ending: str) -> None:
        self.text = Trail(text)
        """None while the line is not in the body."""
        self.ending = Trail(ending)
        self.place = Trail(Place(self))

    def was_gone_before(self, version: int) -> bool:
        return self.text.value is None and self.text.version < version


class Placed(NamedTuple):
    place: Place
    text: str
    ending: str


@dataclass(frozen=True)
class Replacement:
    """A passage that one version wrote in the place of another."""

    version: int
    written: list[Line]
    incidental: list[Line]
    """The lines that it deleted to make room, and its blank ones. They mean nothing without the written ones."""


@dataclass
class _Edit:
    """One stretch of lines that a version changed."""

    start: int
    """The index of its first line in the body before."""
    old: list[Line]
    texts: list[str]
    new: list[Line | None]
    """The line that each text belongs to, as far as that is known."""
    gap: list[Place]
    """The places of the old lines, and of the deleted ones near them, in order."""
    right: Place
    """The place that follows the stretch."""

    def unassigned(self) -> list[int]:
        return [index for index, line in enumerate(self.new) if line is None]


class Weave:
    def __init__(self, body: str) -> None:
        self._body = with_last_ending(body)
        self.lines = [Line(*parts) for parts in zip(*_split(self._body), strict=True)]
        """Those of the last version, in order."""
        self._start = Place(Line(None, ""))
        _insert([line.place.value for line in self.lines], self._start)
        self._deleted: dict[str, Line] = {}
        self.is_terminated = Trail(body == self._body)
        """Whether the last line has its ending. It is apart from the lines, since appending changes which is last."""
        self.replacements: list[Replacement] = []

    def places(self) -> Iterator[Place]:
        place = self._start
        while (place := place.next) is not self._start:
            yield place

    def advance(self, version: int, body: str, *, restores: bool) -> None:
        """Take in the next version. The work is in proportion to the stretch that it changed."""
        terminated, last = with_last_ending(body), self.lines[-1:]
        if terminated != self._body:
            self._change_lines(version, terminated, restores)
            self._body = terminated
        if self.lines[-1:] != last or self.is_terminated.value != (body == terminated):
            self.is_terminated.write(version, body == terminated, restores=restores)

    def return_to(
        self, version: int, body: str, lines: list[Placed], gone: Iterable[Line], taken_back: Container[int]
    ) -> None:
        """Take in a version that restores, where it is known which line each of the body's lines is."""
        for line in gone:
            self._note_deletion(line)
            line.text.go_back(version, None, taken_back)
        for place, text, ending in lines:
            place.line.place.go_back(version, place, taken_back)
            place.line.text.go_back(version, text, taken_back)
            place.line.ending.go_back(version, ending, taken_back)
        self.lines, self._body = [placed.place.line for placed in lines], with_last_ending(body)
        self.is_terminated.go_back(version, body == self._body, taken_back)

    def _change_lines(self, version: int, body: str, restores: bool) -> None:
        start, old_part, new_part = differing_lines(self._body, body)
        offset = self._body.count("\n", 0, start)
        (old, _), (new, endings) = _split(old_part), _split(new_part)
        edits = [
            self._edit(offset + hunk.start, offset + hunk.end, new[hunk.new_start : hunk.new_end])
            for hunk in hunks(old, new)
        ]
        taken = _find_moved(edits)
        self._find_returning(edits, taken, restores)
        for edit in edits:
            _pair_the_rest(edit, taken)
        keeps_nothing = sum(len(edit.old) for edit in edits) == len(self.lines)
        for edit in reversed(edits):
            lines = [line or Line(None, "\n") for line in edit.new]
            self._write(version, edit, lines, taken, restores, keeps_nothing)
            _place(version, edit, lines, restores)
            self.lines[edit.start : edit.start + len(edit.old)] = lines
        for line, ending in zip(self.lines[offset : offset + len(new)], endings, strict=True):
            line.ending.change(version, ending, restores=restores)

    def _edit(self, start: int, end: int, texts: list[str]) -> _Edit:
        old = self.lines[start:end]
        left = self.lines[start - 1].place.value if start else self._start
        right = self.lines[end].place.value if end < len(self.lines) else self._start
        gap: list[Place] = []
        if texts:
            reach = _NEARBY + len(texts) // (len(old) + 1)  # A long passage can come back whole.
            for place, following in pairwise([left, *(line.place.value for line in old), right]):
                gap += [place, *_between(place, following, reach)]
        return _Edit(start, old, texts, [None] * len(texts), gap[1:], right)

    def _find_returning(self, edits: list[_Edit], taken: set[Line], restores: bool) -> None:
        """Recognise lines that come back, so that an undo does not bring them back a second time."""
        for edit in edits:
            known: defaultdict[str | None, deque[Line]] = defaultdict(deque)
            replaced = set(edit.old)
            for line in (place.line for place in edit.gap):
                if restores and (line.text.value is None or line in replaced):
                    for text in set(line.text.values):
                        known[text].append(line)
                elif line.text.value is None:
                    known[line.text.replaced].append(line)
            _assign(edit, known, taken)
        elsewhere = [
            (edit, index, deleted)
            for edit in edits
            for index in edit.unassigned()
            if (deleted := self._deleted.get(edit.texts[index])) and deleted.text.value is None
        ]
        # A text that the body has anyway, such as a closing bracket, is more likely a new line.
        common = set(_split(self._body)[0]) if elsewhere and not restores else ()
        for edit, index, deleted in elsewhere:
            if edit.texts[index] not in common and deleted not in taken:
                edit.new[index] = deleted
                taken.add(deleted)

    def _write(
        self, version: int, edit: _Edit, lines: list[Line], taken: set[Line], restores: bool, keeps_nothing: bool
    ) -> None:
        dropped = [line for line in edit.old if line not in taken]
        changed = [(line, text) for line, text in zip(lines, edit.texts, strict=True) if line.text.value != text]
        blank = [line for line, text in changed if not text.strip()]
        # Beside a line that was only edited, a deletion is a change of its own.
        written = [
            line
            for line, text in changed
            if text.strip() and (keeps_nothing or not dropped or likeness(line.text.value or "", text) < ALIKE)
        ]
        if written and (dropped or blank):
            self.replacements.append(Replacement(version, written, dropped + blank))
        for line, text in changed:
            line.text.write(version, text, restores=restores)
        for line in dropped:
            self._note_deletion(line)
            line.text.write(version, None, restores=restores)

    def _note_deletion(self, line: Line) -> None:
        if line.text.value and line.text.value.strip():
            self._deleted[line.text.value] = line


def _find_moved(edits: list[_Edit]) -> set[Line]:
    """Assign the lines that left one stretch and came up in another, and return them."""
    removed: defaultdict[str | None, deque[Line]] = defaultdict(deque)
    for line in (line for edit in edits for line in edit.old):
        if (line.text.value or "").strip():
            removed[line.text.value].append(line)
    taken: set[Line] = set()
    for edit in edits:
        _assign(edit, removed, taken)
    return taken


def _assign(edit: _Edit, candidates: dict[str | None, deque[Line]], taken: set[Line]) -> None:
    for index in edit.unassigned():
        waiting = candidates.get(edit.texts[index])
        while waiting and edit.new[index] is None:
            if (line := waiting.popleft()) not in taken:
                edit.new[index] = line
                taken.add(line)


def _pair_the_rest(edit: _Edit, taken: set[Line]) -> None:
    old, indices = [line for line in edit.old if line not in taken], edit.unassigned()
    for left, right in pair([line.text.value or "" for line in old], [edit.texts[index] for index in indices]):
        edit.new[indices[right]] = old[left]
        taken.add(old[left])


def _place(version: int, edit: _Edit, lines: list[Line], restores: bool) -> None:
    """Give the lines places in their order. New ones go after those of deleted lines, as an appended line would."""
    indices = {place: index for index, place in enumerate(edit.gap)}
    passed = 0
    waiting: list[Place] = []
    for line, existing in zip(lines, edit.new, strict=True):
        known = line.place.values if restores else [line.place.value]
        index = min((indices[place] for place in known if indices.get(place, -1) >= passed), default=None)
        if index is not None:
            _insert(waiting, edit.gap[index])
            waiting, passed = [], index + 1
            line.place.change(version, edit.gap[index], restores=restores)
            continue
        if existing:
            line.place.write(version, Place(line))
        waiting.append(line.place.value)
    _insert(waiting, edit.right)


def _insert(places: list[Place], following: Place) -> None:
    for place in places:
        place.put_before(following)


def _between(left: Place, right: Place, most: int) -> list[Place]:
    """The last places between two, in order."""
    found: list[Place] = []
    while len(found) < most and (right := right.previous) is not left:
        found.append(right)
    return found[::-1]


def with_last_ending(body: str) -> str:
    if not body or body.endswith("\n"):
        return body
    return body + ("\r\n" if "\r" in body else "\n")  # Also so that a last CR stays text, and is no ending.


def _split(lines: str) -> tuple[list[str], list[str]]:
    """The texts and endings of whole lines. A browser changes every ending, which is no edit of a line."""
    raw = lines.split("\n")[:-1]
    return [line.removesuffix("\r") for line in raw], ["\r\n" if line.endswith("\r") else "\n" for line in raw]
