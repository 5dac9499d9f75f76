"""One run: start everything, break things until enough has happened, and check."""

import math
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
from itertools import cycle
from pathlib import Path

from rig.engines import fresh_installation
from rig.postgres import Cluster
from rig.server import MEMOLEDGER, Installation, Server

from memoledger.ledger.commands.administer import create_account
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.store.tables.accounts import list_accounts

from .checker import violations
from .disasters import Disasters
from .planted import NEEDS_RESTORE
from .record import Call, Record
from .workload import Agent

CLIENTS = 16
_SAVES_BETWEEN_CRASHES = 1_500
_SAVES_PER_ROUND = 12_500
_LONGEST_ROUND_SECONDS = 3_600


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
        self.upkeep_turn = threading.Lock()
        """A rebuild would start a new database where the old one has gone."""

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
        for step in cycle((self._back_up, self._rebuild, self._kill_rebuild)):
            if stop.is_set() and self.counts["rebuilds"]:
                return
            with self.upkeep_turn:
                step()
            time.sleep(0.1)

    def _back_up(self) -> None:
        self.counts["backups"] += not self._installation.attempt("backup", "backup.jsonl").returncode

    def _rebuild(self) -> None:
        self.counts["rebuilds"] += not self._installation.attempt("rebuild").returncode

    def _kill_rebuild(self) -> None:
        environment, patience = self._installation.environment, self._random.uniform(1, 6)
        try:
            subprocess.run(
                [*MEMOLEDGER, "rebuild"], env=environment, capture_output=True, timeout=patience, check=False
            )
        except subprocess.TimeoutExpired:
            self.counts["rebuilds killed"] += 1


def run(engine: str, saves: int, kills: int, seed: int, plant: str | None = None) -> Outcome:
    """Run until the saves and kills are reached. Saves pace the faults, so a slow machine gives the same run.

    The run has rounds. The database file is swapped in the middle of each, and a rollback follows its check.
    A planted fault is meant to be found quickly, so it gets one server and no more than it needs.
    """
    program = (sys.executable, "-m", f"{__package__}.planted", plant, "serve") if plant else (*MEMOLEDGER, "serve")
    rounds, found = math.ceil(saves / _SAVES_PER_ROUND), []
    with ExitStack() as stack:
        installation, cluster = stack.enter_context(fresh_installation(engine, rate_limit=0))
        installation.environment["MEMOLEDGER_BACKUP_DIR"] = str(installation.folder / "backups")
        servers = [Server(installation, "--workers", "2", program=program) for _ in range(1 if plant else 2)]
        chaos = _Chaos(installation, servers, cluster, seed)
        disasters = Disasters(installation, servers, stack, chaos.counts)
        for name in ("one", "two"):
            create_account(disasters.service.ledger, COMMAND_LINE, name, "member", None)
        for server in servers:
            stack.enter_context(server)
        for number in range(rounds):
            heads = {account.id: account.log.seq for account in list_accounts(disasters.service.database)}
            record = Record(project=f"round{number}", first_seqs=heads)
            ports, accounts = [server.port for server in servers], list(heads)
            agents = [Agent(n, seed, accounts[n % 2], lambda: disasters.service, ports, record) for n in range(CLIENTS)]
            share = math.ceil(saves / rounds), kills * (number + 1) // rounds - kills * number // rounds
            found += _play(agents, record, chaos, None if plant else disasters, *share)
            found += [violation for account in accounts for violation in violations(disasters.service, account, record)]
            chaos.counts.update(_counts(record))
            if plant in (None, *NEEDS_RESTORE):
                found += disasters.roll_back(record)
        found += _restore_last_backup(installation.folder)
        found += [f"crash in {server.log.name}" for server in servers if '"event":"crash"' in server.log.read_text()]
    return Outcome(chaos.counts, found)


def _play(
    agents: list[Agent], record: Record, chaos: _Chaos, disasters: Disasters | None, saves: int, kills: int
) -> list[str]:
    """Let the clients work for one round, and return the promises that a disaster broke meanwhile."""
    stop, found, killed_before = threading.Event(), None, chaos.counts["workers killed"]
    with ThreadPoolExecutor(CLIENTS + 1) as pool:
        running = [pool.submit(agent.run, stop) for agent in agents]
        running += [pool.submit(chaos.upkeep, stop)] if disasters else []
        deadline, crash_at = time.monotonic() + _LONGEST_ROUND_SECONDS, min(saves // 2, _SAVES_BETWEEN_CRASHES)
        try:
            while time.monotonic() < deadline and not any(work.done() for work in running):
                done, killed = len(record.acknowledged), chaos.counts["workers killed"] - killed_before
                if killed < min(kills, done * kills / saves):
                    chaos.kill_worker()
                elif disasters and found is None and done >= saves // 3:
                    with chaos.upkeep_turn:
                        found = list(disasters.swap_file())
                elif done >= crash_at:
                    crash_at += _SAVES_BETWEEN_CRASHES
                    chaos.crash_database()
                elif done >= saves:
                    break
                time.sleep(0.05)
        except BaseException:
            record.is_abandoned = True
            raise
        finally:
            stop.set()
        for work in running:
            work.result()
    return found or []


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
