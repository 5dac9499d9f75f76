"""Undoing what one connection did since a time, by new events."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ..domain.event import Actor
from ..domain.memory import memory_aggregate, memory_number
from ..domain.memory_state import MemoryState
from ..store.connection_table import read_connection
from ..store.log import Log
from ..store.mapper import to_event
from ..store.unit_of_work import Ledger
from .connect import revoke_within
from .reject import reject_pending


@dataclass(frozen=True)
class Reversal:
    action: Literal["archive", "revert", "leave"]
    """`leave`: someone else has changed the memory since, or anyone has since the preview."""
    current: MemoryState
    target: MemoryState | None
    """What it goes back to, unless the connection created it."""


def plan_undo(log: Log, connection: int, since: str | None) -> Iterator[Reversal]:
    read_connection(log.reader, log.account, connection)
    first_touches = log.reader.rows(
        "SELECT aggregate, min(version) FROM events WHERE account = ? AND topic LIKE ? "
        "AND actor_type = 'connection' AND actor_id = ? AND time >= ? GROUP BY aggregate ORDER BY min(seq)",
        [log.account, "memory.%", str(connection), since or ""],
    )
    for aggregate, first in first_touches:
        memory = log.aggregates.find_memory(memory_number(aggregate))
        steps = _not_yet_undone(_steps_from(log, aggregate, first, connection)) if memory else []
        if memory is None or not steps:
            continue
        current = memory.state
        target = log.version(current.id, steps[0].version - 1) if steps[0].version > 1 else None
        if not all(step.is_own or step.undone_to is not None for step in steps):
            yield Reversal("leave", current, target)
        elif target is None:
            yield Reversal("archive", current, None)
        elif current.differences(target):
            yield Reversal("revert", current, target)


def undo(
    ledger: Ledger,
    account_id: str,
    actor: Actor,
    connection: int,
    since: str | None,
    *,
    revoke: bool,
    previewed_seq: int | None = None,
) -> list[Reversal]:
    """Plan and undo in one transaction, so that nothing saved after a preview is overwritten.

    `previewed_seq` is where the log ended at the preview. A memory with a later event is left alone, whoever made it.
    The rest is still undone, so that an agent which goes on writing cannot keep its undo from being confirmed.
    """
    with ledger.unit_of_work(account_id, actor) as work:
        if revoke:
            revoke_within(work, connection)
        reject_pending(work, connection, "undone")
        done = []
        for reversal in plan_undo(work.log, connection, since):
            if previewed_seq is not None and _has_changed(work.log, reversal.current.id, previewed_seq):
                reversal = replace(reversal, action="leave")
            if reversal.action != "leave":
                memory = work.memory(reversal.current.id)
                if reversal.target is None:
                    memory.archive(work.attribution, undoes_connection=connection)
                else:
                    memory.revert(work.attribution, reversal.target, connection)
                work.save(memory)
            done.append(reversal)
    return done


def _has_changed(log: Log, memory: int, after_seq: int) -> bool:
    sql = "SELECT seq FROM events WHERE account = ? AND aggregate = ? ORDER BY version DESC LIMIT 1"
    return bool(log.reader.value(sql, [log.account, memory_aggregate(memory)]) > after_seq)


@dataclass(frozen=True)
class _Step:
    version: int
    revision: int
    is_own: bool
    undone_to: int | None
    """If this is an earlier undo of the same connection: the revision that it went back to, or 0."""


def _steps_from(log: Log, aggregate: str, first: int, connection: int) -> list[_Step]:
    steps = []
    for record in log.select("aggregate = ? AND version >= ? ORDER BY version", aggregate, first):
        fields = vars(to_event(record._replace(key=None)))  # Only fields in the clear are needed.
        is_own = (record.actor_type, record.actor_id) == ("connection", str(connection))
        undone_to = fields.get("from_revision", 0) if fields.get("undoes_connection") == connection else None
        steps.append(_Step(record.version, fields["revision"], is_own, undone_to))
    return steps


def _not_yet_undone(steps: list[_Step]) -> list[_Step]:
    """The steps from the connection's first save that no undo has reversed, so that bad text does not come back."""
    standing: list[_Step] = []
    for step in steps:
        if standing and step.undone_to is not None and step.undone_to < standing[0].revision:
            standing = []
        elif standing or step.is_own:
            standing.append(step)
    return standing
