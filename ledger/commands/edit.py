"""What a member does to memories. `version`, where given, is the one that the member was looking at."""

from dataclasses import dataclass

from ..domain.content import Content
from ..domain.event import Actor
from ..domain.memory import Memory
from ..domain.memory_state import MemoryState
from ..store.unit_of_work import Ledger, UnitOfWork


@dataclass(frozen=True)
class Memories:
    ledger: Ledger
    account_id: str
    actor: Actor

    def create(self, content: Content) -> MemoryState:
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            _require_membership(work, content)
            memory = work.new_memory(content, work.claim(content))
            work.save(memory)
        return memory.state

    def edit(self, number: int, version: int | None, content: Content) -> MemoryState:
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            memory = _load(work, number, version)
            only_withdraws = content.differences(memory.state) == ("agent_access",) and not content.agent_access
            if not only_withdraws:
                _require_membership(work, content)
            memory.edit(work.attribution, content, work.claim(content))
            work.save(memory)
        return memory.state

    def restore(self, number: int, version: int | None, earlier_version: int) -> MemoryState:
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            memory = _load(work, number, version)
            _require_membership(work, memory.state)
            memory.restore(work.attribution, work.log.version(number, earlier_version))
            work.save(memory)
        return memory.state

    def archive(self, number: int, version: int | None = None) -> MemoryState:
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            memory = _load(work, number, version)
            memory.archive(work.attribution)
            work.save(memory)
        return memory.state

    def unarchive(self, number: int, version: int | None = None) -> MemoryState:
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            memory = _load(work, number, version)
            _require_membership(work, memory.state)
            memory.unarchive(work.attribution)
            work.save(memory)
        return memory.state

    def erase(self, number: int, version: int | None = None) -> None:
        """Destroy every version. Stale copies stay in the database's files until those are scrubbed or compacted."""
        with self.ledger.unit_of_work(self.account_id, self.actor) as work:
            memory = _load(work, number, version)
            memory.erase(work.attribution)
            work.save(memory)


def _load(work: UnitOfWork, number: int, version: int | None) -> Memory:
    memory = work.aggregates.memory(number)
    memory.expect_version(version)
    return memory


def _require_membership(work: UnitOfWork, content: Content) -> None:
    """Private notes go on after the membership has ended."""
    if content.scope != "private":
        work.account.require_membership(work.now)
