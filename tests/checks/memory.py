"""A worker's memory under the loads that strain its search cache."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import click
from rig.client import tool_call
from rig.corpus import Corpus, direct, populate
from rig.engines import engine_option, fresh_installation
from rig.server import Installation, Server
from rig.timing import Caller, timed

from memoledger.ledger.commands.connect import create_connection
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.store.tables.accounts import account_named

_CACHE_MB = 64


def _long_memories(installation: Installation, corpus: Corpus, chars: int) -> str:
    with direct(installation) as service:
        key = populate(service, corpus, "long", 2_000, chars=chars)
    with Server(installation, "--workers", "1") as server:
        callers = [Caller(server.client(key), corpus, 2_000) for _ in range(3)]
        idle = _idle(server, callers[0])
        first, second = callers[0].search(), callers[0].search()
        with ThreadPoolExecutor(len(callers)) as pool:
            list(pool.map(Caller.search, callers))
        return f"{_growth(server, idle)}; first search {first / 1000:.1f} s, second {second / 1000:.1f} s"


def _shared_global_scope(installation: Installation, corpus: Corpus) -> str:
    with direct(installation) as service:
        populate(service, corpus, "shared", 10_000, scope="global")
        account = account_named(service.database, "shared")
        grants = [Grant(f"project-{number}", "write", "read") for number in range(40)]
        keys = [create_connection(service.ledger, account.id, COMMAND_LINE, "agent", one, 30).key for one in grants]
    with Server(installation, "--workers", "1") as server:
        callers = [Caller(server.client(key), corpus, 10_000) for key in keys]
        idle = _idle(server, callers[0])
        for caller in callers:
            caller.create()
        times = [caller.search() for _ in range(5) for caller in callers]
        return f"{_growth(server, idle)}; median search {median(times):.1f} ms"


def _growing_log(installation: Installation, corpus: Corpus) -> str:
    with direct(installation) as service:
        key = populate(service, corpus, "log", 1)
    with Server(installation, "--workers", "1") as server:
        caller = Caller(server.client(key), corpus, 1)
        idle = _idle(server, caller)
        for _ in range(1_000):
            line = {"body": corpus.body()[:48], "request_key": secrets.token_hex(8)}
            timed(caller.client, tool_call("save", memory_key="m1", mode="append", **line))
            caller.search()
        return _growth(server, idle)


def _idle(server: Server, caller: Caller) -> int:
    caller.read()
    return server.megabytes()


def _growth(server: Server, idle: int) -> str:
    return f"idle {idle} MB, peak {server.megabytes(peak=True)} MB, at the end {server.megabytes()} MB"


@click.command()
@engine_option
@click.option("--chars", default=50_000, show_default=True, help="Of each long memory.")
def main(engines: tuple[str, ...], chars: int) -> None:
    """With a 64 MB search cache, a worker should stay within its idle size plus 96 MB."""
    corpus = Corpus()
    for engine in engines:
        with fresh_installation(engine, rate_limit=0, search_cache_mb=_CACHE_MB) as (installation, _):
            click.echo(
                f"{engine}, 40 projects and 10,000 global memories: {_shared_global_scope(installation, corpus)}"
            )
            click.echo(f"{engine}, a log appended to and searched 1,000 times: {_growing_log(installation, corpus)}")
            click.echo(f"{engine}, 2,000 long memories: {_long_memories(installation, corpus, chars)}")


if __name__ == "__main__":
    main()
