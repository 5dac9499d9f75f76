"""Deciding what an import would do."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..domain.content import check_key, is_storable
from ..domain.project import ProjectNames
from ..domain.secret_shapes import check_no_secret
from ..errors import Invalid, SecretDetected
from ..limits import BODY_CHARS, PROVENANCE_CHARS, TITLE_CHARS
from ..store.account_table import AccountRow
from ..store.claims import claim_hash, read_claims
from ..store.log import BATCH, Log
from ..store.project_names import logged_project_names
from .earlier import without_known
from .entries import Entry, Reading, Remark, derived_key
from .identities import Destination, settle_entries
from .links import Creation, successors_first, with_successors
from .matching import address, is_or_was, rekeyed


@dataclass(frozen=True)
class Options:
    project_key: str | None = None
    """Where other tools' entries go. Without one they become private notes."""
    agent_access: bool = False
    keep_both: bool = False
    """Bring in a changed entry beside the memory that it differs from."""
    skip_refused: bool = False
    split_headings: bool = False

    def check(self) -> None:
        if self.project_key is not None:
            check_key("project_key", self.project_key)
        elif self.agent_access:
            raise Invalid("Agent access needs a project: private notes are never open to agents.", field="project_key")


@dataclass
class Plan:
    creations: list[Creation] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def plan_import(log: Log, account: AccountRow, reading: Reading, options: Options) -> Plan:
    options.check()
    plan = Plan([], list(reading.skipped), list(reading.refused), list(reading.warnings))
    names = logged_project_names(log.reader, account.id)
    destination = Destination(log, account, options.project_key and names.key_of(options.project_key))
    settled = settle_entries(
        destination, reading.entries, plan.warnings, split=options.split_headings, keep_both=options.keep_both
    )
    unknown = without_known(log, account, destination.project_key, settled, plan.skipped)
    entries = with_successors(list(_under_keys(plan, names, _valid(plan, unknown, options))))
    plan_entries(plan, log, account, _distinct(plan, entries), options)
    return plan


def plan_entries(plan: Plan, log: Log, account: AccountRow, entries: list[Entry], options: Options) -> None:
    """Add each valid entry to the plan's creations or to its skipped ones, by what the account holds."""
    changed = _sort_out(plan, log, account, entries)
    if options.keep_both:
        copies = [replace(entry, content=rekeyed(entry.content)) for entry, _ in changed]
        changed = _sort_out(plan, log, account, copies)
    for entry, number in changed:
        reason = Invalid("It differs from memory #%(number)d, which has its key and is left as it is.", number=number)
        plan.skipped.append(Remark(entry.place, reason))
    plan.creations = successors_first(log, account, plan.creations, plan.warnings)


def _valid(plan: Plan, entries: list[Entry], options: Options) -> Iterator[Entry]:
    for entry in entries:
        if options.project_key and not entry.is_own:
            placed = replace(
                entry.content, scope="project", project_key=options.project_key, agent_access=options.agent_access
            )
            entry = replace(entry, content=placed)
        try:
            _check_provenance(entry)
            parts = _split(entry)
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
        yield from parts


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


def _split(entry: Entry) -> list[Entry]:
    """Parts that join up to the whole text, parted at a paragraph, line or sentence where one is near."""
    content, bodies, start = entry.content, [], 0
    if len(content.body) <= BODY_CHARS:
        return [entry]
    last_character = len(content.body.rstrip()) - 1
    while len(content.body) - start > BODY_CHARS and start < last_character:
        limit = min(start + BODY_CHARS, last_character)  # So that no part is only the trailing space.
        breaks = (
            (content.body.rfind(mark, start + BODY_CHARS // 2, limit), mark) for mark in ("\n\n", "\n", "。", ". ")
        )
        end = next((position + len(mark) for position, mark in breaks if position >= 0), limit)
        bodies.append(content.body[start:end])
        start = end
    bodies.append(content.body[start:])
    parts = []
    for number, body in enumerate(bodies, start=1):
        suffix = f" ({number}/{len(bodies)})"
        key = content.memory_key if number == 1 else derived_key(content.memory_key, str(number))
        title = content.title[: TITLE_CHARS - len(suffix)] + suffix
        part = replace(content, memory_key=key, title=title, body=body)
        parts.append(replace(entry, content=part, exported_id=entry.exported_id if number == 1 else None))
    return parts


def _distinct(plan: Plan, entries: list[Entry]) -> list[Entry]:
    firsts: dict[tuple[str, str | None, str], Entry] = {}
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


def _sort_out(plan: Plan, log: Log, account: AccountRow, entries: list[Entry]) -> list[tuple[Entry, int]]:
    """Plan the new entries and skip the known ones. Returns those whose key a different memory holds."""
    changed = []
    for start in range(0, len(entries), BATCH):
        batch = entries[start : start + BATCH]
        hashes = [claim_hash(account.secret, *address(entry.content)) for entry in batch]
        for entry, claim in zip(batch, read_claims(log.reader, account.id, hashes), strict=True):
            if claim.memory and is_or_was(log, claim.memory, entry.content):
                plan.skipped.append(
                    Remark(entry.place, Invalid("It is here already, as memory #%(number)d.", number=claim.memory))
                )
            elif claim.held:
                changed.append((entry, claim.memory))
            else:
                plan.creations.append((entry, claim))
    return changed
