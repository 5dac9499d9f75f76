"""What recording reads costs: each tool on a server that records, beside the same on one that does not."""

import os
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import click
from rig.corpus import Corpus, direct, populate
from rig.engines import engine_option, fresh_installation
from rig.server import Server
from rig.timing import Caller

_TOOLS = ("read", "search", "context")
_CALLS_PER_TURN = 10
_WARMING_CALLS = 100
_SETTLING_SECONDS = 3
_TARGET = 1.1


@dataclass
class Side:
    server: Server
    caller: Caller
    database_process: int | None
    """The process whose children serve PostgreSQL's connections."""
    latencies: list[float] = field(default_factory=list)

    def cpu_seconds(self) -> float:
        """The CPU time of the worker's threads, and of the PostgreSQL processes that serve it."""
        processes, ended_ticks = self.server.workers(), 0
        if parent := self.database_process:
            processes += map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())
            ended_ticks = sum(map(int, Path(f"/proc/{parent}/stat").read_text().split()[15:17]))  # Such as autovacuum.
        # The id of a process's CPU clock, as clock_getcpuclockid gives it on Linux.
        running = sum(time.clock_gettime((~process << 3) | 2) for process in processes)
        return running + ended_ticks / os.sysconf("SC_CLK_TCK")


def _compare(tool: str, on: Side, off: Side, rounds: int) -> str:
    sides = [on, off]
    for side in sides:
        side.latencies.clear()
        for _ in range(_WARMING_CALLS):
            getattr(side.caller, tool)()
    time.sleep(_SETTLING_SECONDS)
    on_before, off_before = on.cpu_seconds(), off.cpu_seconds()
    for turn in range(rounds):
        for side in sides[:: 1 if turn % 2 else -1]:
            side.caller.corpus.random = random.Random(f"{tool} {turn}")  # Both are asked the same.
            side.latencies += [getattr(side.caller, tool)() for _ in range(_CALLS_PER_TURN)]
    time.sleep(_SETTLING_SECONDS)  # The last batch counts too.
    calls = rounds * _CALLS_PER_TURN
    figures = {
        "median": (median(on.latencies), median(off.latencies)),
        "mean": (sum(on.latencies) / calls, sum(off.latencies) / calls),
        "CPU": ((on.cpu_seconds() - on_before) * 1000 / calls, (off.cpu_seconds() - off_before) * 1000 / calls),
    }
    return "".join(f"  {name} {new:5.2f} ÷ {old:5.2f} ms = {new / old:4.2f}" for name, (new, old) in figures.items())


@click.command()
@engine_option
@click.option("--memories", default=10_000, show_default=True, help="With more, fewer reads are repeats.")
@click.option("--rounds", default=300, show_default=True, help="Turns of 10 calls for each figure.")
def main(engines: tuple[str, ...], memories: int, rounds: int) -> None:
    """Both servers start from one backup. CPU time includes the background writes, and PostgreSQL's own work."""
    corpus = Corpus()
    for engine in engines:
        with ExitStack() as stack:
            places = [
                stack.enter_context(fresh_installation(engine, rate_limit=600_000, read_log_days=days))
                for days in (90, 0)
            ]
            first = places[0][0]
            with fresh_installation("sqlite") as (source, _), direct(source) as service:
                key = populate(service, corpus, "many", memories)
                source.run("backup", first.folder / "backup")
            sides = []
            for installation, cluster in places:
                installation.run("restore", first.folder / "backup")
                server = stack.enter_context(Server(installation, "--workers", "1"))
                caller = Caller(stack.enter_context(server.client(key)), corpus, memories)
                sides.append(Side(server, caller, cluster.pid if cluster else None))
            on, off = sides
            click.echo(f"\n{engine}: a call with recording on ÷ off; the target is at most {_TARGET}")
            for tool in _TOOLS:
                click.echo(f"{tool:8}{_compare(tool, on, off, rounds)}")
            click.echo(f"entries written: {len(first.json('log', 'reads', 'many'))}")


if __name__ == "__main__":
    main()
