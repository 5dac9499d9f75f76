"""A fresh installation on either engine, for the checks."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from .postgres import Cluster
from .server import Installation

ENGINES = ("sqlite", "postgresql")
engine_option = click.option("--engine", "engines", type=click.Choice(ENGINES), multiple=True, default=ENGINES)


@contextmanager
def fresh_installation(engine: str, **settings: object) -> Iterator[tuple[Installation, Cluster | None]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="memoledger-check-")))
        cluster = stack.enter_context(Cluster()) if engine == "postgresql" else None
        yield Installation(folder, cluster.new_database() if cluster else None, **settings), cluster
