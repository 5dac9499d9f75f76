"""Whether one account's calls get slower as the whole database grows."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial

import click
from rig.corpus import Corpus, direct, populate
from rig.engines import engine_option, fresh_installation
from rig.server import Installation, Server
from rig.timing import Call, Caller, in_turns

_EVENTS_PER_ACCOUNT = 1_000
_MEASURED_ACCOUNTS = 5
_FILLER_CHARS = 40
_PROCESSES = 2


def _fill(installation: Installation, numbers: range) -> None:
    corpus = Corpus(numbers.start)
    with direct(installation) as service:
        for number in numbers:
            populate(service, corpus, f"filler {number}", _EVENTS_PER_ACCOUNT, chars=_FILLER_CHARS)


def _call_any(callers: list[Caller], tool: str) -> float:
    return float(getattr(callers[0].corpus.random.choice(callers), tool)())


@click.command()
@engine_option
@click.option("--accounts", default=1_000, show_default=True, help="Each has 1,000 memories.")
def main(engines: tuple[str, ...], accounts: int) -> None:
    """Time the same five accounts in a database of their own, and in one shared with many others."""
    corpus, tools = Corpus(), ("revise", "create", "read", "search")
    for engine in engines:
        calls: dict[str, Call] = {}
        with ExitStack() as stack:
            for size in ("large", "small"):
                installation, _ = stack.enter_context(fresh_installation(engine, rate_limit=0))
                with direct(installation) as service:
                    keys = [
                        populate(service, corpus, f"measured {n}", _EVENTS_PER_ACCOUNT)
                        for n in range(_MEASURED_ACCOUNTS)
                    ]
                if size == "large":
                    shares = [range(_MEASURED_ACCOUNTS + n, accounts, _PROCESSES) for n in range(_PROCESSES)]
                    with ProcessPoolExecutor(_PROCESSES) as pool:
                        list(pool.map(partial(_fill, installation), shares))
                server = stack.enter_context(Server(installation))
                callers = [Caller(server.client(key), corpus, _EVENTS_PER_ACCOUNT) for key in keys]
                calls |= {f"{tool} {size}": partial(_call_any, callers, tool) for tool in tools}
            timings = in_turns(calls, rounds=16, per_turn=25)
        for tool in tools:
            small, large = (timings[f"{tool} {size}"].median for size in ("small", "large"))
            click.echo(f"{engine}, {tool}: {small:.2f} ms small, {large:.2f} ms large: {large / small:.2f} times")


if __name__ == "__main__":
    main()
