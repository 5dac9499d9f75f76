"""What the fork server of `forking.py` loads once, and what each of its children then runs."""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path


def load(template_cache: str) -> None:
    from flask import Flask  # The checks import this module too, and need none of that.
    from jinja2 import FileSystemBytecodeCache

    # The libraries read these as they load, and `memoledger serve` would have set them by then.
    os.environ.update(OPENBLAS_NUM_THREADS="1", PROMETHEUS_MULTIPROC_DIR="")
    for name in ("scripts.cli.__main__", "scripts.cli.main", "web.app", "web.gunicorn.server"):
        import_module(f"memoledger.{name}")
    for place, _ in sys.modules["memoledger.scripts.cli.main"].COMMANDS.values():
        import_module(place.partition(":")[0], "memoledger.scripts.cli")
    # Each server would spend a second or more on compiling the same templates.
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(template_cache)}
    gc.freeze()


def run(arguments: list[str], environment: dict[str, str], folder: Path, streams: tuple[Path, Path, Path]) -> None:
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.stdin = streams[0].open()
    for number, path in enumerate(streams[1:], start=1):
        with path.open("ab") as stream:
            os.dup2(stream.fileno(), number)
    sys.argv = ["memoledger", *arguments]
    sys.modules["memoledger.scripts.cli.__main__"].run()


if template_cache := os.environ.get("RIG_TEMPLATE_CACHE"):  # Only the fork server has this.
    load(template_cache)
