"""Undoing what one connection did since a time, by new events."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import orjson

from .change import Ledger
from .connections import load_connection, revoke_within
from .event import Actor
from .log import Log, resume_memory
from .memory_events import MemoryState


@dataclass(frozen=True)
class Reversal:
    action: Literal["archive", "revert", "leave"]
    """`leave`: someone else has changed the memory since."""
    current: MemoryState
    target: MemoryState | None
    """What it goes back to, unless the connection created it."""


def plan_undo(log: Log, connection: int, since: str | None) -> Iterator[Reversal]:
    load_connection(log, connection)
    first_touches = log.reader.rows(
        "SELECT aggregate, min(version) FROM events WHERE account = ? AND request IS NOT NULL "
        "AND actor_type = 'connection' AND actor_id = ? AND time >= ? GROUP BY aggregate ORDER BY min(seq)",
        [log.account, str(connection), since or ""],
    )
    for aggregate, first in first_touches:
        memory = resume_memory(log.last_of(aggregate))
        if memory is None:
            continue
        current = memory.state
        target = log.version(current.id, first - 1) if first > 1 else None
        if _changed_by_another(log, aggregate, first, connection):
            yield Reversal("leave", current, target)
        elif not current.archived and target is None:
            yield Reversal("archive", current, None)
        elif not current.archived and target is not None and current.differences(target):
            yield Reversal("revert", current, target)


def undo(
    ledger: Ledger, account_id: str, actor: Actor, connection: int, since: str | None, *, revoke: bool
) -> list[Reversal]:
    """Planned afresh under the lock, so that nothing saved after a preview is overwritten."""
    with ledger.change(account_id, actor) as change:
        if revoke:
            revoke_within(change, connection)
        done = []
        for reversal in plan_undo(change.log, connection, since):
            if reversal.action != "leave":
                memory = change.memory(reversal.current.id)
                if reversal.target is None:
                    memory.archive(change.occasion, undoes_connection=connection)
                else:
                    memory.revert(change.occasion, reversal.target, connection)
                change.save(memory)
            done.append(reversal)
    return done


def _changed_by_another(log: Log, aggregate: str, first: int, connection: int) -> bool:
    """An earlier undo of this same connection is not someone else's change."""
    others = log.reader.rows(
        "SELECT details FROM events WHERE account = ? AND aggregate = ? AND version > ? "
        "AND NOT (actor_type = 'connection' AND actor_id = ?)",
        [log.account, aggregate, first, str(connection)],
    )
    return any(orjson.loads(details).get("undoes_connection") != connection for (details,) in others)
