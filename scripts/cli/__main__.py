"""Starting the program."""

import os
import sys

from .loading import loading_modules


def run() -> None:
    # Search uses numpy without its linear algebra, whose threads would start on every core and spin for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] in (["stdio"], ["context"]):  # Clients wait for these, so they skip what `main` loads.
        with loading_modules():
            from . import bridge
        command = bridge.stdio if sys.argv[1] == "stdio" else bridge.context
        command.main(sys.argv[2:], prog_name=f"memoledger {command.name}", help_option_names=["-h", "--help"])
    with loading_modules():
        from .main import main
    main(prog_name="memoledger")


if __name__ == "__main__":
    run()
