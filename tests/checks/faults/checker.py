"""Checks the clients' record against the log, and names each broken promise."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import inf
from typing import TypeVar

from memoledger.api.application.service import Service
from memoledger.ledger.audit.verify import verify_account
from memoledger.ledger.errors import Damaged
from memoledger.projections.rebuild.check import differences

from .record import Call, Json, Record, last_request_key, unpinning_key

_Item = TypeVar("_Item")
_CHANGES = {"edited": "edit", "retired": "retire", "unpinned": "unpin", "superseded": "superseded"}


@dataclass(frozen=True)
class Version:
    """A memory as one save left it, according to the log."""

    id: int
    memory_key: str
    revision: int
    body: str
    after_revocation: bool = False
    change: str = "text"
    """Or `edit`, `retire`, `unpin` or `superseded`."""
    note: str = ""
    """The request key that a change left outside the body: in the keywords, the reason, or the successor."""
    is_pinned: bool = False
    is_retired: bool = False

    @property
    def request_key(self) -> str:
        return unpinning_key(self.memory_key) if self.change == "unpin" else self.note or last_request_key(self.body)


def violations(service: Service, account: str, record: Record) -> Iterator[str]:
    """Every broken promise in one account, each as `kind: details`."""
    try:
        with service.database.snapshot() as snapshot:
            verify_account(snapshot, account)
    except Damaged as damage:
        yield f"broken chain: {damage}"
        return
    yield from (f"views differ: {found}" for found in differences(service.database, service.views, account))
    yield from Judge(account, record, list(_read_versions(service, account, record.first_seqs[account]))).violations()


def _read_versions(service: Service, account: str, after: int) -> Iterator[Version]:
    """The log's saves in order. This is all that the checker knows of how events are stored."""
    log, revoked = service.ledger.log(account), set()
    for event in log.scan(after=after):
        kind, _, number = event.aggregate.partition("/")
        if event.topic == "connection.revoked":
            revoked.add(number)
        elif kind == "memory":
            state = log.version(int(number), event.version)
            change = _CHANGES.get(event.topic.removeprefix("memory.").removesuffix("_delta"), "text")
            successor = log.version(state.superseded_by, 1).body if state.superseded_by else ""
            note = {"edit": state.keywords, "retire": state.retired_reason, "superseded": successor}.get(change, "")
            marks = bool(state.pinned_by), bool(state.retired_at)
            is_late = event.actor_id in revoked
            yield Version(state.id, state.memory_key, state.revision, state.body, is_late, change, note, *marks)


