"""Where agents could see a memory over its life, in a form that can outlast its erasure."""

from contextlib import suppress

import orjson

from memoledger.ledger.domain.grant import is_open_to_agents
from memoledger.ledger.domain.memory import memory_aggregate
from memoledger.ledger.domain.memory_events import Archived, Audiences, Changed
from memoledger.ledger.errors import Damaged
from memoledger.ledger.sealing import keyed_hash

from .log import Log
from .mapper import to_event


def audience_hash(secret: bytes, memory: int, project_key: str | None) -> str:
    """Stands for a project, or without one for the global scope. Each memory has its own, so none are linked."""
    return keyed_hash(secret, "audience", str(memory), project_key or "")


def read_audiences(log: Log, secret: bytes, memory: int) -> Audiences:
    """Work a memory's audiences out from its events. Damaged ones are passed over, so that erasing always works."""
    audiences: list[tuple[int, str | None]] = []
    sql = "SELECT seq, topic, details FROM events WHERE account = ? AND aggregate = ? ORDER BY version"
    claim = place = current = None
    for seq, topic, details in log.reader.rows(sql, [log.account, memory_aggregate(memory)]):
        with suppress(Damaged, ValueError, TypeError, KeyError, AttributeError):
            clear = orjson.loads(details)
            if clear["claim"] != claim:  # The project is sealed, but changes only together with the claim.
                place, claim = _place_at(log, secret, seq), clear["claim"]
            is_archived = topic.startswith(Archived.TOPIC) or bool(clear.get("archived"))
            audience = place if is_open_to_agents(bool(clear["agent_access"]), is_archived) else None
            if audience != current:
                audiences.append((seq, current := audience))
    return audiences


def _place_at(log: Log, secret: bytes, seq: int) -> str | None:
    record = log.at(seq)
    event = record and to_event(record)
    if isinstance(event, Changed) and (event.project_key or event.scope == "global"):
        return audience_hash(secret, event.memory, event.project_key)
    return None
