"""What planning an undo costs, and how that grows with the history."""

import io
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stderr
from dataclasses import dataclass
from pathlib import Path

import click
from cast import World

from memoledger.ledger.commands.undo import undo_change
from memoledger.ledger.undo.plan import plan_undo
from memoledger.ledger.undo.reversal import Reversal
from memoledger.ledger.undo.selection import AgentChanges, change_at

MOST_GROWTH, MOST_MEGABYTES = 15, 150
_WORDS = ["deploy", "review", "staging", "cache", "branch", "release", "before", "after", "never", "周报", "发布"]


def _sentence(chance: random.Random) -> str:
    return f"- {' '.join(chance.choices(_WORDS, k=7))} {chance.getrandbits(24):x}"


def _item(chance: random.Random) -> str:
    return f"{chance.getrandbits(20):05x}"


def _paragraph(chance: random.Random) -> str:
    return ". ".join(_sentence(chance) for _ in range(800))


def _rewrite(lines: list[str], fresh: Callable[[], str], chance: random.Random) -> list[str]:
    return [fresh() for _ in lines]


def _shuffle(lines: list[str], fresh: Callable[[], str], chance: random.Random) -> list[str]:
    return chance.sample(lines, len(lines))


def _churn(lines: list[str], fresh: Callable[[], str], chance: random.Random) -> list[str]:
    """A tenth of the lines go, and as many come in elsewhere."""
    kept = [lines[index] for index in sorted(chance.sample(range(len(lines)), len(lines) * 9 // 10))]
    while len(kept) < len(lines):
        kept.insert(chance.randrange(len(kept)), fresh())
    return kept


def _roll(lines: list[str], fresh: Callable[[], str], chance: random.Random) -> list[str]:
    return [*lines[1:], fresh()]


def _append(lines: list[str], fresh: Callable[[], str], chance: random.Random) -> list[str]:
    return [*lines, fresh()]


@dataclass(frozen=True)
class History:
    lines: int
    line: Callable[[random.Random], str]
    change: Callable[[list[str], Callable[[], str], random.Random], list[str]]
    saves: int
    """In the shorter of the two histories."""
    undo_every: int = 0
    """The member undoes each so-manieth save."""


HISTORIES = {
    "note-rewritten": History(40, _sentence, _rewrite, 100),
    "note-shuffled": History(40, _sentence, _shuffle, 100),
    "note-churned": History(40, _sentence, _churn, 100),
    "note-rolled": History(40, _sentence, _roll, 100),
    "note-undone": History(40, _sentence, _churn, 100, undo_every=10),
    "list-rewritten": History(8_000, _item, _rewrite, 6),
    "list-shuffled": History(8_000, _item, _shuffle, 10),
    "list-churned": History(8_000, _item, _churn, 6),
    "list-rolled": History(8_000, _item, _roll, 10),
    "log-appended": History(1, _item, _append, 300),
    "paragraph-rewritten": History(1, _paragraph, _rewrite, 20),
}


def _write(world: World, key: str, history: History, saves: int) -> int:
    """Have two agents save a new memory in turns, and return its number."""
    chance, owner = random.Random(1), world.owner
    number = owner.create(key, "\n".join(history.line(chance) for _ in range(history.lines))).id
    for count in range(1, saves + 1):
        memory = owner.get(number)
        lines = history.change(memory.body.split("\n"), lambda: history.line(chance), chance)
        with redirect_stderr(io.TextIOWrapper(io.BytesIO())):  # The server's log.
            assert (world.b, world.a)[count % 2].save(key, "\n".join(lines), memory.revision)["ok"]
        if history.undo_every and count % history.undo_every == 0:
            undo_change(owner.ledger, owner.id, owner.actor, change_at(owner.log, owner.account.log.seq))
    return number


def _plan(world: World, number: int) -> Reversal:
    (reversal,) = plan_undo(world.owner.log, AgentChanges(world.a.id, None), only=number)
    return reversal


def _cpu_seconds(world: World, number: int) -> float:
    started = time.process_time()
    _plan(world, number)
    return time.process_time() - started


def _megabytes(world: World, number: int) -> float:
    tracemalloc.start()
    try:
        _plan(world, number)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@click.command()
@click.option("--history", "names", type=click.Choice(list(HISTORIES)), multiple=True, default=list(HISTORIES))
@click.option("--rounds", default=3, show_default=True, help="Of which the quickest counts.")
def main(names: tuple[str, ...], rounds: int) -> None:
    """Preview the undo of one of two agents that saved a memory in turns, and again for ten times as many saves."""
    missed = []
    for name in names:
        history = HISTORIES[name]
        with tempfile.TemporaryDirectory() as folder, World(Path(folder), None, rate_limit=0) as world:
            numbers = [_write(world, f"k{times}", history, history.saves * times) for times in (1, 10)]
            turns = [[_cpu_seconds(world, number) for number in numbers] for _ in range(rounds)]
            short, long = map(min, zip(*turns, strict=True))
            peak = max(_megabytes(world, number) for number in numbers)
            refused = [" (refused)" if _plan(world, number).is_too_large else "" for number in numbers]
        click.echo(
            f"{name}: {history.saves} saves {short:.2f} s of CPU{refused[0]}, {history.saves * 10} saves "
            f"{long:.2f} s{refused[1]}; {long / short:.1f} times as much; at most {peak:.0f} MB"
        )
        if long / short > MOST_GROWTH or peak > MOST_MEGABYTES:
            missed.append(name)
    if missed:
        raise click.ClickException(f"Above {MOST_GROWTH} times or {MOST_MEGABYTES} MB: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
