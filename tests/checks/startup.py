"""How long clients wait for the bridge and the hook, beside a Python that does nothing."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from bridged import Machine, repository, tool_call
from cast import World
from rig.processes import free_port
from rig.server import Server
from rig.timing import in_turns


def _milliseconds(work: Callable[[], object], expected: str = "") -> float:
    started = time.perf_counter()
    if expected not in str(output := work()):
        raise click.ClickException(f"Unexpected output: {output}")
    return (time.perf_counter() - started) * 1000


def _hook(machine: Machine, folder: Path) -> str:
    return str(machine.start("context", "--hook", "claude-code", folder=folder).communicate("{}")[0])


def _status(machine: Machine, folder: Path) -> str:
    return json.dumps(machine.exchange(tool_call("status"), folder=folder))


@click.command()
@click.option("--rounds", default=5, show_default=True, help="Turns of 4 starts for each figure.")
def main(rounds: int) -> None:
    """Each is timed from its start to its exit, in a repository, with one call to the server."""
    with tempfile.TemporaryDirectory() as scratch, World(Path(scratch), None) as world:
        shop = repository(Path(scratch, "home/shop"), "https://example.org/ann/shop")
        with Server(world.installation) as server:
            machine = Machine(world, shop.parent, server.url)
            calls = {
                "bare Python": partial(_milliseconds, partial(subprocess.run, [sys.executable, "-c", ""], check=True)),
                "stdio": partial(_milliseconds, partial(_status, machine, shop), "writable_scopes"),
                "hook": partial(_milliseconds, partial(_hook, machine, shop), "memory_save"),
            }
            for name, timing in in_turns(calls, rounds).items():
                click.echo(f"{name:12} median {timing.median:4.0f} ms  p95 {timing.p95:4.0f} ms")
        machine.record(url=f"http://127.0.0.1:{free_port()}")
        try:
            waited = _milliseconds(partial(_status, machine, shop), "writable_scopes")
            click.echo(f"stdio, when it must start the server: {waited:.0f} ms")
        finally:
            world.cli("stop")


if __name__ == "__main__":
    main()
