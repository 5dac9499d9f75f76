"""Spending a context reply's characters: who gets in, how much of each, and who is at least named."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ledger.domain.grant import ReadAccess
from ...ledger.domain.memory_events import MemoryState
from ...projections.current import Current
from ...projections.export import Json, describe
from ...projections.search.passages import best_position, closing, opening, sentence_start
from ..payloads import NOTICE, size, squeeze
from .cursor import CURSOR_CHARS

_FRAME = size({"ok": True, "notice": NOTICE, "memories": [], "omitted": 999_999, "more": [], "cursor": ""})
_TEXT_FRAME = len(',"excerpt":"","truncated":false,')
_SMALLEST_MEMORY, _SMALLEST_HEADING = 290, 55
_USEFUL_CHARS = 450
"""A memory gets in only if there is room for all of it, or for this much."""
_SHARE_FOR_HEADINGS = 0.08


@dataclass(frozen=True)
class Candidate:
    memory: MemoryState
    described: Json
    frame: int
    """Its size without text."""
    text: int


class Budget:
    def __init__(self, current: Current, read_access: ReadAccess, max_chars: int) -> None:
        self._current = current
        self._condition = read_access.condition()
        self._room = max_chars - _FRAME - CURSOR_CHARS
        self._reserved = 0
        # Seven lanes should fit a modest budget, so there each settles for less.
        self._useful = min(_USEFUL_CHARS, max_chars // 30)
        self.most_memories = self._room // _SMALLEST_MEMORY + 1
        self.most_named = self._room // _SMALLEST_HEADING + 1

    def choose(self, order: list[int], available: int) -> list[Candidate]:
        """As many from the front of `order` as fit; always at least one."""
        chosen: list[Candidate] = []
        room = self._room
        for memory in self._fetch(order):
            chosen.append(_candidate(memory))
            room -= self._least(chosen[-1])
            if room < 0:
                break
        if room < 0 or len(chosen) < available:
            self._reserved = int(self._room * _SHARE_FOR_HEADINGS)
        while room < self._reserved and len(chosen) > 1:
            room += self._least(chosen.pop())
        return chosen

    def share(self, chosen: list[Candidate], needles: list[str], folded: dict[int, str]) -> list[Json]:
        """Short memories come whole, and the long ones share what is left. A search hit counts double."""
        room = self._room - self._reserved - sum(candidate.frame for candidate in chosen)
        weights = {candidate.memory.id: 1 + (candidate.memory.id in folded) for candidate in chosen}
        spare = room - sum(min(candidate.text, self._useful) for candidate in chosen)
        weight_left = sum(weights.values())
        shown = {}
        for candidate in sorted(chosen, key=lambda each: (each.text - self._useful) / weights[each.memory.id]):
            memory, least = candidate.memory, min(candidate.text, self._useful)
            allowed = least + spare * weights[memory.id] // weight_left
            if candidate.text <= allowed:
                shown[memory.id] = candidate.described | {"body": memory.body, "truncated": False}
                spare -= candidate.text - least
            else:
                text = _excerpt(memory, max(allowed, 0), needles, folded.get(memory.id))
                shown[memory.id] = candidate.described | {"excerpt": text, "truncated": True}
                spare -= size(text) - 2 - least
            weight_left -= weights[memory.id]
        items = [shown[candidate.memory.id] for candidate in chosen]
        return [squeeze(items[0], "excerpt", self._room)] if room < 0 and items else items

    def payload(self, shown: list[Json], order: list[int], available: int, cursor: str) -> Json:
        room = self._room - size(shown) + len("[]")
        included = {item["id"] for item in shown}
        others = [number for number in order if number not in included][: room // _SMALLEST_HEADING]
        more = []
        for heading in self._current.headings(others, self._condition):
            room -= size(vars(heading)) + 1
            if room < 0:
                break
            more.append(vars(heading))
        omitted = available - len(shown)
        return {"ok": True, "notice": NOTICE, "memories": shown, "omitted": omitted, "more": more, "cursor": cursor}

    def _fetch(self, order: list[int]) -> Iterator[MemoryState]:
        """In two halves, since memories of ordinary length fill the budget from the first."""
        half = self.most_memories // 2 + 1
        for start in (0, half):
            yield from self._current.by_ids(order[start : start + half], self._condition)

    def _least(self, candidate: Candidate) -> int:
        return candidate.frame + min(candidate.text, self._useful)


def _candidate(memory: MemoryState) -> Candidate:
    described = describe(memory)
    return Candidate(memory, described, size(described) + _TEXT_FRAME, size(memory.body) - len('""'))


def _excerpt(memory: MemoryState, allowed: int, needles: list[str], folded: str | None) -> str:
    """From the match, if the query hit far into it; else the end of a log, or the start of anything else."""
    body, cut = memory.body, closing if memory.appended else opening
    if folded is not None:
        position = best_position(body, folded, needles)
        if position:
            cut = opening
        if position > allowed // 2:
            body = body[sentence_start(body, position, allowed // 2) :]
    text = cut(body, allowed)
    while (excess := size(text) - len('""') - allowed) > 0:  # Escapes take more room than their characters.
        text = cut(body, max(len(text) - max(excess // 6, 1), 0))
    return text
