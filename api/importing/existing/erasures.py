"""Recognising the entries whose memories were erased, so that an import does not bring their text back.

An erasure leaves only claims, which are keyed hashes of a place and a key. They cannot be read, but they can be
asked for. So this works out the addresses that an earlier import would have given an entry, and asks for those.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from memoledger.api.importing.entries import Address, ImportEntry, address
from memoledger.api.importing.formats.sections import is_markdown, sections
from memoledger.api.importing.parts import part_key, split, text_hash

from .earlier_import import MOST_EARLIER_IMPORTS, EarlierImport
from .lookup import Lookup


def with_erasures(lookup: Lookup, entries: list[ImportEntry]) -> list[ImportEntry]:
    """The entries, with `erased` set on each new one that may be an erased memory."""
    if lookup.account.log.memory_count == lookup.account.log.last_memory:
        return entries
    claims = lookup.claims([address(entry.content) for entry in entries])
    new = {index for index, claim in enumerate(claims) if not claim.memory or lookup.is_erased(claim)}
    if not new:
        return entries
    present_files = {entry.identity for index, entry in enumerate(entries) if index not in new}
    earlier_imports = _earlier_imports(lookup, entries)
    marked = list(entries)
    for index in new:
        entry = entries[index]
        firsts = dict.fromkeys(_addresses(entry, earlier_imports, in_any_form=entry.identity not in present_files))
        parts = range(1, len(split(entry)) + 1)
        addresses = [(scope, project, part_key(key, part)) for scope, project, key in firsts for part in parts]
        marked[index] = replace(entry, erased=entry.erased or lookup.erased_at(addresses))
    return marked


def _earlier_imports(lookup: Lookup, entries: list[ImportEntry]) -> list[EarlierImport]:
    """Where these files were imported before, as the first versions of their remaining memories show."""
    origins = lookup.origins
    by_text = {text_hash(entry): entry for entry in entries if not entry.is_own}
    found: Counter[EarlierImport] = Counter()
    for origin in origins:
        entry = by_text.get(origin.text_hash)
        first = entry and lookup.log.aggregates.find_memory(origin.memory, 1)
        if entry and first and first.state.provenance:
            found[EarlierImport.of(entry, first.state.project_key, first.state.provenance.place)] += 1
    # Either import may have been run without its project, and so have made private notes.
    found[EarlierImport(None)] = len(origins) + 1
    if any(entry.content.scope == "private" for entry in entries):
        found.update(dict.fromkeys((EarlierImport(origin.project_key) for origin in origins), 0))
    return [earlier for earlier, _ in found.most_common(MOST_EARLIER_IMPORTS)]


def _addresses(entry: ImportEntry, earlier_imports: list[EarlierImport], *, in_any_form: bool) -> Iterator[Address]:
    """The addresses that it may have had. `in_any_form` adds a section's whole file, or a whole file's sections."""
    yield address(entry.content)
    if entry.is_own:
        return
    forms = [entry.heading]
    if in_any_form and is_markdown(entry):
        forms += [None] if entry.heading is not None else [section.heading for section in sections(entry)]
    for earlier in (EarlierImport(entry.content.project_key), *earlier_imports):
        yield from filter(None, [earlier.address(entry), *(earlier.address_of_section(entry, form) for form in forms)])
