"""What a member does to memories. `version`, where given, is the one that the member was looking at."""

from dataclasses import dataclass

from ..domain.content import Content
from ..domain.event import Actor
from ..domain.memory import Memory
from ..domain.memory_events import MemoryState
from ..errors import Unavailable
from ..store.unit_of_work import Change, Ledger


@dataclass(frozen=True)
class Memories:
    ledger: Ledger
    account_id: str
    actor: Actor

    def create(self, content: Content) -> MemoryState:
        with self.ledger.change(self.account_id, self.actor) as change:
            _require_membership(change, content)
            memory = Memory.create(change.occasion, change.next_memory_number(), content, change.claim(content))
            change.save(memory)
        return memory.state

    def edit(self, number: int, version: int | None, content: Content) -> MemoryState:
        with self.ledger.change(self.account_id, self.actor) as change:
            memory = _load(change, number, version)
            only_withdraws = content.differences(memory.state) == ("agent_access",) and not content.agent_access
            if not only_withdraws:
                _require_membership(change, content)
            memory.edit(change.occasion, content, change.claim(content))
            change.save(memory)
        return memory.state

    def restore(self, number: int, version: int | None, earlier_version: int) -> MemoryState:
        with self.ledger.change(self.account_id, self.actor) as change:
            memory = _load(change, number, version)
            _require_membership(change, memory.state)
            memory.restore(change.occasion, change.log.version(number, earlier_version))
            change.save(memory)
        return memory.state

    def archive(self, number: int, version: int | None = None) -> MemoryState:
        with self.ledger.change(self.account_id, self.actor) as change:
            memory = _load(change, number, version)
            memory.archive(change.occasion)
            change.save(memory)
        return memory.state

    def unarchive(self, number: int, version: int | None = None) -> MemoryState:
        with self.ledger.change(self.account_id, self.actor) as change:
            memory = _load(change, number, version)
            _require_membership(change, memory.state)
            memory.unarchive(change.occasion)
            change.save(memory)
        return memory.state

    def erase(self, number: int, version: int | None = None) -> bool:
        """Destroy every version. False means that the engine's files could not be scrubbed just now."""
        with self.ledger.change(self.account_id, self.actor) as change:
            memory = _load(change, number, version)
            memory.erase(change.occasion)
            change.save(memory)
        try:
            return self.ledger.database.scrub()
        except Unavailable:
            return False  # The erasure is committed, and must not be reported as failed.


def _load(change: Change, number: int, version: int | None) -> Memory:
    memory = change.memory(number)
    memory.expect_version(version)
    return memory


def _require_membership(change: Change, content: Content) -> None:
    """Private notes go on after the membership has ended."""
    if content.scope != "private":
        change.account.require_membership(change.now)
