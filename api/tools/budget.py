"""Spending a hand-over's characters: which memories get in, how much of each, and which are at least named."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ledger.domain.memory_state import MemoryState
from ...projections.current import Heading
from ...projections.export import Json, describe
from ...projections.search import Finder, Matches, closing, opening, sentence_start
from .sizing import Item, shorter_length, size, text_size

_TEXT_FIELDS_CHARS = len(',"excerpt":"","truncated":false,')
_SMALLEST_MEMORY, _SMALLEST_HEADING = 290, 55
_USEFUL_CHARS = 450
"""A memory gets in only if there is room for all of it, or for this much."""
_SHARE_FOR_HEADINGS = 0.08


@dataclass(frozen=True)
class ContextItem(Item):
    def to_json(self) -> Json:
        item = describe(self.memory)
        item["title"] = self.title
        item["excerpt" if self.truncated else "body"] = self.text
        item["truncated"] = self.truncated
        return item


def heading_json(heading: Heading) -> Json:
    return {"id": heading.id, "scope": heading.scope, "memory_key": heading.memory_key, "title": heading.title}


@dataclass(slots=True)
class _Candidate:
    """A memory with its sizes in JSON."""

    memory: MemoryState
    fields_size: int
    body_size: int
    useful_size: int
    """The least of its body that is worth showing."""

    @property
    def least_size(self) -> int:
        return self.fields_size + self.useful_size


class Budget:
    """The characters of one reply. `overhead` is what its payload takes without any memory."""

    def __init__(self, finder: Finder, max_chars: int, overhead: int) -> None:
        self._finder = finder
        self._room = max_chars - overhead
        # Seven lanes should fit a modest budget, so there each settles for less.
        self._useful = min(_USEFUL_CHARS, max_chars // 30)
        self.most_memories = self._room // _SMALLEST_MEMORY + 1
        self.most_named = self._room // _SMALLEST_HEADING + 1

    def spend(
        self, order: list[int], available: int, matches: Matches
    ) -> tuple[tuple[ContextItem, ...], tuple[Heading, ...]]:
        """Return the memories from the front of `order` that fit, matches first, and headings of the next ones.

        `available` counts all that could be shown, including those beyond `order`.
        """
        chosen, reserved = self._choose(order, available)
        chosen.sort(key=lambda candidate: candidate.memory.id not in matches)
        items = _share(chosen, self._room - reserved, matches)
        if items and chosen[0].fields_size > self._room - reserved:
            items[0] = items[0].squeezed(self._room)
        return tuple(items), tuple(self._name_others(items, order))

    def _choose(self, order: list[int], available: int) -> tuple[list[_Candidate], int]:
        """Return as many memories as fit, always at least one, and the room that is kept back for headings."""
        chosen: list[_Candidate] = []
        room = self._room
        for memory in self._fetch(order):
            chosen.append(self._measure(memory))
            room -= chosen[-1].least_size
            if room < 0:
                break
        some_left_out = room < 0 or len(chosen) < available
        reserved = int(self._room * _SHARE_FOR_HEADINGS) if some_left_out else 0
        while room < reserved and len(chosen) > 1:
            room += chosen.pop().least_size
        return chosen, reserved

    def _fetch(self, order: list[int]) -> Iterator[MemoryState]:
        """Fetch in two halves, since memories of ordinary length fill the budget from the first."""
        half = self.most_memories // 2 + 1
        for start in (0, half):
            yield from self._finder.memories(order[start : start + half])

    def _measure(self, memory: MemoryState) -> _Candidate:
        body_size = text_size(memory.body)
        return _Candidate(memory, size(describe(memory)) + _TEXT_FIELDS_CHARS, body_size, min(body_size, self._useful))

    def _name_others(self, items: list[ContextItem], order: list[int]) -> Iterator[Heading]:
        """Fill the room that the items left with the headings of the memories next in order."""
        room = self._room - size([item.to_json() for item in items]) + len("[]")
        included = {item.memory.id for item in items}
        most = max(room // _SMALLEST_HEADING, 0)
        others = [number for number in order[: most + len(included)] if number not in included]
        for heading in self._finder.headings(others[:most]):
            room -= size(heading_json(heading)) + len(",")
            if room < 0:
                return
            yield heading


def _share(chosen: list[_Candidate], room: int, matches: Matches) -> list[ContextItem]:
    """Show short memories whole, and let the long ones share what is left. A match gets a double share."""
    weights = {candidate.memory.id: 2 if candidate.memory.id in matches else 1 for candidate in chosen}
    weight_left = sum(weights.values())
    spare = room - sum(candidate.least_size for candidate in chosen)

    def need(candidate: _Candidate) -> float:
        return (candidate.body_size - candidate.useful_size) / weights[candidate.memory.id]

    items = {}
    for candidate in sorted(chosen, key=need):  # The least needy go first, and pass on what they do not use.
        memory = candidate.memory
        allowed = candidate.useful_size + spare * weights[memory.id] // weight_left
        if candidate.body_size <= allowed:
            items[memory.id] = ContextItem(memory, memory.title, memory.body, truncated=False)
            spare -= candidate.body_size - candidate.useful_size
        else:
            text = _excerpt(memory, max(allowed, 0), matches.position_in(memory))
            items[memory.id] = ContextItem(memory, memory.title, text, truncated=True)
            spare -= text_size(text) - candidate.useful_size
        weight_left -= weights[memory.id]
    return [items[candidate.memory.id] for candidate in chosen]


def _excerpt(memory: MemoryState, allowed: int, match_position: int) -> str:
    """Cut from the match, if that lies far in. Otherwise take the end of a log, or the start of anything else."""
    body = memory.body
    cut = closing if memory.appended and not match_position else opening
    if match_position > allowed // 2:
        body = body[sentence_start(body, match_position, allowed // 2) :]
    text = cut(body, allowed)
    while (excess := text_size(text) - allowed) > 0:  # Escapes take more room than their characters.
        text = cut(body, shorter_length(text, excess))
    return text
