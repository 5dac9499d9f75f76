"""Starting the program."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def run() -> None:
    # Search uses numpy without its linear algebra, whose threads would start on every core and spin for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] in (["stdio"], ["context"]):
        with _loading():
            from .quick import run_quickly
        if run_quickly(sys.argv[1], sys.argv[2:]):
            return
    with _loading():
        from .main import main
    main(prog_name="memoledger")


@contextmanager
def _loading() -> Iterator[None]:
    """Modules last as long as the process, so looking for garbage in them only slows its start and its exit."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


if __name__ == "__main__":
    run()
