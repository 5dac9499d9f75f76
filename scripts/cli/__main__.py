"""Starting the program."""

import os
import sys

from .loading import loading_modules


def run() -> None:
    # Search uses numpy without its linear algebra, whose threads would start on every core and spin for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] in (["stdio"], ["context"]):
        with loading_modules():
            from .quick import run_quickly
        if run_quickly(sys.argv[1], sys.argv[2:]):
            return
    with loading_modules():
        from .main import main
    main(prog_name="memoledger")


if __name__ == "__main__":
    run()
