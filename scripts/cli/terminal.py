"""What the commands share: arguments, and how results reach the terminal."""

import gc
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import click
import orjson

from memoledger.ledger.audit.checkpoints import signing_key_path
from memoledger.ledger.domain.content import printable
from memoledger.ledger.limits import LARGEST_INTEGER
from memoledger.ledger.settings import Settings
from memoledger.mcp.client.bridge.atomic import atomic_write
from memoledger.mcp.client.bridge.installation import Installation

_DEFAULT_ADDRESS = "http://127.0.0.1:8420"
NUMBER = click.IntRange(0, LARGEST_INTEGER)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT = click.Path(path_type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
account_argument = click.argument("account_name", metavar="ACCOUNT")
id_argument = click.argument("number", metavar="ID", type=NUMBER)


def served_address(settings: Settings, recorded: Sequence[str] = ()) -> str:
    """The public address, or where the installation is being served, or else where clients were told that it is."""
    running = [server.address for server in Installation(settings.data_dir).running_servers(tidy=False)]
    candidates = [*(url for url in recorded if url in running), *running, *recorded, _DEFAULT_ADDRESS]
    return settings.public_url or candidates[0]


def say(text: str) -> None:
    """Progress and advice, on stderr."""
    click.echo(printable(text), err=True)


@contextmanager
def rare_collections() -> Iterator[None]:
    """Bulk work makes many objects and no cycles, so looking for garbage at the usual rate only costs time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Meter:
    """Progress on stderr, once a second, so that short work prints nothing."""

    def __init__(self, doing: str) -> None:
        self._doing, self._due = doing, time.monotonic() + 1

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() > self._due:
            self._due = time.monotonic() + 1
            say(f"{self._doing}: {done} of {total}" if total else f"{self._doing}: {done}")


def report(as_json: bool, result: object, *lines: str) -> None:
    if as_json:
        click.echo(orjson.dumps(result, option=orjson.OPT_INDENT_2))
    else:
        print_lines(lines)


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def print_json_list(items: Iterable[object]) -> None:
    """A JSON array, one item a line, without holding them all."""
    separator = b"\n"
    sys.stdout.buffer.write(b"[")
    for item in items:
        sys.stdout.buffer.write(separator + orjson.dumps(item))
        separator = b",\n"
    sys.stdout.buffer.write(b"\n]\n")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [list(headings), *([printable("-" if cell is None else str(cell)) for cell in row] for row in rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in cells
    ]


def actor_text(actor_type: str, actor_id: str, name: str) -> str:
    """Who acted. A connection's number tells it from others of the same name."""
    return f"connection {actor_id}: {name}" if actor_type == "connection" else f"{actor_type}: {name}"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def is_stream(path: Path) -> bool:
    """Whether output to this path goes to stdout, a pipe or a device, and not to a file."""
    return str(path) in ("-", "/dev/stdout") or (path.exists() and not path.is_file())


@contextmanager
def output(path: Path | None) -> Iterator[IO[bytes]]:
    """Stdout, or a private file that appears only once it is whole."""
    if path is None or str(path) in ("-", "/dev/stdout"):
        yield sys.stdout.buffer
        return
    settings = Settings.from_environment()
    own_files = [
        *settings.data_dir.glob("memoledger.db*"),
        *settings.data_dir.glob("memoledger*.lock"),
        signing_key_path(settings),
    ]
    if path.resolve() in [own.resolve() for own in own_files if own]:
        raise click.UsageError("That file is the database or its signing key. Choose another name.")
    if is_stream(path):
        with path.open("wb") as device:
            yield device
        return
    with ExitStack() as stack:
        try:
            file = stack.enter_context(atomic_write(path))
        except OSError as error:
            raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error
        yield file
