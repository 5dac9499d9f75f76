"""Undoing an agent, one change or an earlier undo, by new events."""

from dataclasses import dataclass, replace

from memoledger.ledger.domain.event import Actor
from memoledger.ledger.store.log import Log
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork
from memoledger.ledger.undo.cycles import without_cycles
from memoledger.ledger.undo.plan import plan_memories
from memoledger.ledger.undo.reversal import Reversal
from memoledger.ledger.undo.selection import AgentChanges, OneChange, Selection

from .connect import note_undone_within, revoke_within
from .reject import reject_pending

_VERSIONS_UNDER_LOCK = 500
"""How much history may be read again for the memories that changed in the moment before the lock was taken."""

_Plan = dict[int, Reversal | None]


@dataclass(frozen=True)
class UndoResult:
    reversals: list[Reversal]
    first_seq: int | None
    """The first change that it made, by which the whole undo can be undone."""
    last_seq: int
    rejected: tuple[int, ...] = ()
    """The connection's proposals that were waiting."""


def undo(
    ledger: Ledger,
    account_id: str,
    actor: Actor,
    connection: int,
    since: str | None,
    *,
    revoke: bool,
    previewed_seq: int | None = None,
) -> UndoResult:
    """Undo what a connection did since a time, in one transaction.

    Revoking comes first, in a transaction of its own: planning can take long, and the agent must not save meanwhile.

    `previewed_seq` is where the log ended at the preview. A memory with a later event is left alone, whoever made it.
    The rest is still undone, so that an agent which goes on writing cannot keep its undo from being confirmed.
    """
    selection, rejected = AgentChanges(connection, since), []
    if revoke:
        with ledger.unit_of_work(account_id, actor) as work:
            rejected = reject_pending(work, connection, "undone")
            revoke_within(work, connection)
    plan, planned_seq = _plan_ahead(ledger.log(account_id), selection)
    with ledger.unit_of_work(account_id, actor) as work:
        rejected += reject_pending(work, connection, "undone")
        return replace(_carry_out(work, selection, plan, planned_seq, previewed_seq), rejected=tuple(rejected))


def undo_change(
    ledger: Ledger, account_id: str, actor: Actor, change: OneChange, *, previewed_seq: int | None = None
) -> UndoResult:
    """Undo one change. If that was an undo, all that it did is taken back."""
    plan, planned_seq = _plan_ahead(ledger.log(account_id), change)
    with ledger.unit_of_work(account_id, actor) as work:
        return _carry_out(work, change, plan, planned_seq, previewed_seq)


def _plan_ahead(log: Log, selection: Selection) -> tuple[_Plan, int]:
    """Plan without the lock, and again for what changed meanwhile. Also return the position that it is good for."""
    plan: _Plan = {}
    planned_seq = 0
    for _ in range(2):
        head = read_account(log.reader, log.account).log.seq
        if head != planned_seq:
            plan |= plan_memories(log, selection, selection.versions(log, planned_seq))
        planned_seq = head
    return plan, planned_seq


def _carry_out(
    work: UnitOfWork, selection: Selection, plan: _Plan, planned_seq: int, previewed_seq: int | None
) -> UndoResult:
    log, head = work.log, work.account.log.seq
    if head != planned_seq and (late := selection.versions(log, planned_seq)):
        plan = plan | plan_memories(log, selection, late, most_versions=_VERSIONS_UNDER_LOCK // len(late))
    unseen = set() if previewed_seq is None else log.memories_changed_after(previewed_seq)
    reversals = [
        reversal.stale() if number in unseen and reversal.changes_memory else reversal
        for number, reversal in plan.items()
        if reversal
    ]
    reversals = without_cycles(log, reversals)
    for reversal in reversals:
        if reversal.changes_memory:
            _apply(work, selection, reversal)
    first_seq = head + 1 if work.account.log.seq > head else None
    covered = sorted(one for reversal in reversals for one in reversal.covered)
    if covered and selection.connection:
        note_undone_within(work, selection.connection, covered)
    return UndoResult(reversals, first_seq, work.account.log.seq)


def _apply(work: UnitOfWork, selection: Selection, reversal: Reversal) -> None:
    memory, by, connection = work.memory(reversal.current.id), work.attribution, selection.connection
    memory.expect_version(reversal.current.version)
    if selection.needs_membership and memory.state.scope != "private":
        work.account.require_membership(work.now)
    if reversal.action == "archive":
        memory.archive(by, undoes_connection=connection)
    elif reversal.action == "unarchive":
        memory.unarchive(by)
    else:
        memory.undo(by, reversal.target, reversal.versions, connection, reversal.source)
    work.save(memory)
