"""Sorting entries into those to create, to update, to move and to skip, by what the account holds."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace

from ...domain.claim import Claim
from ...domain.memory import memory_aggregate
from ...domain.memory_state import Origin
from ...errors import Invalid, Refusal
from ..entries import Entry, Remark
from ..links import Creation
from ..matching import address, rekeyed, text_hashes
from ..parts import split
from .changes import Change, move, new_part, obstacle_to_update, update
from .elsewhere import Twin, find_twins
from .known import Known
from .stored import Lookup, StoredEntry

_NOTHING = StoredEntry({}, {})


@dataclass(frozen=True)
class Choices:
    keep_both: bool
    update: bool
    move: bool
    copy: bool
    bring_back: Container[int]
    position: int
    """Where the log stood when the member decided. What was imported or erased since is not overruled."""


@dataclass
class Plan:
    creations: list[Creation] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    elsewhere: list[Remark] = field(default_factory=list)
    """Those of the skipped entries that are here in another place or under another path."""
    offers: list[Change] = field(default_factory=list)
    """What choosing to move would do with them."""
    differing: list[Remark] = field(default_factory=list)
    """Those of the skipped entries that choosing to update or to keep both would bring in."""
    erased: list[tuple[int, Entry]] = field(default_factory=list)
    """Those that stay out because of an erasure, each with the erased memory's id."""

    @property
    def updates(self) -> list[Change]:
        return [change for change in self.changes if change.updates]

    @property
    def moves(self) -> list[Change]:
        return [change for change in self.changes if change.moves]