class Judge:
    """Holds one account's calls against its versions. The workload never archives, moves or erases a memory."""

    def __init__(self, account: str, record: Record, versions: list[Version]) -> None:
        self._record, self._versions = record, versions
        self._calls = sorted((call for call in record.calls if call.account == account), key=lambda call: call.ended)
        self._by_revision = {(version.memory_key, version.revision): version for version in versions}
        saved = (version for version in versions if version.change != "superseded")
        self._stored = _grouped(saved, lambda version: version.request_key)
        superseded = (version for version in versions if version.change == "superseded")
        self._superseded = _grouped(superseded, lambda version: version.request_key)
        self._by_key = _grouped(versions, lambda version: version.memory_key)
        self._before = {later: earlier for of_key in self._by_key.values() for earlier, later in pairwise(of_key)}
        saves = (call for call in self._calls if call.tool == "save")
        self._attempts = _grouped(saves, lambda call: call.arguments["request_key"])

    def violations(self) -> Iterator[str]:
        for version in self._versions:
            if version.after_revocation:
                yield f"access after revocation: memory {version.id} v{version.revision} is in the log"
            if version.request_key not in self._attempts:
                yield f"invented save: {version.request_key}"
        for later, earlier in self._before.items():
            if later.revision <= earlier.revision:
                yield f"revision given out twice: memory {later.id} v{later.revision}"
        for request_key, attempts in self._attempts.items():
            yield from (f"{kind}: {request_key}" for kind in self._faults_of_save(attempts, self._stored[request_key]))
        for call, known in self._with_known_revisions():
            if kind := self._fault_of_answer(call, known):
                name = call.arguments.get("request_key") or call.arguments["memory_key"]
                yield f"{kind}: {call.tool} {name} got {call.code or f'v{call.revision}'}, after v{known} was known"

    def _faults_of_save(self, attempts: list[Call], stored: list[Version]) -> Iterator[str]:
        """What is wrong with all that was sent under one request key, mended or not."""
        accepted = [call for call in attempts if call.code is None]
        receipts = {(call.memory["id"], call.revision) for call in accepted}
        if len(stored) > 1:
            yield "doubled save"
        elif receipts and receipts != {(version.id, version.revision) for version in stored}:
            yield "lost save"
        elif stored and not (makers := self._makers(stored[0])):
            yield "silent overwrite"
        elif stored and not all(self._explains(call, stored[0]) for call in accepted):
            yield "lost save"  # A mended call got the receipt of other arguments.
        elif stored and not any(call.code is None or _may_have_landed(call) for call in makers):
            yield "refused save is present"
        if "supersedes" in attempts[0].arguments:
            superseded = self._superseded[attempts[0].arguments["request_key"]]
            if len(superseded) != len(stored) or not all(map(self._makers, superseded)):
                yield "half a save"
        for call in attempts:
            if accepted and call.asked > accepted[0].ended:
                due = None if call.arguments == accepted[0].arguments else "request_key_reused"
                if call.code not in (due, "connection_revoked"):
                    yield "forgotten receipt"

    def _makers(self, version: Version) -> list[Call]:
        """The calls that could have made a version."""
        return [call for call in self._attempts.get(version.request_key, []) if self._explains(call, version)]

    def _explains(self, call: Call, version: Version) -> bool:
        """Whether a save, applied to the revision before, gives exactly this version."""
        arguments, mode = call.arguments, call.arguments.get("mode", "replace")
        before = self._before.get(version)
        if version.change == "superseded":
            mode, arguments = "retire", {"memory_key": arguments.get("supersedes")}
        if arguments["memory_key"] != version.memory_key:
            return False
        if arguments.get("expected_revision") not in (None, before.revision if before else 0):
            return False
        outcome = version.body, version.is_pinned, version.is_retired
        if mode == "replace":
            return outcome == (arguments["body"], "pinned" in arguments or bool(before and before.is_pinned), False)
        return before is not None and outcome == _outcome(mode, arguments, before)

    def _with_known_revisions(self) -> Iterator[tuple[Call, int]]:
        """Each call, with the highest revision of its memory that any client had been told of when it was asked."""
        for calls in _grouped(self._calls, lambda call: call.arguments["memory_key"]).values():
            ends = [call.ended for call in calls]
            known = [0, *accumulate((call.revision for call in calls), max)]
            yield from ((call, known[bisect_left(ends, call.asked)]) for call in calls)

    def _fault_of_answer(self, call: Call, known: int) -> str | None:
        connection = (call.account, call.connection)
        if call.code == "connection_revoked":
            return None if self._record.revoking_from.get(connection, inf) < call.ended else "false refusal"
        if call.asked > self._record.revoked_at.get(connection, inf):
            return "access after revocation"
        if call.code not in (None, "not_found", "revision_conflict", "request_key_reused", "no_match"):
            return "unexpected error"
        if call.tool == "save":
            return "false refusal" if call.code and not self._could_be_true(call, known) else None
        if call.revision < known:
            return "stale read"
        version = self._by_revision.get((call.arguments["memory_key"], call.revision))
        if call.memory and (version is None or (version.id, version.body) != (call.memory["id"], call.memory["body"])):
            return "read of what is not in the log"
        return None

    def _could_be_true(self, call: Call, known: int) -> bool:
        """Whether a save's refusal could have held at some moment between asking and being answered."""
        expected = call.arguments.get("expected_revision")
        if call.code == "not_found":
            return known == 0 and expected != 0
        if call.code == "revision_conflict":
            current = self._by_revision.get((call.arguments["memory_key"], call.revision))
            is_news = expected not in (None, call.revision) and call.revision >= known
            return is_news and current is not None and self._may_precede(current, call)
        if call.code == "no_match":
            since = (one for one in self._by_key[call.arguments["memory_key"]] if one.revision >= known)
            return any(call.arguments["old_text"] not in one.body and self._may_precede(one, call) for one in since)
        stored = self._stored[call.arguments["request_key"]]
        return any(self._may_precede(version, call) and not self._explains(call, version) for version in stored)

    def _may_precede(self, version: Version, call: Call) -> bool:
        """Whether the save that made a version had been sent by the time that a call was answered."""
        return any(maker.started < call.ended for maker in self._makers(version))


def _outcome(mode: str, arguments: Json, before: Version) -> tuple[str, bool, bool] | None:
    """The body, pin and retirement that a save which builds on a version must leave, or None if it cannot apply."""
    if mode in ("retire", "unpin"):
        return before.body, False, before.is_retired or mode == "retire"
    if mode == "append":
        return f"{before.body}\n{arguments['body']}", before.is_pinned, before.is_retired
    if before.body.count(arguments["old_text"]) != 1:
        return None
    return before.body.replace(arguments["old_text"], arguments["body"]), before.is_pinned, before.is_retired


def _may_have_landed(call: Call) -> bool:
    """Whether a refused call's unanswered attempt may be in the log all the same.

    A revocation hides its receipt. And a refusal does not use up the request key, so an attempt that was overtaken
    can land later, if the memory has by then appeared or reached the expected revision. Whether the refusal itself
    was true is checked apart.
    """
    is_early = call.code == "revision_conflict" and call.revision < call.arguments["expected_revision"]
    return call.uncertain and (is_early or call.code in ("not_found", "connection_revoked"))


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> defaultdict[Hashable, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
