"""Settling which memory each Markdown entry stands for, where its path alone does not say.

A file is one memory or one for each section. Files of one name, and sections with one heading, are namesakes: the first
keeps its key, and the others get numbered ones, which are found again by their text.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from ..domain.claim import Claim
from ..domain.content import Provenance
from ..domain.memory_state import MemoryState
from ..errors import Invalid
from ..store.account_table import AccountRow
from ..store.claims import claim_hash, read_claims
from ..store.log import BATCH, Log
from .again.known import Known
from .entries import Entry, Reading, Remark, derived_key
from .sections import is_markdown, sections

REPOSITORY_TAG = "imported from repository: "
_COMPARED_CHARS = 2_000
_LEAST_LIKENESS = 60


@dataclass(frozen=True)
class Destination:
    """A project, by its stored key, or the private notes."""

    log: Log
    account: AccountRow
    project_key: str | None

    def claims(self, keys: Sequence[str]) -> list[Claim]:
        if not self.account.memory_count:
            return [Claim("")] * len(keys)
        scope = "project" if self.project_key else "private"
        hashes = [claim_hash(self.account.secret, scope, self.project_key, key) for key in keys]
        batches = (hashes[start : start + BATCH] for start in range(0, len(hashes), BATCH))
        return [claim for batch in batches for claim in read_claims(self.log.reader, self.account.id, batch)]

    def memory(self, claim: Claim) -> MemoryState | None:
        found = self.log.aggregates.find_memory(claim.memory) if claim.memory else None
        return found.state if found else None


def settle_entries(
    destination: Destination, entries: list[Entry], notes: list[Remark], *, split: bool, keep_both: bool
) -> list[Entry]:
    """The entries, whole or in sections, each under a key of its own."""
    if split or (destination.account.memory_count and not keep_both):
        entries = _in_one_form(destination, entries, notes, split, keep_both)
    return _told_apart(destination, entries)


def _in_one_form(
    destination: Destination, entries: list[Entry], notes: list[Remark], split: bool, keep_both: bool
) -> list[Entry]:
    """A file stays in the form that it was imported in, since the other would double it."""
    wholes = {index: [entry] for index, entry in enumerate(entries) if is_markdown(entry)}
    parted = {index: sections(entries[index]) for index in wholes}
    wanted, other = (parted, wholes) if split else (wholes, parted)
    earlier = {} if keep_both else _imported(destination, other)
    both = _imported(destination, {index: wanted[index] for index in earlier})
    settled = Reading()
    for index, entry in enumerate(entries):
        keeps_form = index in earlier and index not in both
        if keeps_form and len(parted[index]) > 1:
            notes.append(Remark(entry.place, _kept_form(earlier[index], is_whole=split)))
        for part in (other if keeps_form else wanted).get(index, [entry]):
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


def _imported(destination: Destination, forms: dict[int, list[Entry]]) -> dict[int, int]:
    """For each file that is here in the given form, one of its memories. Among private notes its text must agree."""
    parts = [(index, part) for index, form in forms.items() for part in form]
    keys = [part.content.memory_key for _, part in parts]
    found: dict[int, int] = {}
    for project_key in dict.fromkeys([destination.project_key, None]):
        for (index, part), claim in zip(parts, replace(destination, project_key=project_key).claims(keys), strict=True):
            memory = None if index in found else destination.memory(claim)
            if memory is None or memory.archived or is_of_another_repository(memory, part):
                continue
            if project_key == destination.project_key or memory.body == part.content.body:
                found[index] = memory.id
    return found


def _told_apart(destination: Destination, entries: list[Entry]) -> list[Entry]:
    groups: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        if is_markdown(entry):
            groups[entry.content.memory_key].append(index)
    seconds = destination.claims([_numbered(key, 2) for key in groups])
    settled = list(entries)
    for (key, indexes), second in zip(groups.items(), seconds, strict=True):
        namesakes = [entries[index] for index in indexes]
        if len(namesakes) > 1 or second.memory or _repository(namesakes[0].provenance):
            for index, entry, number in zip(indexes, namesakes, _numbers(destination, key, namesakes), strict=True):
                settled[index] = replace(entry, content=replace(entry.content, memory_key=_numbered(key, number)))
    return settled


def _numbers(destination: Destination, key: str, namesakes: list[Entry]) -> list[int]:
    """Each entry's number: that of the memory with its text, or else of the one most like it, or else a free one."""
    memories = _numbered_memories(destination, key)
    own = {number: memory for number, memory in memories.items() if not is_of_another_repository(memory, namesakes[0])}
    known: dict[tuple[str, str], int] = {}
    for number, memory in own.items():
        imported = Known(destination.log, memory).imported
        known |= {(imported.title, imported.body): number, (memory.title, memory.body): number}
    texts = list(dict.fromkeys((entry.content.title, entry.content.body) for entry in namesakes))
    numbers = {text: known[text] for text in texts if text in known}
    taken = set(numbers.values())
    unmatched = {number: _compared(one.title, one.body) for number, one in own.items() if number not in taken}
    # With as many entries as memories, each is a change to one of them, however great.
    least = 0 if len(texts) == len(own) else _LEAST_LIKENESS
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
    return [numbers[entry.content.title, entry.content.body] for entry in namesakes]


def _numbered_memories(destination: Destination, key: str) -> dict[int, MemoryState]:
    """A claim outlives an erasure, so the numbers in use end where a run of them was never claimed."""
    claims: list[Claim] = []
    while not claims or any(claim.memory for claim in claims[-8:]):
        claims += destination.claims([_numbered(key, len(claims) + step) for step in range(1, 17)])
    return {number: memory for number, claim in enumerate(claims, start=1) if (memory := destination.memory(claim))}


def _numbered(key: str, number: int) -> str:
    return key if number == 1 else derived_key(key, "namesake", str(number))


def _compared(title: str, body: str) -> str:
    return f"{title}\n{body[:_COMPARED_CHARS]}"


def _repository(provenance: Provenance | None) -> str | None:
    return next(
        (tag for tag in reversed(provenance.tags if provenance else ()) if tag.startswith(REPOSITORY_TAG)), None
    )


def is_of_another_repository(memory: MemoryState, entry: Entry) -> bool:
    theirs, ours = _repository(memory.provenance), _repository(entry.provenance)
    return bool(theirs and ours) and theirs != ours
