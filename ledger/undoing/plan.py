"""What an undo would do to each memory."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, cast

from ..domain.connection import Covered
from ..domain.content import Content
from ..domain.memory import memory_aggregate
from ..domain.memory_events import DELTA, Restored, Reverted, Undone
from ..domain.memory_state import MemoryState
from ..errors import NotFound, Refusal, TooLarge
from ..store.engines.database import placeholders
from ..store.log import Log
from ..store.mapper import to_event
from .body import BodyReversal
from .covered import read_covered, with_covered
from .fields import UNDOABLE_FIELDS
from .past import Past
from .selection import Selection
from .steps import Restoring
from .tally import Leftover, Tally

_RESTORING = [event.TOPIC + form for event in (Restored, Reverted, Undone) for form in ("", DELTA)]
_VERSIONS_PER_READ = 200

Action = Literal["archive", "unarchive", "revert", "leave", "skip"]


@dataclass(frozen=True)
class Reversal:
    action: Action
    """`leave`: nothing can be done, though something of the changes is there. `skip`: they are gone already."""
    current: MemoryState
    target: Content
    """The content afterwards."""
    versions: tuple[int, ...] = ()
    """Those that it takes out, wholly or in part."""
    leftovers: tuple[Leftover, ...] = ()
    revisions: frozenset[int] = frozenset()
    """Those that held what the changes wrote."""
    covered: frozenset[Covered] = frozenset()
    """Changes under another agent's, which no undo has noted yet."""
    earlier: MemoryState | None = None
    """The version before the first one that it takes out."""
    refusal: Refusal | None = None
    """Why the result cannot be worked out, or cannot be saved, such as for its length."""
    is_stale: bool = False
    """The memory has changed since the plan was made or shown."""

    @property
    def changes_memory(self) -> bool:
        return self.action not in ("leave", "skip")

    @property
    def is_incomplete(self) -> bool:
        return self.action == "leave" or bool(self.leftovers)

    @property
    def is_too_large(self) -> bool:
        """Whether the history is past the limit, so that nothing is known of the result."""
        return isinstance(self.refusal, TooLarge)

    @property
    def can_be_merged(self) -> bool:
        """Whether the member can finish it in the editor."""
        is_unsaved = self.refusal is not None and not self.is_too_large
        return is_unsaved or any(leftover.is_text for leftover in self.leftovers)

    @property
    def goes_back_to(self) -> MemoryState | None:
        """The earlier version that the result is the same as, if no later change is kept."""
        is_same = self.earlier and UNDOABLE_FIELDS.isdisjoint(self.target.differences(self.earlier))
        return self.earlier if is_same else None

    @property
    def keeps_title(self) -> bool:
        """Whether a memory outlives the undoing of its creation under its first title, since it must have one."""
        return self.action == "revert" and self.earlier is None and self.target.title == self.current.title

    @property
    def discloses(self) -> bool:
        """Whether text may come back that was not open to the agents who see the memory now."""
        return self.action == "revert" and self.earlier is not None and self.current.would_disclose(self.earlier)

    def stale(self) -> "Reversal":
        return Reversal("leave", self.current, self.current.content, revisions=self.revisions, is_stale=True)


def plan_undo(log: Log, selection: Selection, only: int | None = None) -> Iterator[Reversal]:
    """The reversals for all memories that the selection touched, or `only` for one. Erased ones are passed over."""
    chosen = {number: versions for number, versions in selection.versions(log).items() if only in (None, number)}
    return filter(None, plan_memories(log, selection, chosen).values())


def plan_memories(
    log: Log, selection: Selection, chosen: dict[int, set[int]], most_versions: int | None = None
) -> dict[int, Reversal | None]:
    """Plan for some memories.

    One for which that means reading more than `most_versions` is left as stale. A version counts once more for each
    thousand characters.
    """
    noted = read_covered(log) if chosen and selection.connection else {}
    plan: dict[int, Reversal | None] = dict.fromkeys(chosen)
    for number, versions in chosen.items():
        known = noted.get(number, set())
        with suppress(NotFound):  # It was erased.
            if reversal := _plan_memory(log, number, with_covered(versions, known), most_versions):
                covered = reversal.covered - known if selection.connection else frozenset()
                plan[number] = replace(reversal, covered=covered)
    return plan


def _plan_memory(log: Log, number: int, chosen: set[int], most_versions: int | None) -> Reversal | None:
    current, first = log.aggregates.memory(number).state, min(chosen)
    restoring = _restoring(log, number, chosen) if current.version > first else {}
    # A restore can bring back lines from any time, and they must be known for whose they are.
    start = 1 if restoring else max(first - 1, 1)
    untouched = Reversal("skip", current, current.content)
    if most_versions is not None and (current.version - start) * (1 + len(current.body) // 1_000) > most_versions:
        return untouched.stale()
    try:
        past, tally = Past(_states(log, current, start), chosen, restoring), Tally()
    except TooLarge as refusal:
        return replace(untouched, action="leave", refusal=refusal)
    body = BodyReversal(past.weave, chosen, tally).result()
    past.steps.spread(tally)
    target = past.fields.without(chosen, replace(current.content, body=body), tally)
    covered = frozenset(Covered(number, *pair) for pair in tally.overwritten if pair[1] in past.by_agents)
    reversal = replace(untouched, revisions=past.revisions_in(tally.spans), covered=covered)
    if past.last_archiving in chosen:
        return replace(reversal, action="unarchive" if current.archived else "archive")
    if not body.strip():  # Nobody else's line is left. The text stays, for the archive.
        return None if current.archived else replace(reversal, action="archive")
    reversal = replace(reversal, leftovers=tuple(tally.leftovers))
    if not target.differences(current):
        return replace(reversal, action="leave") if tally.leftovers else reversal if tally.overwritten else None
    try:
        target.check()
    except Refusal as refusal:
        return replace(reversal, action="leave", target=target, refusal=refusal)
    versions = tuple(sorted(tally.reversed))
    earlier = log.version(number, versions[0] - 1) if versions[0] > 1 else None
    return replace(reversal, action="revert", target=target, versions=versions, earlier=earlier)


def _restoring(log: Log, number: int, chosen: set[int]) -> dict[int, Restoring]:
    """The other versions that brought earlier text back, since the first chosen one."""
    condition = f"aggregate = ? AND version > ? AND topic IN ({placeholders(len(_RESTORING))})"
    return {
        record.version: cast(Restoring, to_event(record._replace(key=None)))
        for record in log.select(condition, memory_aggregate(number), min(chosen), *_RESTORING)
        if record.version not in chosen
    }


def _states(log: Log, current: MemoryState, start: int) -> Iterator[MemoryState]:
    """The memory from version `start` on, oldest first."""
    for low in range(start, current.version, _VERSIONS_PER_READ):
        below = min(low + _VERSIONS_PER_READ, current.version)
        yield from reversed(log.versions(current.id, below=below, limit=below - low))
    yield current
