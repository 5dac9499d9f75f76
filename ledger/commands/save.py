"""An agent's save: authorization, then the receipt, then the revision, all under the account's lock."""

from dataclasses import dataclass
from typing import cast

import orjson

from ..domain.content import Content, check_text
from ..domain.memory import Memory
from ..domain.memory_events import Appended, Changed, Created, MemoryState
from ..errors import Invalid, KeyUnavailable, NotFound, RequestKeyReused, Stale
from ..limits import BODY_CHARS
from ..store.claims import Claim, claim_hash
from ..store.log import STORED_COLUMNS, Stored, stored_from
from ..store.sealing import keyed_hash
from ..store.unit_of_work import Ledger, UnitOfWork
from .connect import Agent


@dataclass(frozen=True)
class Save:
    scope: str
    memory_key: str
    request_key: str
    mode: str
    body: str
    expected_revision: int | None = None
    title: str | None = None
    kind: str | None = None


@dataclass(frozen=True)
class Receipt:
    memory: MemoryState
    created: bool
    replayed: bool = False
    withheld: bool = False
    """The memory has since left the agent's sight, so only its id and revision may be told."""


class RevisionConflict(Stale):
    def __init__(self, expected: int, current: MemoryState) -> None:
        super().__init__(
            f"Nothing was saved: this key is at revision {current.revision}, not {expected}. Merge your change "
            "into the current text (`current`, or memory_read), then save with "
            f"expected_revision={current.revision} and a new request_key."
        )
        self.current = current


def save(ledger: Ledger, agent: Agent, request: Save) -> Receipt:
    connection, secret = agent.connection, agent.account.secret
    connection.require_write(request.scope)
    request_hash = keyed_hash(secret, "request", str(connection.id), request.request_key)
    digest = _digest(secret, request)
    claimed = claim_hash(secret, request.scope, connection.project_for(request.scope), request.memory_key)

    with ledger.unit_of_work(agent.account.id, agent.actor) as work:
        facts = _read_under_lock(work, agent, request_hash, claimed)
        claim = facts.claim
        agent.refreshed(work.account, facts.revoked_at).require_good_standing(work.now)
        if facts.receipt_seq is not None:
            return _replay(work, agent, request, claim, work.log.select("seq = ?", facts.receipt_seq)[0], digest)
        check_text("body", request.body, BODY_CHARS)
        if claim.held:
            holder = work.resume(facts.last_event) or work.memory(claim.memory)
            memory = _revise(work, agent, request, holder, digest)
        else:
            memory = _create(work, agent, request, claim, digest)
        work.save(memory, request_hash)
    return Receipt(memory.state, created=not claim.held)


def _digest(secret: bytes, request: Save) -> str:
    """Stored in events: an argument that is added later may count only when it is given."""
    given = {name: value for name, value in vars(request).items() if value is not None}
    return keyed_hash(secret, "arguments", orjson.dumps(given, option=orjson.OPT_SORT_KEYS).decode())


@dataclass(frozen=True)
class _Facts:
    revoked_at: str | None
    receipt_seq: int | None
    claim: Claim
    last_event: Stored | None
    """Of the memory that holds the key."""


def _read_under_lock(work: UnitOfWork, agent: Agent, request_hash: str, claimed: str) -> _Facts:
    """All that decides a save, in one round trip. A claim's `seq` is that of its memory's last event."""
    (row,) = work.transaction.rows(
        "SELECT revoked_at, (SELECT seq FROM events receipts WHERE request = ?), "
        f"memory, revision, held, {STORED_COLUMNS} FROM connections "
        "LEFT JOIN claims ON claims.account = connections.account AND claim = ? "
        "LEFT JOIN events ON held AND events.account = claims.account AND events.seq = claims.seq "
        "WHERE connections.account = ? AND id = ?",
        [request_hash, claimed, work.account.id, agent.connection.id],
    )
    revoked_at, receipt_seq, memory, revision, held = row[:5]
    claim = Claim(claimed, memory or 0, revision or 0, bool(held))
    return _Facts(revoked_at, receipt_seq, claim, stored_from(row[5:]) if row[5] else None)


def _replay(work: UnitOfWork, agent: Agent, request: Save, claim: Claim, stored: Stored, digest: str) -> Receipt:
    event = cast(Changed, stored.event())
    memory = work.find_memory(event.memory)
    if not (event.request_digest == digest if memory else _could_have_made(request, claim, event)):
        raise RequestKeyReused(
            "This request_key was already used with other arguments. Use a new request_key for a new save; "
            "repeat one only to retry the very same call."
        )
    in_sight = memory is not None and memory.claim == event.claim and agent.connection.read_access.shows(memory.state)
    return Receipt(event.state, created=isinstance(event, Created), replayed=True, withheld=not in_sight)


def _could_have_made(request: Save, claim: Claim, event: Changed) -> bool:
    """Erasing destroys the digest too. What is in the clear still tells most other calls from a retry."""
    built_on = 0 if isinstance(event, Created) else event.revision - 1
    return (
        claim.hash == event.claim
        and (request.mode == "append") == isinstance(event, Appended)
        and request.expected_revision in (None, built_on)
        and request.kind in (None, event.kind)
    )


def _create(work: UnitOfWork, agent: Agent, request: Save, claim: Claim, digest: str) -> Memory:
    if request.mode == "append" or request.expected_revision:
        raise NotFound(
            f"No {request.scope} memory has this memory_key. Search for the right key, or create the memory "
            'with mode "replace", a title and expected_revision=0.'
        )
    if request.title is None:
        raise Invalid("A title is required to create a memory.", field="title")
    content = _content(agent, request, request.title, request.kind or "note")
    return Memory.create(work.attribution, work.next_memory_number(), content, claim, request_digest=digest)


def _revise(work: UnitOfWork, agent: Agent, request: Save, memory: Memory, digest: str) -> Memory:
    current = memory.state
    if not agent.connection.read_access.shows(current):
        raise KeyUnavailable("This memory_key is not available. Choose another; do not retry this one.")
    if request.expected_revision is not None and request.expected_revision != current.revision:
        raise RevisionConflict(request.expected_revision, current)
    content = _content(agent, request, request.title or current.title, request.kind or current.kind)
    if request.mode == "append":
        memory.append(work.attribution, content, digest)
    else:
        memory.revise(work.attribution, content, digest)
    return memory


def _content(agent: Agent, request: Save, title: str, kind: str) -> Content:
    project_key = agent.connection.project_for(request.scope)
    return Content(request.scope, project_key, request.memory_key, kind, title, request.body, agent_access=True)
