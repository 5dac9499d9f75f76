"""Recognising the entries whose memories were erased, so that an import does not bring their text back.

An erasure leaves only claims, which are keyed hashes of a place and a key. They cannot be read, but they can be
asked for. So this works out the addresses that an earlier import would have given an entry, and asks for those.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from ...domain.memory_state import Origin
from ..entries import Address, Entry
from ..formats.sections import is_markdown, sections
from ..matching import address, text_hashes
from ..parts import part_key, split
from .shifts import Shift
from .stored import Lookup

_MOST_EARLIER_IMPORTS = 20


def with_erasures(lookup: Lookup, entries: list[Entry], origins: Callable[[], list[Origin]]) -> list[Entry]:
    """The entries, of which those without a memory name the erased one that they may have been."""
    if lookup.account.memory_count == lookup.account.last_memory:
        return entries
    claims = lookup.claims([address(entry.content) for entry in entries])
    new = {index for index, claim in enumerate(claims) if not claim.memory or lookup.is_erased(claim)}
    if not new:
        return entries
    present_files = {entry.identity for index, entry in enumerate(entries) if index not in new}
    earlier_imports = _earlier_imports(lookup, entries, origins())
    marked = list(entries)
    for index in new:
        entry = entries[index]
        firsts = dict.fromkeys(_addresses(entry, earlier_imports, in_any_form=entry.identity not in present_files))
        parts = range(1, len(split(entry)) + 1)
        addresses = [(scope, project, part_key(key, part)) for scope, project, key in firsts for part in parts]
        marked[index] = replace(entry, erased=entry.erased or lookup.erased_at(addresses))
    return marked


def _earlier_imports(lookup: Lookup, entries: list[Entry], origins: list[Origin]) -> list[Shift]:
    """The memories that are left of an import tell where it went, even if they have been moved since."""
    by_text = {text: entry for entry in entries if not entry.is_own for text in text_hashes(entry)}
    found: Counter[Shift] = Counter()
    for origin in origins:
        entry = by_text.get(origin.text_hash)
        first = entry and lookup.log.aggregates.find_memory(origin.memory, 1)
        if entry and first and first.state.provenance:
            found[Shift.between(first.state.project_key, first.state.provenance.place, entry)] += 1
    # Private notes are the default, so a forgotten project leads there, and a remembered one away from there.
    found[Shift(None)] = len(origins) + 1
    if any(entry.content.scope == "private" for entry in entries):
        found.update(dict.fromkeys((Shift(origin.project_key) for origin in origins), 0))
    return [earlier for earlier, _ in found.most_common(_MOST_EARLIER_IMPORTS)]


def _addresses(entry: Entry, earlier_imports: list[Shift], *, in_any_form: bool) -> Iterator[Address]:
    """`in_any_form` adds those of a section's whole file, or of a whole file's sections."""
    yield address(entry.content)
    if entry.is_own:
        return
    forms = [entry.heading]
    if in_any_form and is_markdown(entry):
        forms += [None] if entry.heading is not None else [section.heading for section in sections(entry)]
    for shift in (Shift(entry.content.project_key), *earlier_imports):
        yield from filter(None, [shift.address(entry), *(shift.address_of_section(entry, form) for form in forms)])
