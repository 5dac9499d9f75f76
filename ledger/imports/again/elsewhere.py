"""Recognising an entry that was imported into another place, or under another path.

An unchanged entry is known by its text. A changed one is looked for where the unchanged ones were found.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from ...domain.memory_state import Origin
from ..entries import Entry
from ..formats.sections import is_markdown
from ..matching import address, text_hashes
from ..parts import without_part_number
from ..repositories import are_of_two_repositories
from .known import Known
from .shifts import Shift
from .stored import Lookup


@dataclass(frozen=True)
class Twin:
    """The memory that an entry became under another address."""

    memory: int
    is_changed: bool


def find_twins(
    lookup: Lookup, origins: Iterable[Origin], entries: list[Entry], owners: dict[int, int], settled: set[int]
) -> dict[int, Twin]:
    """The twins, by the index of their entry.

    `owners` has the differing memory under an entry's own key, and `settled` the memories of the other entries.
    """
    foreign = {index: entry for index, entry in enumerate(entries) if not entry.is_own}
    same = _with_same_text(lookup, [origin for origin in origins if origin.memory not in settled], foreign)
    if not same:
        return {}
    shifts = Counter(Shift.between(one.project_key, one.place, entries[index]) for index, one in same.items())
    shift, unchanged = shifts.most_common(1)[0]
    project_key = entries[next(iter(same))].content.project_key
    twins = {index: Twin(origin.memory, is_changed=False) for index, origin in same.items()}
    rest = {index: entry for index, entry in foreign.items() if index not in same}
    changed = _at_shift(lookup, rest, shift, settled | {origin.memory for origin in same.values()})
    # A name alone proves nothing, since many folders have a README.md, and two projects often share some boilerplate.
    if unchanged >= len(changed) + (shift.project_key not in (None, project_key)):
        twins |= changed
    if shift.project_key == project_key and shift.changes_paths and unchanged > len(settled):
        return twins
    # The paths as they are explain this import, so a memory stays with the entry that has its key.
    owned = set(owners.values())
    return {index: twin for index, twin in twins.items() if index not in owners and twin.memory not in owned}


def _with_same_text(lookup: Lookup, origins: list[Origin], entries: dict[int, Entry]) -> dict[int, Origin]:
    """Pair entries with memories: first those that share a key too, then a title. For a file, the text is enough."""
    waiting: dict[Hashable, deque[Origin]] = defaultdict(deque)
    for origin in origins:
        for mark in enumerate((origin.memory_key, without_part_number(origin.title), "")):
            waiting[origin.text_hash, mark].append(origin)
    found: dict[int, Origin] = {}
    taken = set()
    for step in range(3 if origins else 0):
        for index, entry in entries.items():
            wanted = (entry.content.memory_key, entry.content.title, "" if is_markdown(entry) else None)[step]
            for candidates in (waiting.get((text, (step, wanted))) for text in text_hashes(entry)):
                while candidates and index not in found:
                    origin = candidates.popleft()
                    if origin.memory not in taken and _may_be(lookup, origin.memory, entry):
                        found[index] = origin
                        taken.add(origin.memory)
    return dict(sorted(found.items()))


def _at_shift(lookup: Lookup, entries: dict[int, Entry], shift: Shift, taken: set[int]) -> dict[int, Twin]:
    shifted = ((index, shift.address(entry), address(entry.content)) for index, entry in entries.items())
    addresses = {index: earlier for index, earlier, present in shifted if earlier and earlier != present}
    twins = {}
    for index, claim in zip(addresses, lookup.claims(list(addresses.values())), strict=True):
        if claim.held and claim.memory not in taken and _may_be(lookup, claim.memory, entries[index]):
            twins[index] = Twin(claim.memory, is_changed=True)
            taken.add(claim.memory)
    return twins


def _may_be(lookup: Lookup, memory: int, entry: Entry) -> bool:
    """The view only suggests; the log has the say."""
    known = Known.load(lookup.log, memory)
    provenance = known and known.state.provenance
    return bool(provenance and not are_of_two_repositories(provenance, entry.provenance))
