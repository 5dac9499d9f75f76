"""Carrying out an import, in transactions so short that other saves go on meanwhile."""

import heapq
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.memory import Memory
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Refusal, Unfinished
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork, require_room_for

from .changes import Change
from .decisions import Decider
from .entries import IMPORT, ImportEntry, Reading, Recency
from .existing.lookup import Lookup, ReadOrigins
from .links import find_successor, successors_first
from .plan import Creation, ImportPlan, Options
from .planner import plan_import
from .recency import out_of_turn, turn

ENTRIES_PER_TRANSACTION = 200
_CREATIONS_PER_CHANGE = 10
"""A change is decided again under the lock, and so holds it for about as long as this many creations."""
_CHARS_PER_TRANSACTION = 200_000
_MOST_CHARS_CREATED_AT_ONCE = 1_000_000
"""Up to this length, the parts of a new entry are created together."""
_PAUSE_SECONDS = 0.002
"""Between transactions, so that a save that waits in the same process gets the lock."""

_Step = Creation | Change


def run_import(
    ledger: Ledger,
    account: User,
    origins: ReadOrigins,
    reading: Reading,
    options: Options,
    progress: Progress = silent,
) -> ImportPlan:
    """Import, and return what was done. If the plan refuses an entry, nothing is written unless the options say so.

    An import that is cut short is finished by running it again, since a plan skips what is here already.
    """
    account = read_account(ledger.database, account.id)
    account.require_membership(ledger.now())
    plan = plan_import(ledger, account, origins, reading, options)
    if plan.refused and not options.skip_refused:
        return plan
    require_room_for(account.log.memory_count + len(plan.creations) + sum(len(change.added) for change in plan.changes))
    writer = _Writer(options, replace(plan, creations=[], changes=[]))
    in_turn: list[Sequence[_Step]] = [plan.changes, plan.creations]
    steps = list(heapq.merge(*in_turn, key=_turn))
    actor, finished = Actor(IMPORT, account.id, account.name), 0
    for batch in _batches(steps):
        try:
            with ledger.unit_of_work(account.id, actor) as work:
                writer.write(work, batch)
        except Refusal as reason:
            if not finished:
                raise
            raise Unfinished(
                "The import stopped after %(done)d of %(total)d memories. %(reason)s "
                "Run it again to import the rest; nothing will be doubled.",
                done=finished,
                total=len(steps),
                reason=reason,
            ) from reason
        finished += len(batch)
        progress(finished, len(steps))
        time.sleep(_PAUSE_SECONDS)
    late = out_of_turn(writer.retired)
    for start in range(0, len(late), ENTRIES_PER_TRANSACTION):
        with ledger.unit_of_work(account.id, actor) as work:
            _retire_again(work, late[start : start + ENTRIES_PER_TRANSACTION])
        time.sleep(_PAUSE_SECONDS)
    return writer.done


def _entry(step: _Step) -> ImportEntry:
    return step.entry if isinstance(step, Change) else step[0]


def _turn(step: _Step) -> tuple[bool, Recency]:
    return turn(_entry(step))


def _batches(steps: list[_Step]) -> Iterator[list[_Step]]:
    batch: list[_Step] = []
    weight, chars, whole = 0, 0, None
    for step in steps:
        entry = _entry(step)
        if entry.whole and entry.whole is whole:
            is_full = chars >= _MOST_CHARS_CREATED_AT_ONCE
        else:
            is_full = weight >= ENTRIES_PER_TRANSACTION or chars >= _CHARS_PER_TRANSACTION
        if is_full:
            yield batch
            batch, weight, chars = [], 0, 0
        batch.append(step)
        weight += _CREATIONS_PER_CHANGE if isinstance(step, Change) else 1
        chars, whole = chars + len(entry.content.body), entry.whole
    if batch:
        yield batch


@dataclass
class _Writer:
    """Writes batch after batch, and adds to `done` what became of each entry."""

    options: Options
    done: ImportPlan
    retired: list[tuple[ImportEntry, int]] = field(default_factory=list)
    """The retired memories that were created, with their ids."""
    _replanned: set[int] = field(default_factory=set)
    """The `id()` of each entry that was planned anew, so that its remaining steps no longer count."""
    _last_part: tuple[ImportEntry, Memory] | None = None

    def write(self, work: UnitOfWork, batch: list[_Step]) -> None:
        work.account.require_membership(work.now)
        stale = self._interrupted(work)
        creations = [step for step in batch if not isinstance(step, Change)]
        for (entry, claim), present in zip(creations, work.claims([one.content for one, _ in creations]), strict=True):
            # Someone has used this key since the plan was made, perhaps the same import running twice.
            if claim.held or claim != present:
                stale.add(id(entry.whole or entry))
        for step in batch:
            if isinstance(step, Change):
                self._replan(work, step.entry, step)
            elif (identity := id(step[0].whole or step[0])) in self._replanned:
                continue
            elif identity in stale:
                self._replanned.add(identity)
                self._replan(work, step[0].whole or step[0])
            else:
                self._create(work, step)

    def _interrupted(self, work: UnitOfWork) -> set[int]:
        """The long entry that the last batch ended in, if someone has changed its latest part since."""
        if self._last_part is None:
            return set()
        whole, memory = self._last_part
        return set() if work.log.last_version(memory.id) == memory.version else {id(whole)}

    def _replan(self, work: UnitOfWork, entry: ImportEntry, planned: Change | None = None) -> None:
        """Plan and write one entry under the account's lock, so that nothing newer than the plan is overwritten."""
        fresh = replace(self.done, creations=[], changes=[], warnings=[])
        lookup = Lookup(work.log, work.account)
        Decider(fresh, lookup, self.options).decide(entry, planned)
        for change in fresh.changes:
            change.apply(work)
        self.done.changes += fresh.changes
        for creation in successors_first(lookup, fresh.creations, self.done.warnings):
            self._create(work, creation)

    def _create(self, work: UnitOfWork, creation: Creation) -> None:
        entry, claim = creation
        content = entry.content
        if entry.successor:
            content = replace(content, superseded_by=find_successor(Lookup(work.log, work.account), entry.successor))
        memory = work.new_memory(content, claim, provenance=entry.provenance)
        if entry.locked and content.scope != "private":
            memory.set_locked(work.attribution, True)
        if entry.archived:
            memory.archive(work.attribution)
        elif content.retired_at and entry.recency:
            self.retired.append((entry, memory.state.id))
        work.save(memory)
        self._last_part = (entry.whole, memory) if entry.whole else None
        self.done.creations.append(creation)


def _retire_again(work: UnitOfWork, numbers: list[int]) -> None:
    """Make each of these memories the latest change in turn, unless someone else has changed it."""
    for number in numbers:
        memory = work.aggregates.find_memory(number)
        if memory and memory.version == 1:
            work.tick()
            memory.retire(work.attribution, memory.state.retired_reason)
            work.save(memory)
