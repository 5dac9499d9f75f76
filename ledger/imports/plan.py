"""Deciding what an import would do."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cache

from ..domain.content import check_key, is_storable
from ..domain.project import ProjectNames
from ..domain.secret_shapes import check_no_secret
from ..errors import Invalid, SecretDetected
from ..limits import PROVENANCE_CHARS
from ..store.tables.accounts import AccountRow
from ..store.tables.project_names import logged_project_names
from ..store.unit_of_work import Ledger
from .again.erased import with_erasures
from .again.known import as_imported
from .again.sorting import Choices, Plan, Sorter
from .again.stored import Lookup
from .entries import Address, Entry, Reading, Remark
from .identities import Destination, settle_entries
from .links import successors_first, with_successors
from .matching import address
from .parts import part_key, part_number, split
from .recency import turn


@dataclass(frozen=True)
class Options:
    project_key: str | None = None
    """Where other tools' entries go. Without one they become private notes."""
    agent_access: bool = False
    keep_both: bool = False
    """Bring in a changed entry beside the memory that it differs from."""
    skip_refused: bool = False
    update: bool = False
    """Revise a memory from its changed entry, unless someone has edited it."""
    move: bool = False
    """Move a memory that was imported into another place or under another path, instead of skipping its entry."""
    copy: bool = False
    """Import such an entry a second time."""
    previewed_at: int | None = None
    """The log's position at the preview that the member has confirmed."""
    split_headings: bool = False
    bring_back: Container[int] = ()
    """The erased memories whose entries are to be imported all the same."""

    def choices(self, account: AccountRow) -> Choices:
        position = account.seq if self.previewed_at is None else self.previewed_at
        return Choices(self.keep_both, self.update, self.move, self.copy, self.bring_back, position)

    def check(self) -> None:
        if self.update and self.keep_both:
            raise Invalid("Choose to update or to keep both, not both at once.")
        if self.move and self.copy:
            raise Invalid("Choose to move or to copy, not both.")
        if self.project_key is not None:
            check_key("project_key", self.project_key)
        elif self.agent_access:
            raise Invalid("Agent access needs a project: private notes are never open to agents.", field="project_key")


def plan_import(ledger: Ledger, account: AccountRow, reading: Reading, options: Options) -> Plan:
    options.check()
    plan = Plan([], list(reading.skipped), list(reading.refused), list(reading.warnings))
    lookup = Lookup(ledger.log(account.id), account)
    names = logged_project_names(ledger.database, account.id)
    origins = cache(lambda: list(as_imported(lookup.log, ledger.views.origins(ledger.database, account))))
    destination = Destination(lookup, options.project_key and names.key_of(options.project_key), origins)
    entries = settle_entries(destination, reading.entries, plan.warnings, split=options.split_headings)
    entries = with_successors(list(_under_keys(plan, names, _valid(plan, entries, options))))
    entries = with_erasures(lookup, list(_with_parts_marked(plan, _distinct(plan, entries))), origins)
    Sorter(plan, lookup, options.choices(account)).sort(entries, origins)
    # A changed twin is recognised by the unchanged ones, so it goes first in case the import is cut short.
    plan.changes.sort(key=lambda change: (turn(change.entry), not (change.twin and change.twin.is_changed)))
    plan.creations.sort(key=lambda creation: turn(creation[0]))
    plan.creations = successors_first(lookup, plan.creations, plan.warnings, [one.entry for one in plan.changes])
    return plan


def _valid(plan: Plan, entries: list[Entry], options: Options) -> Iterator[Entry]:
    for entry in entries:
        if options.project_key and not entry.is_own:
            placed = replace(
                entry.content, scope="project", project_key=options.project_key, agent_access=options.agent_access
            )
            entry = replace(entry, content=placed)
        try:
            _check_provenance(entry)
            parts = split(entry)
            if len(parts) > 1 and entry.content.scope != "private":
                check_no_secret("body", entry.content.body)  # A part would count its lines from its own start.
            for part in parts:
                part.content.check()
        except (Invalid, SecretDetected) as refusal:
            plan.refused.append(Remark(entry.place, refusal))
            continue
        if len(parts) > 1:
            plan.warnings.append(
                Remark(entry.place, Invalid("It is long, so it is split into %(count)d memories.", count=len(parts)))
            )
        yield entry


def _under_keys(plan: Plan, names: ProjectNames, entries: Iterator[Entry]) -> Iterator[Entry]:
    """Give each entry its project's key, so that exports from before and after a rename find the same memories."""
    seen = set()
    for entry in entries:
        given = entry.content.project_key
        if given and given not in seen and (name := names.present_name(given)) != given:
            seen.add(given)
            note = Invalid(
                "%(old)s is a former name of %(new)s, and still stands for that project.", old=given, new=name
            )
            plan.warnings.append(Remark(entry.place, note))
        stored = names.stored(entry.content)
        yield entry if stored is entry.content else replace(entry, content=stored)


def _check_provenance(entry: Entry) -> None:
    text = "".join([entry.provenance.tool, entry.provenance.place, *entry.provenance.tags])
    if len(text) > PROVENANCE_CHARS or not is_storable(text):
        raise Invalid(
            "Its tags and other fields hold a NUL, or more than %(limit)d characters.", limit=PROVENANCE_CHARS
        )


def _distinct(plan: Plan, entries: list[Entry]) -> list[Entry]:
    firsts: dict[Address, Entry] = {}
    for entry in entries:
        first = firsts.setdefault(address(entry.content), entry)
        if first is entry:
            continue
        if first.content == entry.content:
            plan.skipped.append(Remark(entry.place, Invalid("It repeats %(place)s.", place=first.place)))
        else:
            reason = Invalid("It has the same name or id as %(place)s, but other text.", place=first.place)
            plan.refused.append(Remark(entry.place, reason))
    return list(firsts.values())


def _with_parts_marked(plan: Plan, entries: list[Entry]) -> Iterator[Entry]:
    """Our own export lists parts one by one, so there a first part must not pass for an entry that has shrunk."""
    own = {address(entry.content): entry for entry in entries if entry.is_own}
    for entry in entries:
        content = entry.content
        second = own.get((content.scope, content.project_key, part_key(content.memory_key, 2))) if own else None
        if len(split(entry)) == 1:
            yield replace(entry, is_part=True) if second or (entry.is_own and part_number(content.title)) else entry
        elif second:
            reason = Invalid("It has the same name or id as %(place)s, but other text.", place=second.place)
            plan.refused.append(Remark(entry.place, reason))
        else:
            yield entry