@dataclass(frozen=True)
class Sorter:
    plan: Plan
    lookup: Lookup
    choices: Choices

    def sort(self, entries: list[Entry], origins: Callable[[], Iterable[Origin]] = tuple) -> None:
        """Add what becomes of each valid entry to the plan. Twins are looked for among `origins`."""
        open_entries: list[Entry] = []
        claims, differing, settled = [], {}, set()
        for entry, claim in zip(entries, self.lookup.claims([address(one.content) for one in entries]), strict=True):
            stored = self._stored(entry, claim)
            if twin := self._moved_away(entry, claim, stored):
                self._sort_twin(entry, twin, claim, is_key_taken=False)
                settled.add(twin.memory)
                continue
            if stored.parts and stored.agrees_with(split(entry)):
                self._complete(entry, stored)
                settled.add(stored.first.state.id)
                continue
            if stored.parts or stored.spare:
                differing[len(open_entries)] = stored
            open_entries.append(entry)
            claims.append(claim)
        owners = {index: stored.first.state.id for index, stored in differing.items() if stored.parts}
        has_foreign = any(not entry.is_own for entry in open_entries)
        twins = find_twins(self.lookup, origins() if has_foreign else (), open_entries, owners, settled)
        for index, twin in twins.items():
            self._sort_twin(open_entries[index], twin, claims[index], is_key_taken=index in differing)
        taken, moving = {twin.memory for twin in twins.values()}, {change.memory for change in self.plan.moves}
        has_copies = self.choices.keep_both and has_foreign and differing
        copies = {(one.project_key, one.place, one.text_hash): one.memory for one in origins()} if has_copies else {}
        for index, (entry, claim) in enumerate(zip(open_entries, claims, strict=True)):
            if index in twins:
                continue
            if index not in differing or owners.get(index) in moving:
                self._create(entry, claim)
            elif owners.get(index) in taken:  # The memory with its key came from another of these files.
                self._leave(entry, _differs(owners[index]))
            elif copy := _copy_of(entry, copies):
                self._skip(entry, _is_here(copy))
            else:
                self._sort_changed(entry, differing[index])

    def sort_again(self, change: Change) -> None:
        """Decide anew about an entry that was to be updated or moved."""
        entry = change.entry
        (claim,) = self.lookup.claims([address(entry.content)])
        if Known.load(self.lookup.log, change.memory) is None:
            self._skip(entry, _just_erased(change.memory))
        elif change.twin and not (claim.held and claim.memory == change.memory):
            self._sort_twin(entry, change.twin, claim, is_key_taken=claim.held)
        else:
            self.sort([entry])

    def _stored(self, entry: Entry, claim: Claim) -> StoredEntry:
        parts = split(entry)
        if not claim.memory and len(parts) == 1:
            return _NOTHING
        first = self.lookup.owner(claim, parts[0].content)
        is_unchanged = len(parts) == 1 and first and not self.choices.update and first.holds(entry.content)
        if entry.is_part or is_unchanged:
            return StoredEntry({1: first} if first else {}, {})
        return self.lookup.stored(first, entry.content, len(parts))

    def _moved_away(self, entry: Entry, claim: Claim, stored: StoredEntry) -> Twin | None:
        """The memory that an import took from the entry's project to another, and so may be moved back."""
        if claim.held or entry.is_own or entry.content.scope == "private" or 1 not in stored.parts:
            return None
        if address(entry.content) in stored.first.addresses:
            return None
        return Twin(stored.first.state.id, not stored.has_body_of(entry))

    def _complete(self, entry: Entry, stored: StoredEntry) -> None:
        """Skip the parts that are here, and create those that an erasure or an interruption has left out."""
        parts = split(entry)
        missing = {number: part for number, part in enumerate(parts, start=1) if number not in stored.parts}
        if self.choices.update and not missing:
            change = update(entry, stored)  # Its kind may have changed, or a stray part be left.
            if change.updates and not obstacle_to_update(entry, stored, self.choices.position):
                self._add(change)
                return
        for number, known in stored.parts.items():
            if number <= len(parts):
                self._skip(entry, _is_here(known.state.id))
        placed = [
            replace(part, content=new_part(stored, part.content, number), locked=part.locked or stored.is_locked)
            for number, part in missing.items()
        ]
        if placed and self._passes(
            Change(entry, stored.first.state.id, entry.content, added=[one.content for one in placed])
        ):
            claims = self.lookup.claims([address(part.content) for part in placed])
            self._create_parts(entry, placed, claims, stored.erased)

    def _create(self, entry: Entry, claim: Claim) -> None:
        parts = split(entry)
        if len(parts) == 1 and not claim.memory and not entry.erased:
            self.plan.creations.append((entry, claim))
        else:
            self._create_parts(entry, parts, self.lookup.claims([address(part.content) for part in parts]))

    def _create_parts(self, entry: Entry, parts: list[Entry], claims: list[Claim], erased: Iterable[int] = ()) -> None:
        if self._may_return(entry, [*erased, *(claim.memory for claim in claims if self.lookup.is_erased(claim))]):
            self.plan.creations += zip(parts, claims, strict=True)

    def _may_return(self, entry: Entry, erased: Iterable[int]) -> bool:
        """Whether the entry may be written, given the erased memories that held it. If not, it is skipped."""
        numbers = list(filter(None, (entry.erased, *erased)))
        for number in numbers:
            last = self.lookup.log.last_of(memory_aggregate(number))
            if last and last.seq > self.choices.position:
                self._skip(entry, _just_erased(number))
                return False
        if numbers and numbers[0] not in self.choices.bring_back:
            self._skip(entry, _stays_out(numbers[0]))
            self.plan.erased.append((numbers[0], entry))
            return False
        return True

    def _may_revise(self, entry: Entry, stored: StoredEntry) -> bool:
        """The same for an update or a second memory. The erased text may be a part's, or a copy's that was kept."""
        copy = self.lookup.erased_at([address(rekeyed(entry.content))])
        return self._may_return(entry, [*stored.erased, copy])

    def _sort_changed(self, entry: Entry, stored: StoredEntry) -> None:
        choices = self.choices
        if not stored.parts or choices.update:
            if obstacle := obstacle_to_update(entry, stored, choices.position):
                self._leave(entry, obstacle)
            elif self._may_revise(entry, stored):
                self._add(update(entry, stored))
            return
        is_same_text = stored.has_body_of(entry)
        reason = (_has_its_text if is_same_text else _differs)(stored.first.state.id)
        if is_same_text or not choices.keep_both:
            self._skip(entry, reason)
            self.plan.differing.append(Remark(entry.place, reason))
        elif self._may_revise(entry, stored):
            self._leave(entry, reason)

    def _leave(self, entry: Entry, reason: Refusal) -> None:
        """Leave the memory alone. If both are to be kept, the whole entry comes in beside it."""
        if not self.choices.keep_both:
            self._skip(entry, reason)
        else:
            plainly = replace(self.choices, keep_both=False, update=False)
            replace(self, choices=plainly).sort([replace(entry, content=rekeyed(entry.content))])

    def _sort_twin(self, entry: Entry, twin: Twin, claim: Claim, *, is_key_taken: bool) -> None:
        choices, first = self.choices, Known.load(self.lookup.log, twin.memory)
        if first is None:
            self._skip(entry, _just_erased(twin.memory))
            return
        stored = self.lookup.stored(first, first.state, len(split(entry)))
        is_changed = not stored.has_body_of(entry)
        writes_text = choices.update or choices.copy or choices.keep_both
        if is_changed and writes_text and not self._may_revise(entry, stored):
            return
        obstacle = obstacle_to_update(entry, stored, choices.position) if choices.update else None
        updating = choices.update and not obstacle
        offer = None if is_key_taken else move(self.lookup, entry, stored, updating=updating)
        if offer and (refusal := offer.refusal()):
            self.plan.warnings.append(Remark(entry.place, refusal))
            offer = None
        # Without a move, one project's file never revises another project's memory.
        is_near = first.state.scope == "private" or first.state.project_key == entry.content.project_key
        if choices.move and offer and not first.was_imported_after(choices.position):
            self._add(replace(offer, twin=twin))
            if is_changed and not updating:
                self.plan.warnings.append(Remark(entry.place, obstacle or _keeps_its_text(twin.memory)))
        elif is_changed and updating and is_near and not choices.copy:
            self._add(replace(update(entry, stored), twin=twin))
            self.plan.offers += [offer] if offer else []
        elif not (choices.copy or (is_changed and choices.keep_both)):
            reason = obstacle if is_changed and obstacle else _is_elsewhere(first, is_changed=is_changed)
            self._skip(entry, reason)
            self.plan.elsewhere.append(Remark(entry.place, reason))
            self.plan.offers += [offer] if offer else []
        elif is_key_taken:
            replace(self, choices=replace(choices, keep_both=True))._leave(entry, _differs(twin.memory))
        else:
            self._create(entry, claim)

    def _add(self, change: Change) -> None:
        if self._passes(change):
            self.plan.changes.append(change)

    def _passes(self, change: Change) -> bool:
        if refusal := change.refusal():
            self.plan.refused.append(Remark(change.entry.place, refusal))
        return refusal is None

    def _skip(self, entry: Entry, reason: Refusal) -> None:
        self.plan.skipped.append(Remark(entry.place, reason))


