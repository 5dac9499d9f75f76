"""The promises, checked by holding the clients' record against the log."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from memoledger.api.service import Service
from memoledger.ledger.audit.verify import verify_account
from memoledger.ledger.domain.connection import Revoked, connection_aggregate
from memoledger.ledger.domain.memory_events import Changed
from memoledger.ledger.errors import Damaged
from memoledger.projections.rebuild.check import differences

from .workload import Call, Record

_EXPECTED_CODES = {None, "revision_conflict", "not_found", "connection_revoked"}


def violations(service: Service, account: str, record: Record) -> Iterator[str]:
    try:
        with service.database.snapshot() as snapshot:
            verify_account(snapshot, account)
    except Damaged as damage:
        yield f"broken chain: {damage}"
        return
    yield from (f"views differ: {found}" for found in differences(service.database, service.views, account))
    saves: list[Changed] = []
    revoked = set()
    for event in (stored.event() for stored in service.ledger.log(account).scan()):
        if isinstance(event, Revoked):
            revoked.add(event.originator_id)
        elif isinstance(event, Changed):
            saves.append(event)
            if connection_aggregate(int(event.actor.id)) in revoked:
                yield f"access after revocation: memory {event.memory} v{event.revision} is in the log"
    calls = [call for call in record.calls if call.account == account]
    yield from _saves(calls, saves)
    yield from _reads(calls, saves)
    for call in calls:
        if call.code not in _EXPECTED_CODES:
            yield f"unexpected error: {call.code}"
        if (
            call.started > record.revoked_at.get((account, call.connection), float("inf"))
            and call.code != "connection_revoked"
        ):
            yield f"access after revocation: a {call.tool} by connection {call.connection}"


def _saves(calls: list[Call], saves: list[Changed]) -> Iterator[str]:
    events, attempts = defaultdict(list), defaultdict(list)
    for event in saves:
        events[event.body.rpartition("\n")[2]].append(event)
    for call in calls:
        if call.tool == "save":
            attempts[call.arguments["request_key"]].append(call)
    bodies = {(event.memory, event.revision): event.body for event in saves}
    yield from (f"invented save: {marker}" for marker in events.keys() - attempts.keys())
    for marker, tries in attempts.items():
        stored, arguments = events[marker], tries[0].arguments
        receipts = {
            (call.reply["memory"]["id"], call.reply["memory"]["revision"]) for call in tries if call.code is None
        }
        undecided = any(call.may_have_landed for call in tries)
        if len(stored) > 1:
            yield f"doubled save: {marker}"
        elif receipts and receipts != {(event.memory, event.revision) for event in stored}:
            yield f"lost save: {marker}"
        elif stored and not receipts and not undecided:
            yield f"refused save is present: {marker}, refused as {tries[0].code}"
        elif receipts and any(call.code not in (None, "connection_revoked") for call in tries):
            yield f"forgotten receipt: {marker}"
        for event in stored:
            if "expected_revision" in arguments:
                builds_on_last = event.revision == arguments["expected_revision"] + 1
            else:
                builds_on_last = event.body == f"{bodies.get((event.memory, event.revision - 1))}\n{marker}"
            if not builds_on_last:
                yield f"silent overwrite: {marker}"


def _reads(calls: list[Call], saves: list[Changed]) -> Iterator[str]:
    """A read shows at least the revision that any call had been told of before it started."""
    bodies = {(event.memory, event.revision): event.body for event in saves}
    by_key = defaultdict(list)
    for call in sorted(calls, key=lambda call: call.ended):
        by_key[call.arguments["memory_key"]].append(call)
    for key, same_key in by_key.items():
        ends = [call.ended for call in same_key]
        known = [0, *accumulate((call.reply.get("memory", {}).get("revision", 0) for call in same_key), max)]
        for call in same_key:
            if call.tool != "read" or call.code == "connection_revoked":
                continue
            memory = call.reply.get("memory", {})
            if memory.get("revision", 0) < known[bisect_left(ends, call.started)]:
                yield f"stale read: {key}"
            elif memory and memory["body"] != bodies.get((memory["id"], memory["revision"])):
                yield f"read of what is not in the log: {key}"
