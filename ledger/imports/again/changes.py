"""Updating and moving the memories of one entry. All its parts change together, or none does."""

from dataclasses import dataclass, field, replace

from ...domain.content import Content
from ...domain.secret_shapes import check_no_secret
from ...errors import Invalid, Refusal, SecretDetected
from ...store.unit_of_work import UnitOfWork
from ..entries import Entry
from ..matching import address
from ..parts import part_key, split, without_part_number
from .elsewhere import Twin
from .known import Known, text_of
from .stored import Lookup, StoredEntry


@dataclass
class Change:
    entry: Entry
    memory: int
    """The id of the first part."""
    result: Content
    """The first part afterwards."""
    old_title: str = ""
    old_body: str = ""
    """The whole text that an update replaces."""
    twin: Twin | None = None
    updates: bool = False
    moves: bool = False
    revised: dict[int, Content] = field(default_factory=dict)
    added: list[Content] = field(default_factory=list)
    archived: list[int] = field(default_factory=list)
    locks_new_parts: bool = False
    """A lock protects the text, and some of that may pass into a part that is added or brought back."""

    def apply(self, work: UnitOfWork) -> None:
        """Only for a change that was worked out in this unit of work."""
        provenance = self.entry.provenance
        if self.twin and not self.moves and (earlier := work.memory(self.memory).state.provenance):
            provenance = replace(provenance, place=earlier.place)  # The path that its key was made from.
        for number, content in self.revised.items():
            work.tick()
            memory = work.memory(number)
            is_back = memory.state.archived
            memory.unarchive(work.attribution)
            memory.edit(work.attribution, content, work.claim(content), provenance)
            if is_back and self.locks_new_parts and content.scope != "private":
                memory.set_locked(work.attribution, True)
            work.save(memory)
        for content in self.added:
            memory = work.new_memory(content, work.claim(content), provenance=provenance)
            if self.locks_new_parts and content.scope != "private":
                memory.set_locked(work.attribution, True)
            work.save(memory)
        for number in self.archived:
            memory = work.memory(number)
            memory.archive(work.attribution)
            work.save(memory)

    def refusal(self) -> Refusal | None:
        """The memories may be in a project, where other rules hold than for a private entry or note."""
        contents = [*self.revised.values(), *self.added]
        try:
            if self.updates and any(content.scope != "private" for content in contents):
                check_no_secret("body", self.entry.content.body)
            for content in contents:
                content.check()
        except (Invalid, SecretDetected) as refusal:
            return refusal
        return None


def obstacle_to_update(entry: Entry, stored: StoredEntry, position: int) -> Invalid | None:
    """`position` is where the log stood when the member decided."""
    needed = len(split(entry))
    for number, known in stored.parts.items():
        memory = known.state.id
        if known.state.archived:
            if number <= needed:
                return Invalid("Memory #%(number)d is archived, so it is left as it is.", number=memory)
        elif known.is_edited(entry):
            return Invalid("Memory #%(number)d has been edited since, so it is left as it is.", number=memory)
        elif known.was_imported_after(position):
            return Invalid("Another import has just changed memory #%(number)d, so it is left as it is.", number=memory)
    return None


def update(entry: Entry, stored: StoredEntry) -> Change:
    """The entry's text in place of the stored one. Place, access, keywords and marks stay."""
    parts = split(entry)
    first = next(iter((stored.parts | stored.spare).values()))
    change = Change(entry, first.state.id, entry.content, locks_new_parts=stored.is_locked)
    change.old_title = without_part_number(first.state.title) if len(stored.parts) > 1 else first.state.title
    change.old_body = "".join(known.state.body for known in stored.parts.values())
    for number, part in enumerate(parts, start=1):
        if known := stored.parts.get(number):
            content = _with_text(known, part.content)
        elif known := stored.spare.get(number):
            beside = new_part(stored, part.content, number)
            content = _placed(_with_text(known, part.content), beside, beside.agent_access)
        else:
            content = new_part(stored, part.content, number)
            change.added.append(content)
        if known and (known.state.archived or content.differences(known.state)):
            change.revised[known.state.id] = content
        if number == 1:
            change.result = content
    surplus = (known.state for number, known in stored.parts.items() if number > len(parts))
    change.archived = [state.id for state in surplus if not state.archived]
    change.updates = bool(change.revised or change.added or change.archived)
    return change


def new_part(stored: StoredEntry, content: Content, number: int) -> Content:
    """A part goes where the others are now, and is open to agents only if they all are."""
    if not stored.parts:
        return content
    first = stored.first.state
    return replace(
        content.with_marks_of(first),
        scope=first.scope,
        project_key=first.project_key,
        memory_key=part_key(first.memory_key, number) if 1 in stored.parts else content.memory_key,
        kind=first.kind if stored.first.was_set_by_hand("kind") else content.kind,
        agent_access=all(known.state.agent_access for known in stored.parts.values()),
    )


def move(lookup: Lookup, entry: Entry, stored: StoredEntry, *, updating: bool) -> Change | None:
    """The memories under the entry's address, or None if they cannot go there."""
    target, states = entry.content, [known.state for known in stored.parts.values()]
    if any(state.archived or (target.scope == "private" and state.scope != "private") for state in states):
        return None
    stored = replace(stored, spare={})  # Those stay behind, in the archive.
    change = update(entry, stored) if updating else Change(entry, states[0].id, target)
    # The member has agreed to show agents the file's text, and nothing else.
    opens = (
        target.agent_access
        and (updating or stored.has_body_of(entry))
        and not any(_is_withheld(known) for known in stored.parts.values())
    )

    def moved(content: Content, number: int) -> Content:
        stays = (content.scope, content.project_key) == (target.scope, target.project_key)
        where = replace(target, memory_key=part_key(target.memory_key, number))
        return _placed(content, where, content.agent_access if stays else opens)

    kept = {number: known.state for number, known in stored.parts.items() if known.state.id not in change.archived}
    revised = {state.id: moved(change.revised.get(state.id, state.content), number) for number, state in kept.items()}
    missing = [number for number in range(1, len(split(entry)) + 1) if number not in kept] if updating else []
    added = [moved(content, number) for content, number in zip(change.added, missing, strict=True)]
    if any(claim.held for claim in lookup.claims([address(content) for content in (*revised.values(), *added)])):
        return None
    return replace(change, result=revised[change.memory], moves=True, revised=revised, added=added)


def _is_withheld(known: Known) -> bool:
    """Whether someone has added words to the memory, or has closed it to agents."""
    state = known.state
    is_closed = not state.agent_access and known.was_set_by_hand("agent_access")
    return is_closed or text_of(state) != text_of(known.imported) or bool(state.keywords or state.retired_reason)


def _with_text(known: Known, content: Content) -> Content:
    keeps_kind = known.state.kind == content.kind or known.was_set_by_hand("kind")
    kind = known.state.kind if keeps_kind else content.kind
    return replace(known.state.content, title=content.title, body=content.body, kind=kind)


def _placed(content: Content, where: Content, agent_access: bool) -> Content:
    return replace(
        content,
        scope=where.scope,
        project_key=where.project_key,
        memory_key=where.memory_key,
        agent_access=agent_access,
    )
