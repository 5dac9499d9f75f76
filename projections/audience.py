"""The audience view: the events that changed who can see a memory. It tells an agent what has left its sight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import orjson

from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.domain.grant import ReadAccess
from memoledger.ledger.domain.memory_events import Archived, Audiences, Changed, Erased, Unarchived
from memoledger.ledger.store.audiences import audience_hash
from memoledger.ledger.store.engines.database import Reader, Row
from memoledger.ledger.store.log import LogEntry

from .projection import LIVE, Projection

_COLUMNS = {"seq": "INTEGER", "id": "INTEGER", "version": "INTEGER", "audiences": "TEXT"}
_ARCHIVING = (Archived, Unarchived)
_DECIDING_FIELDS = frozenset(("scope", "project_key", "agent_access"))


def _rows(entries: Sequence[LogEntry]) -> Iterator[Row]:
    """Only an erasure has `audiences`. For any other memory, the history view says who could see it when."""
    for entry in entries:
        event = entry.event
        if isinstance(event, Erased):
            yield entry.seq, event.memory, event.originator_version, orjson.dumps(event.audiences).decode()
        elif isinstance(event, Changed) and (isinstance(event, _ARCHIVING) or _DECIDING_FIELDS & {*event.changed}):
            yield entry.seq, event.memory, event.originator_version, None


AUDIENCE = Projection("audience", "1", _COLUMNS, "(id, generation)", _rows)


@dataclass(frozen=True)
class Departure:
    """An event that took a memory out of a scope in which a grant saw it. It may be in sight again by now."""

    seq: int
    id: int
    in_sight_before: bool
    """Whether the memory had been in that scope all the time since the position that was asked for."""


def departures_after(reader: Reader, account: AccountLog, read_access: ReadAccess, seq: int) -> list[Departure]:
    """Return a grant's departures after a position in the log, oldest first. It must name its projects."""
    visible, parameters = read_access.condition()
    step = "FROM view_history step WHERE step.generation = view_audience.generation AND step.id = view_audience.id"
    rows = reader.rows(
        f"SELECT seq, id, audiences, (SELECT {visible} {step} AND step.version = view_audience.version - 1), "
        f"(SELECT step.seq {step} AND step.version = 1) FROM view_audience WHERE {LIVE} AND seq > ? ORDER BY 1",
        [*parameters, account.id, seq],
    )
    departures, changed = [], set()
    for position, number, audiences, was_visible, created in rows:
        if audiences is not None:
            departures += _of_erased(account, read_access, number, [*orjson.loads(audiences), (position, None)], seq)
        elif was_visible:
            departures.append(Departure(position, number, number not in changed and created <= seq))
        changed.add(number)
    return sorted(departures, key=lambda departure: departure.seq)


def _of_erased(
    account: AccountLog, read_access: ReadAccess, number: int, audiences: Audiences, seq: int
) -> list[Departure]:
    places = [*read_access.projects, *([None] if read_access.includes_global else [])]
    granted = {audience_hash(account.secret, number, project_key) for project_key in places}
    return [
        Departure(end, number, start <= seq)
        for (start, audience), (end, _) in pairwise(audiences)
        if end > seq and audience in granted
    ]