def _copy_of(entry: Entry, copies: dict[tuple[str | None, str, int], int]) -> int | None:
    """A second memory's key comes from its title and text, so one that was read otherwise is found by its file."""
    marks = ((entry.content.project_key, entry.provenance.place, text) for text in text_hashes(entry))
    return next((copies[mark] for mark in marks if mark in copies), None)


def _is_here(number: int) -> Invalid:
    return Invalid("It is here already, as memory #%(number)d.", number=number)


def _differs(number: int) -> Invalid:
    return Invalid("It differs from memory #%(number)d, which has its key and is left as it is.", number=number)


def _has_its_text(number: int) -> Invalid:
    return Invalid("Memory #%(number)d has its text already, apart from a title or header.", number=number)


def _stays_out(number: int) -> Invalid:
    return Invalid("Memory #%(number)d had its name or id and was erased, so it stays out.", number=number)


def _just_erased(number: int) -> Invalid:
    return Invalid("Memory #%(number)d has just been erased, so it is not brought back.", number=number)


def _keeps_its_text(number: int) -> Invalid:
    return Invalid("It differs from memory #%(number)d, which is moved with the text that it has.", number=number)


def _is_elsewhere(known: Known, *, is_changed: bool) -> Invalid:
    number = known.state.id
    if is_changed:
        return Invalid("An earlier version is here as memory #%(number)d, in another place or path.", number=number)
    return Invalid("It is here already as memory #%(number)d, in another place or path.", number=number)
