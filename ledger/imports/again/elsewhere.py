"""Recognising an entry that was imported into another place, or under a longer or shorter path."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from ...domain.memory_state import Origin
from ..entries import Entry
from ..formats.sections import is_markdown
from ..formats.tables import is_row
from ..matching import text_hashes
from ..parts import part_number, without_part_number
from ..repositories import are_of_two_repositories
from .known import Known
from .stored import Lookup, StoredEntry

_MARKDOWN = re.compile(r"\.(md|markdown|mdx|mdc)\b", re.IGNORECASE)
_ROW = re.compile(r"(.*\.(?:csv|tsv|txt)):[0-9]+", re.IGNORECASE)
_MOST_ROWS_OF_ONE_TITLE = 200
"""Each is compared with each. Beyond this many, only their keys count."""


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
    for match in _matches([origin for origin in origins if origin.memory not in settled], entries, owners):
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


def _matches(origins: list[Origin], entries: list[Entry], owners: dict[int, int]) -> Iterator[_Match]:
    """Each entry with the memories that have its key or text, or a path that is the end of its own, or ends in it."""
    by_key: dict[str, list[Origin]] = defaultdict(list)
    by_path: dict[str, list[Origin]] = defaultdict(list)
    by_ending: dict[str, list[Origin]] = defaultdict(list)
    by_text: dict[int, list[Origin]] = defaultdict(list)
    for origin in origins:
        by_text[origin.text_hash].append(origin)
        by_key[origin.memory_key].append(origin)
        if (old_path := _path(origin.place, origin.title)) and part_number(origin.title) in (None, 1):
            by_path[old_path].append(origin)
            for ending in _endings(old_path):
                by_ending[ending].append(origin)
    for index, entry in enumerate(entries if origins else []):
        if entry.is_own:
            continue
        keyed = by_key.get(entry.content.memory_key, [])
        yield from (_Match(index, origin, _Shift(origin.project_key)) for origin in keyed)
        path = _path(entry.provenance.place, entry.content.title)
        for same in (by_text[text] for text in text_hashes(entry) if is_markdown(entry) and index not in owners):
            if same:
                origin = same.pop()
                yield _Match(index, origin, _Shift(origin.project_key, origin.place, path))
        groups = [*(by_path.get(ending, []) for ending in (path, *_endings(path))), by_ending.get(path, [])]
        if is_row(entry) and sum(map(len, groups)) > _MOST_ROWS_OF_ONE_TITLE:
            continue
        for origin in chain.from_iterable(groups):
            if origin not in keyed:
                old_path = _path(origin.place, origin.title)
                common = min(path, old_path, key=len)
                shift = _Shift(origin.project_key, old_path.removesuffix(common), path.removesuffix(common))
                yield _Match(index, origin, shift)


def _path(place: str, title: str) -> str:
    """Empty for entries that have one key wherever their file lies. A row goes by its title, since lines change."""
    if row := _ROW.fullmatch(place):
        return f"{row[1]}#{without_part_number(title).replace('/', ' ')}"
    return place if _MARKDOWN.search(place) else ""


def _endings(path: str) -> list[str]:
    """The path without its first folder, without its first two, and so on."""
    return [path[slash.end() :] for slash in re.finditer("/", path)]
