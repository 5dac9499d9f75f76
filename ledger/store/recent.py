"""A worker's cache of the long memories that it saved last, so that the next append need not read their deltas."""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime

from memoledger.ledger.domain.memory import Memory
from memoledger.ledger.domain.memory_state import MemoryState

_MOST_MEMORIES = 32


@dataclass(frozen=True)
class MemorySnapshot:
    """A memory after one event. It is right for as long as the log holds a record with that event's hash."""

    hash: str
    originator_id: str
    originator_version: int
    timestamp: datetime
    state: MemoryState
    claim: str
    deltas: int

    def mutate(self, aggregate: None) -> Memory:
        attributes = {"state": self.state, "claim": self.claim, "deltas": self.deltas}
        return Memory.from_snapshot(self.originator_id, self.originator_version, self.timestamp, **attributes)


class RecentMemories:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._snapshots: OrderedDict[tuple[str, str], MemorySnapshot] = OrderedDict()

    def get(self, account: str, aggregate: str) -> MemorySnapshot | None:
        return self._snapshots.get((account, aggregate))

    def put(self, account: str, memory: Memory, record_hash: str) -> None:
        snapshot = MemorySnapshot(
            record_hash, memory.id, memory.version, memory.modified_on, memory.state, memory.claim, memory.deltas
        )
        with self._lock:
            self._snapshots[account, memory.id] = snapshot
            self._snapshots.move_to_end((account, memory.id))
            if len(self._snapshots) > _MOST_MEMORIES:
                self._snapshots.popitem(last=False)

    def forget(self, account: str, aggregate: str) -> None:
        with self._lock:
            self._snapshots.pop((account, aggregate), None)
