"""One run: start everything, break things until enough has happened, and check."""

import os
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from rig.corpus import direct
from rig.engines import fresh_installation
from rig.postgres import Cluster
from rig.server import MEMOLEDGER, Installation, Server

from memoledger.ledger.commands.administer import create_account
from memoledger.ledger.domain.event import COMMAND_LINE

from .checker import violations
from .record import Call, Record
from .workload import Agent

CLIENTS = 16
_SAVES_BETWEEN_CRASHES = 1_500
_LONGEST_RUN_SECONDS = 3_600


@dataclass(frozen=True)
class Outcome:
    counts: Counter[str]
    violations: list[str]


class _Chaos:
    """Kills workers, crashes the database and runs upkeep, and counts what it did."""

    def __init__(self, installation: Installation, servers: list[Server], cluster: Cluster | None, seed: int) -> None:
        self.counts: Counter[str] = Counter()
        self._installation, self._servers, self._cluster = installation, servers, cluster
        self._random = random.Random(seed)

    def kill_worker(self) -> None:
        if workers := self._random.choice(self._servers).workers():
            with suppress(ProcessLookupError):
                os.kill(self._random.choice(workers), signal.SIGKILL)
                self.counts["workers killed"] += 1

    def crash_database(self) -> None:
        if self._cluster:
            self._cluster.crash()
            self._cluster.start()
            self.counts["PostgreSQL crashes"] += 1

    def upkeep(self, stop: threading.Event) -> None:
        """Back up, rebuild, and kill a rebuild, until told to stop. A crash of the database may cut any short."""
        while True:
            self.counts["backups"] += not self._installation.attempt("backup", "backup.jsonl").returncode
            self.counts["rebuilds"] += not self._installation.attempt("rebuild").returncode
            if stop.is_set():
                return
            with suppress(subprocess.TimeoutExpired):
                environment, patience = self._installation.environment, self._random.uniform(1, 6)
                subprocess.run(
                    [*MEMOLEDGER, "rebuild"], env=environment, capture_output=True, timeout=patience, check=False
                )
                continue
            self.counts["rebuilds killed"] += 1


def run(engine: str, saves: int, kills: int, seed: int, plant: str | None = None) -> Outcome:
    """Run until the saves and kills are reached. Saves pace the faults, so a slow machine gives the same run.

    A planted fault is meant to be found quickly, so it gets one server and no upkeep.
    """
    program = (sys.executable, "-m", f"{__package__}.planted", plant, "serve") if plant else (*MEMOLEDGER, "serve")
    record, stop = Record(), threading.Event()
    with ExitStack() as stack:
        installation, cluster = stack.enter_context(fresh_installation(engine, rate_limit=0))
        service = stack.enter_context(direct(installation))
        servers = [
            stack.enter_context(Server(installation, "--workers", "2", program=program))
            for _ in range(1 if plant else 2)
        ]
        ports = [server.port for server in servers]
        accounts = [create_account(service.ledger, COMMAND_LINE, name, "member", None).id for name in ("one", "two")]
        chaos = _Chaos(installation, servers, cluster, seed)
        agents = [Agent(n, seed, accounts[n % 2], service, ports, record) for n in range(CLIENTS)]
        with ThreadPoolExecutor(CLIENTS + 1) as pool:
            running = [pool.submit(agent.run, stop) for agent in agents]
            running += [] if plant else [pool.submit(chaos.upkeep, stop)]
            deadline, crash_at = time.monotonic() + _LONGEST_RUN_SECONDS, min(saves // 2, _SAVES_BETWEEN_CRASHES)
            try:
                while (done := len(record.acknowledged)) < saves or chaos.counts["workers killed"] < kills:
                    if time.monotonic() > deadline or any(work.done() for work in running):
                        break
                    if chaos.counts["workers killed"] < min(kills, done * kills / saves):
                        chaos.kill_worker()
                    if done >= crash_at:
                        crash_at += _SAVES_BETWEEN_CRASHES
                        chaos.crash_database()
                    time.sleep(0.05)
            finally:
                stop.set()
            for work in running:
                work.result()
        found = [violation for account in accounts for violation in violations(service, account, record)]
        found += _restore_last_backup(installation.folder)
        found += [f"crash in {server.log.name}" for server in servers if '"event":"crash"' in server.log.read_text()]
    return Outcome(Counter({**_counts(record), **chaos.counts}), found)


def _counts(record: Record) -> dict[str, int]:
    saves = [call for call in record.calls if call.tool == "save"]
    refused = {call.arguments["request_key"] for call in saves if call.code}
    return {
        "acknowledged saves": len(record.acknowledged),
        "calls": len(record.calls),
        "unanswered attempts": len(record.unanswered),
        "mended saves": len(refused & record.acknowledged),
        "mends overtaken by a delayed attempt": sum(call.code == "request_key_reused" for call in saves),
        "reads of long memories": sum(len(call.memory.get("body", "")) > 4_000 for call in record.calls),
        **Counter(f"accepted calls to {_mode(call)}" for call in saves if call.code is None),
        "revocations": len(record.revoked_at),
    }


def _mode(call: Call) -> str:
    return "supersede" if "supersedes" in call.arguments else str(call.arguments.get("mode", "replace"))


def _restore_last_backup(folder: Path) -> list[str]:
    if not (folder / "backup.jsonl").exists():
        return []
    restored = Installation(folder / "restored").attempt("restore", folder / "backup.jsonl")
    return [f"bad backup: {restored.stderr}"] if restored.returncode else []
