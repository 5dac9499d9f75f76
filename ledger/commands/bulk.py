"""One change to many memories, in one transaction. A memory that refuses it is skipped, and the others go ahead."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from memoledger.ledger.domain.content import Content, check_choice, check_key
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.memory import Memory
from memoledger.ledger.errors import Damaged, Invalid, MembershipExpired, NotFound, Refusal, SecretDetected, Stale
from memoledger.ledger.limits import SELECTED_MEMORIES
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork

ACTIONS = ("archive", "unarchive", "pin", "unpin", "open", "hide", "move", "globalise")
_WITHOUT_MEMBERSHIP = ("archive", "hide")


@dataclass(frozen=True)
class BulkResult:
    changed: list[int] = field(default_factory=list)
    unchanged: list[int] = field(default_factory=list)
    """They were that way already."""
    skipped: dict[int, Refusal] = field(default_factory=dict)


def change_many(
    ledger: Ledger, account_id: str, actor: Actor, versions: Mapping[int, int], action: str, project_key: str = ""
) -> BulkResult:
    """`versions` has the version that the member saw of each memory. `project_key` is where a move leads."""
    check_choice("action", action, ACTIONS)
    if action == "move":
        check_key("project_key", project_key)
    if not 0 < len(versions) <= SELECTED_MEMORIES:
        raise Invalid("Tick between 1 and %(limit)d memories first.", limit=SELECTED_MEMORIES)
    outcome = BulkResult()
    with ledger.unit_of_work(account_id, actor) as work:
        for number, version in versions.items():
            try:
                memory = work.memory(number)
                memory.expect_version(version)
                if action not in _WITHOUT_MEMBERSHIP and memory.state.scope != "private":
                    work.account.require_membership(work.now)
                _change(work, memory, action, project_key)
            except (Damaged, Invalid, MembershipExpired, NotFound, SecretDetected, Stale) as refusal:
                outcome.skipped[number] = refusal
            else:
                work.save(memory)
                (outcome.unchanged if memory.version == version else outcome.changed).append(number)
    return outcome


def _change(work: UnitOfWork, memory: Memory, action: str, project_key: str) -> None:
    commands = {"archive": memory.archive, "unarchive": memory.unarchive, "pin": memory.pin, "unpin": memory.unpin}
    if action in commands:
        commands[action](work.attribution)
    else:
        content = _edited(memory.state.content, action, project_key)
        memory.edit(work.attribution, content, work.claim(content))


def _edited(content: Content, action: str, project_key: str) -> Content:
    if action in ("open", "hide"):
        return replace(content, agent_access=action == "open")
    if content.scope == "private":
        raise Invalid("Moving a private note converts it for good, so do that in its editor.")
    if action == "move":
        return replace(content, scope="project", project_key=project_key)
    return replace(content, scope="global", project_key=None)
