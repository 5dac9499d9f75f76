"""How fast a rebuild runs, and what it costs the saves that go on meanwhile."""

import time
from concurrent.futures import ThreadPoolExecutor

import click
from rig.corpus import BODY_CHARS, Corpus, direct, populate
from rig.engines import engine_option, fresh_installation
from rig.server import Server
from rig.timing import Caller


@click.command()
@engine_option
@click.option("--events", default=100_000, show_default=True)
@click.option("--chars", default=BODY_CHARS, show_default=True, help="The length of each memory.")
def main(engines: tuple[str, ...], events: int, chars: int) -> None:
    """Rebuild one account whose every event creates a memory, while an agent saves to it ten times a second."""
    corpus = Corpus()
    for engine in engines:
        with fresh_installation(engine) as (installation, _):
            with direct(installation) as service:
                key = populate(service, corpus, "large", events, chars=chars)
            with Server(installation) as server, ThreadPoolExecutor(1) as pool:
                caller, waits = Caller(server.client(key), corpus, events), []
                rebuild = pool.submit(installation.json, "rebuild")
                while not rebuild.done():
                    waits.append(caller.revise())
                    time.sleep(0.1)
            rate = rebuild.result()["events"] / rebuild.result()["seconds"]
            click.echo(f"{engine}: {rate:.0f} events/s; none of {len(waits)} saves failed, slowest {max(waits):.0f} ms")


if __name__ == "__main__":
    main()
