"""Settling which memory each Markdown entry or table row stands for, where its path alone does not say.

A file is one memory or one for each section. Files of one name, sections with one heading and rows with one title are
namesakes: the first keeps its key, and the others get numbered ones, which are found again by their text.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from ..domain.claim import Claim
from ..domain.memory_state import MemoryState, Origin
from ..errors import Invalid
from .again.known import Known, text_of
from .again.stored import Lookup
from .entries import Entry, Reading, Remark, derived_key
from .formats.sections import is_markdown, sections
from .formats.tables import is_row
from .matching import text_hashes
from .repositories import are_of_two_repositories, repository_of

_FOLDERS = re.compile(r"\A[^#]*/")
_COMPARED_CHARS = 2_000
_LEAST_LIKENESS = 60


@dataclass(frozen=True)
class Destination:
    """A project, by its stored key, or the private notes."""

    lookup: Lookup
    project_key: str | None
    origins: Callable[[], list[Origin]]

    def claims(self, keys: Sequence[str]) -> list[Claim]:
        if not self.lookup.account.last_memory:
            return [Claim("")] * len(keys)
        scope = "project" if self.project_key else "private"
        return self.lookup.claims([(scope, self.project_key, key) for key in keys])

    def memory(self, number: int) -> Known | None:
        return Known.load(self.lookup.log, number)


def settle_entries(destination: Destination, entries: list[Entry], notes: list[Remark], *, split: bool) -> list[Entry]:
    """The entries, whole or in sections, each under a key of its own."""
    if split or destination.lookup.account.memory_count:
        entries = _in_one_form(destination, entries, notes, split)
    return _told_apart(destination, entries)


def _in_one_form(destination: Destination, entries: list[Entry], notes: list[Remark], split: bool) -> list[Entry]:
    """A file stays in the form that it was imported in, since the other would double it."""
    wholes = {index: [entry] for index, entry in enumerate(entries) if is_markdown(entry)}
    parted = {index: sections(entries[index]) for index in wholes}
    wanted, other = (parted, wholes) if split else (wholes, parted)
    as_wanted = _imported_here(destination, wanted)
    other = {index: form for index, form in other.items() if index not in as_wanted}
    # Without a heading, the two forms have one path and text, so elsewhere they cannot be told apart.
    headed = {index: form for index, form in other.items() if parted[index][-1].place != entries[index].place}
    earlier = _imported_elsewhere(destination, headed) | _imported_here(destination, other)
    settled = Reading()
    for index, entry in enumerate(entries):
        if index in earlier and len(parted[index]) > 1:
            notes.append(Remark(entry.place, _kept_form(earlier[index], is_whole=split)))
        for part in (other if index in earlier else wanted).get(index, [entry]):
            settled.add(part)
    return settled.entries


def _kept_form(number: int, *, is_whole: bool) -> Invalid:
    if is_whole:
        return Invalid(
            "It was imported whole, as memory #%(number)d, so it is not split. To split it, archive that memory first.",
            number=number,
        )
    return Invalid(
        "It was imported in sections, such as memory #%(number)d, so it is split again. To have it whole, archive "
        "those first.",
        number=number,
    )


def _imported_here(destination: Destination, forms: dict[int, list[Entry]]) -> dict[int, int]:
    """For each file that has its keys in the given form, one of its memories."""
    parts = [(index, part) for index, form in forms.items() for part in form]
    claims = destination.claims([part.content.memory_key for _, part in parts])
    found: dict[int, int] = {}
    for (index, part), claim in zip(parts, claims, strict=True):
        if index in found or not claim.memory:
            continue
        first = destination.memory(claim.memory)
        memories = [first] if first and _counts_for(first.state, part) else None
        for known in memories or _numbered_memories(destination, part.content.memory_key)[0].values():
            if _counts_for(known.state, part):
                found[index] = known.state.id
    return found


def _imported_elsewhere(destination: Destination, forms: dict[int, list[Entry]]) -> dict[int, int]:
    """The same for another project or folder. There a name proves nothing, so most of the text must agree too."""
    origins = destination.origins() if forms else []
    holders = {(_FOLDERS.sub("", origin.place), origin.text_hash): origin.memory for origin in origins}
    found = {}
    for index, form in forms.items():
        agreeing = [
            known.state.id
            for part in form
            for text in text_hashes(part)
            if (known := destination.memory(holders.get((_FOLDERS.sub("", part.place), text), 0)))
            and _counts_for(known.state, part)
        ]
        if 2 * len(agreeing) > len(form):
            found[index] = agreeing[0]
    return found


def _counts_for(memory: MemoryState, entry: Entry) -> bool:
    return not memory.archived and not are_of_two_repositories(memory.provenance, entry.provenance)


def _told_apart(destination: Destination, entries: list[Entry]) -> list[Entry]:
    groups: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        if is_markdown(entry) or is_row(entry):
            groups[entry.content.memory_key].append(index)
    seconds = destination.claims([_numbered(key, 2) for key in groups])
    settled = list(entries)
    for (key, indexes), second in zip(groups.items(), seconds, strict=True):
        namesakes = [entries[index] for index in indexes]
        if len(namesakes) > 1 or second.memory or repository_of(namesakes[0].provenance):
            memories, erased = _numbered_memories(destination, key)
            for index, entry, number in zip(indexes, namesakes, _numbers(memories, erased, namesakes), strict=True):
                content = replace(entry.content, memory_key=_numbered(key, number))
                # Nothing tells the text of an erased namesake from a new one.
                settled[index] = replace(entry, content=content, erased=0 if number in memories else erased)
    return settled


def _numbers(memories: dict[int, Known], erased: int, namesakes: list[Entry]) -> list[int]:
    """Each entry's number: that of the memory with its text, or else of the one most like it, or else a free one."""
    provenance = namesakes[0].provenance
    own = {
        number: one for number, one in memories.items() if not are_of_two_repositories(one.state.provenance, provenance)
    }
    known = {text_of(state): number for number, one in own.items() for state in (one.imported, one.state)}
    texts = list(dict.fromkeys(text_of(entry.content) for entry in namesakes))
    numbers = {text: known[text] for text in texts if text in known}
    taken = set(numbers.values())
    unmatched = {number: _compared(*text_of(one.imported)) for number, one in own.items() if number not in taken}
    # With as many entries as memories, each is a change to one of them, however great.
    least = 0 if len(texts) == len(own) and not erased else _LEAST_LIKENESS
    changed = {text: _compared(*text) for text in texts if text not in numbers}
    likest = [
        (found[1], text)
        for text, compared in changed.items()
        if (found := process.extractOne(compared, unmatched, scorer=fuzz.ratio))
    ]
    for _, text in sorted(likest, reverse=True):
        if best := process.extractOne(changed[text], unmatched, scorer=fuzz.ratio, score_cutoff=least):
            numbers[text] = best[2]
            del unmatched[best[2]]
    free = (number for number in range(1, len(memories) + len(texts) + 1) if number not in memories)
    numbers |= {text: next(free) for text in texts if text not in numbers}
    return [numbers[text_of(entry.content)] for entry in namesakes]


def _numbered_memories(destination: Destination, key: str) -> tuple[dict[int, Known], int]:
    """The namesakes by number, and the id of an erased one. The numbers end where a run of them was never claimed."""
    claims: list[Claim] = []
    while not claims or any(claim.memory for claim in claims[-8:]):
        claims += destination.claims([_numbered(key, len(claims) + step) for step in range(1, 17)])
    loaded = {number: destination.memory(claim.memory) for number, claim in enumerate(claims, start=1) if claim.memory}
    erased = next((claims[number - 1].memory for number, memory in loaded.items() if memory is None), 0)
    return {number: memory for number, memory in loaded.items() if memory}, erased


def _numbered(key: str, number: int) -> str:
    return key if number == 1 else derived_key(key, "namesake", str(number))


def _compared(title: str, body: str) -> str:
    return f"{title}\n{body[:_COMPARED_CHARS]}"
