"""What the clients saw: every call, with its times and its answer."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


def last_request_key(body: str) -> str:
    """The clients begin the last line of every text with its request key."""
    return body.rpartition("\n")[2].partition(" ")[0]


def unpinning_key(memory_key: str) -> str:
    """An unpin stores no text to know it by. So each memory gets at most one, under this request key."""
    return f"unpin-{memory_key}"


@dataclass(frozen=True)
class Call:
    """One set of arguments, sent until an attempt was answered."""

    account: str
    connection: int
    tool: str
    arguments: Json
    reply: Json
    started: float
    """When the first attempt was sent."""
    asked: float
    """When the attempt that was answered was sent."""
    ended: float
    uncertain: bool
    """Another attempt got no answer, and so may have been carried out, or may yet be."""

    @property
    def code(self) -> str | None:
        return None if self.reply["ok"] else str(self.reply["error"]["code"])

    @property
    def memory(self) -> Json:
        """The memory that the answer tells of, in a result or in a conflict. Empty if there is none."""
        told: Json = self.reply.get("memory") or self.reply.get("error", {}).get("current", {})
        return told

    @property
    def revision(self) -> int:
        return int(self.memory.get("revision", 0))


@dataclass
class Record:
    """All the clients' calls in one round. Revocations are keyed by account and connection."""

    calls: list[Call] = field(default_factory=list)
    revoking_from: dict[tuple[str, int], float] = field(default_factory=dict)
    revoked_at: dict[tuple[str, int], float] = field(default_factory=dict)
    acknowledged: set[str] = field(default_factory=set)
    unanswered: list[int] = field(default_factory=list)
    revoked_keys: list[str] = field(default_factory=list)
    project: str = "faults"
    """Each round has its own, so that a restore between rounds takes nothing from under the next."""
    first_seqs: dict[str, int] = field(default_factory=dict)
    """Where each account's log stood when the round began."""
    is_abandoned: bool = False
    """The run itself has failed, so the clients need not wait for a server."""
