"""Timing calls over MCP, in turns, so that a noisy moment falls on all of them alike."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median, quantiles

from .client import Client, tool_call
from .corpus import Corpus

Call = Callable[[], float]


def timed(client: Client, body: bytes, path: str = "/mcp") -> float:
    """Milliseconds for a call that must succeed."""
    started = time.perf_counter()
    status, reply = client.request("POST", path, body)
    elapsed = (time.perf_counter() - started) * 1000
    if status != 200 or b'"ok":true' not in reply:
        raise RuntimeError(f"A benchmark call failed with {status}: {reply[:300]!r}")
    return elapsed


@dataclass
class Caller:
    """The five tools on a populated account."""

    client: Client
    corpus: Corpus
    memories: int
    revisions: dict[int, int] = field(default_factory=dict)

    def status(self) -> float:
        return timed(self.client, tool_call("status"))

    def read(self) -> float:
        return timed(self.client, tool_call("read", id=self.corpus.random.randint(1, self.memories)))

    def search(self) -> float:
        return timed(self.client, tool_call("search", query=self.corpus.query()))

    def context(self) -> float:
        return timed(self.client, tool_call("context"))

    def context_with_query(self) -> float:
        return timed(self.client, tool_call("context", query=self.corpus.query()))

    def revise(self) -> float:
        number = self.corpus.random.randint(1, self.memories)
        revision = self.revisions.get(number, 1)
        self.revisions[number] = revision + 1
        return self._save(f"m{number}", revision)

    def create(self) -> float:
        return self._save(secrets.token_hex(8), 0)

    def search_after_save(self) -> float:
        self.revise()
        return self.search()

    def _save(self, memory_key: str, revision: int) -> float:
        text = {"title": self.corpus.title(), "body": self.corpus.body()}
        call = tool_call(
            "save", memory_key=memory_key, request_key=secrets.token_hex(8), expected_revision=revision, **text
        )
        return timed(self.client, call)


@dataclass(frozen=True)
class Timing:
    median: float
    p95: float


def in_turns(calls: dict[str, Call], rounds: int, per_turn: int = 4) -> dict[str, Timing]:
    """Short turns, since a shared machine changes speed from second to second.

    The first round, and the first call of each turn, only warm up.
    """
    samples: dict[str, list[float]] = {name: [] for name in calls}
    for round_number in range(rounds + 1):
        for name, call in calls.items():
            taken = [call() for _ in range(per_turn + 1)]
            samples[name] += taken[1:] if round_number else []
    return {name: Timing(median(taken), quantiles(taken, n=20)[-1]) for name, taken in samples.items()}
