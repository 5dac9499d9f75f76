"""Recognising an entry that was imported into another place, or under a longer or shorter path."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...domain.memory_state import Origin
from ..entries import Entry
from ..parts import part_number
from ..repositories import are_of_two_repositories
from .known import Known
from .stored import Lookup, StoredEntry

_MARKDOWN = re.compile(r"\.(md|markdown|mdx|mdc)\b", re.IGNORECASE)
"""Only these entries are known by their path. The others have the same key wherever their file lies."""


@dataclass(frozen=True)
class Twin:
    """The memory that an entry became under another address."""

    memory: int
    is_changed: bool


class _Shift(NamedTuple):
    """How an earlier import differs from this one: where it went, and the folders that only one of them has."""

    project_key: str | None
    old_folders: str = ""
    new_folders: str = ""


class _Match(NamedTuple):
    entry: int
    origin: Origin
    shift: _Shift


def find_twins(
    lookup: Lookup, origins: Iterable[Origin], entries: list[Entry], owners: dict[int, int], settled: set[int]
) -> tuple[dict[int, Twin], dict[int, int]]:
    """By the index of their entry: the twins, and the memories that share only a name with a new entry.

    `owners` has the differing memory under an entry's own key, and `settled` the memories that other entries agree
    with. A name alone proves nothing, since many folders have a README.md. So a changed entry has a twin only if
    enough of the others are found unchanged by the same shift.
    """

    @cache
    def stored(memory: int) -> StoredEntry | None:
        first = Known.load(lookup.log, memory)
        return lookup.stored(first, first.state, 1) if first else None

    same: list[_Match] = []
    changed: list[_Match] = []
    for match in _matches([origin for origin in origins if origin.memory not in settled], entries):
        content = entries[match.entry].content
        is_beside = match.shift.project_key == content.project_key
        if match.entry in owners and not (is_beside and any(match.shift[1:])):
            continue
        found = stored(match.origin.memory)
        if not found or are_of_two_repositories(found.first.state.provenance, entries[match.entry].provenance):
            continue
        if found.has_body_of(entries[match.entry]):
            same.append(match)
        elif match.shift != _Shift(content.project_key):
            changed.append(match)
    votes = Counter(match.shift for match in same)
    found_entries, found_memories = {match.entry for match in same}, {match.origin.memory for match in same}
    changed = [one for one in changed if one.entry not in found_entries and one.origin.memory not in found_memories]
    doubts = Counter(match.shift for match in changed)
    rivals = Counter((match.entry, match.shift) for match in changed)

    def is_between_projects(match: _Match) -> bool:
        return match.shift.project_key not in (None, entries[match.entry].content.project_key)

    def is_trusted(match: _Match) -> bool:
        is_clear = rivals[match.entry, match.shift] == 1 or match.origin.title == entries[match.entry].content.title
        # Two projects often share some boilerplate, so between them it takes a majority.
        return is_clear and votes[match.shift] >= doubts[match.shift] + is_between_projects(match)

    twins: dict[int, Twin] = {}
    taken, contested = set(), set(owners.values())
    for matches, is_changed in ((same, False), (list(filter(is_trusted, changed)), True)):
        for match in sorted(matches, key=lambda match: -votes[match.shift]):
            memory = match.origin.memory
            # Where the paths as they are explain more of the import, a memory stays with the entry that has its key.
            is_outvoted = (match.entry in owners or memory in contested) and votes[match.shift] <= len(settled)
            if match.entry not in twins and memory not in taken and not is_outvoted:
                twins[match.entry] = Twin(memory, is_changed)
                taken.add(memory)
    namesakes = {
        match.entry: match.origin.memory
        for match in changed
        if match.entry not in twins and match.entry not in owners and not is_between_projects(match)
    }
    return twins, namesakes


def _matches(origins: list[Origin], entries: list[Entry]) -> Iterator[_Match]:
    """Each entry with the memories that have its key, or a path that is the end of its own, or ends in it."""
    by_key: dict[str, list[Origin]] = defaultdict(list)
    by_path: dict[str, list[Origin]] = defaultdict(list)
    by_ending: dict[str, list[Origin]] = defaultdict(list)
    for origin in origins:
        by_key[origin.memory_key].append(origin)
        if _MARKDOWN.search(origin.place) and part_number(origin.title) in (None, 1):
            by_path[origin.place].append(origin)
            for ending in _endings(origin.place):
                by_ending[ending].append(origin)
    for index, entry in enumerate(entries if origins else []):
        if entry.is_own:
            continue
        path, keyed = entry.provenance.place, by_key.get(entry.content.memory_key, [])
        yield from (_Match(index, origin, _Shift(origin.project_key)) for origin in keyed)
        shorter = [origin for ending in (path, *_endings(path)) for origin in by_path.get(ending, [])]
        for origin in (*shorter, *by_ending.get(path, [])):
            if origin not in keyed:
                common = min(path, origin.place, key=len)
                shift = _Shift(origin.project_key, origin.place.removesuffix(common), path.removesuffix(common))
                yield _Match(index, origin, shift)


def _endings(path: str) -> list[str]:
    """The path without its first folder, without its first two, and so on."""
    return [path[slash.end() :] for slash in re.finditer("/", path)]
