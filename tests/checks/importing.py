"""How much faster importing is than saving one by one."""

import json
import time

import click
from rig.corpus import Corpus
from rig.engines import engine_option, fresh_installation
from rig.server import Server
from rig.timing import Caller

_SAVES = 1_000


@click.command()
@engine_option
@click.option("--entries", default=10_000, show_default=True)
def main(engines: tuple[str, ...], entries: int) -> None:
    """Time the whole import command on a mem0 file, between two runs of saves over HTTP."""
    corpus = Corpus()
    results = [
        {"id": str(number), "memory": corpus.body(), "metadata": {"title": corpus.title()}} for number in range(entries)
    ]
    for engine in engines:
        with fresh_installation(engine, rate_limit=0) as (installation, _), Server(installation) as server:
            installation.run("account", "create", "mover")
            (installation.folder / "mem0.json").write_text(json.dumps({"results": results}, ensure_ascii=False))
            caller = Caller(server.client(installation.new_key("mover", "agent", "saved")), corpus, 0)
            milliseconds = sum(caller.create() for _ in range(_SAVES))
            started = time.perf_counter()
            installation.run("import", "mover", "mem0.json", "--project", "imported")
            importing = entries / (time.perf_counter() - started)
            milliseconds += sum(caller.create() for _ in range(_SAVES))
            saving = 2 * _SAVES * 1000 / milliseconds
            click.echo(f"{engine}: import {importing:.0f} a second, saves {saving:.0f}: {importing / saving:.1f} times")


if __name__ == "__main__":
    main()
