"""Each tool beside the same tool of a release, in turns within one run."""

import secrets
import subprocess
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click
from rig.client import tool_call
from rig.corpus import BODY_CHARS, PROJECT, Corpus
from rig.engines import engine_option, fresh_installation
from rig.server import Installation, Server
from rig.timing import Call, Caller, in_turns, timed

from memoledger.ledger.domain.content import KINDS

ROOT = Path(__file__).parents[2]
_MEMORIES = 2_000
_LONG_CHARS = (2_000, 10_000, 40_000)
_TOOLS = ("status", "read", "search", "context", "context_with_query", "create", "revise")


def _unpack(commit: str, folder: Path) -> None:
    """Lay a commit out as the package that it installs. It runs on the present dependencies."""
    archive = subprocess.run(
        ["git", "archive", "--prefix=memoledger/", commit], cwd=ROOT, capture_output=True, check=True
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def _populate(release: Installation, corpus: Corpus, name: str, memories: int, chars: int) -> str:
    """Through the release's own interface, since it cannot read what a later version stores. Returns a key."""
    release.run("account", "create", name)
    key = release.new_key(name, "agent", PROJECT)
    with Server(release) as server, server.client(key) as client:
        for number in range(1, memories + 1):
            body = corpus.body_of(chars)
            fields = {"memory_key": f"m{number}", "kind": corpus.random.choice(KINDS), "title": corpus.title()}
            timed(client, tool_call("save", **fields, body=body, request_key=secrets.token_hex(8), expected_revision=0))
    return key


def _append(caller: Caller) -> float:
    arguments = {"memory_key": "m1", "mode": "append", "body": caller.corpus.title()[:3]}
    return timed(caller.client, tool_call("save", request_key=secrets.token_hex(8), **arguments))


def _calls(server: Server, keys: dict[int, str], corpus: Corpus) -> dict[str, Call]:
    caller = Caller(server.client(keys[0]), corpus, _MEMORIES)
    calls = {tool: getattr(caller, tool) for tool in _TOOLS}
    for chars in _LONG_CHARS:
        calls[f"append to {chars} characters"] = partial(_append, Caller(server.client(keys[chars]), corpus, 1))
    return calls


@click.command()
@engine_option
@click.option("--commit", default="ad2350c", show_default=True, help="The release to compare with.")
@click.option("--rounds", default=100, show_default=True, help="Turns of 4 calls for each figure.")
def main(engines: tuple[str, ...], commit: str, rounds: int) -> None:
    """Both servers start from the same data: 2,000 memories, and three long ones to append to."""
    corpus = Corpus()
    for engine in engines:
        with ExitStack() as stack:
            ours, cluster = stack.enter_context(fresh_installation(engine, rate_limit=60_000))
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="memoledger-release-")))
            _unpack(commit, folder)
            theirs = Installation(folder / "run", cluster.new_database() if cluster else None, rate_limit=60_000)
            theirs.environment["PYTHONPATH"] = str(folder)
            keys = {chars: _populate(theirs, corpus, f"long {chars}", 1, chars) for chars in _LONG_CHARS}
            keys[0] = _populate(theirs, corpus, "many", _MEMORIES, BODY_CHARS)
            theirs.run("backup", "backup")
            ours.run("restore", theirs.folder / "backup")
            now, then = (_calls(stack.enter_context(Server(one)), keys, corpus) for one in (ours, theirs))
            turns = {f"{name}, {when}": calls[name] for name in now for when, calls in (("now", now), ("then", then))}
            timings = in_turns(turns, rounds)
            click.echo(f"\n{engine}: median now, median at {commit}, ratio")
            for name in now:
                new, old = timings[f"{name}, now"].median, timings[f"{name}, then"].median
                click.echo(f"{name:30} {new:6.2f} ms {old:6.2f} ms {new / old:5.2f} ×")


if __name__ == "__main__":
    main()
