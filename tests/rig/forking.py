"""Starting `memoledger` by forking a process that has already imported it.

The suite starts it hundreds of times, and importing would take a third of its time. Each start is still a process of
its own. Benchmarks, and tests of how the program starts, do without this.
"""

import multiprocessing
import os
import signal
import subprocess
from multiprocessing import forkserver
from pathlib import Path
from unittest.mock import patch

from . import preloaded

_CONTEXT = multiprocessing.get_context("forkserver")
_is_started = False


def start_fork_server(template_cache: Path) -> None:
    """Call this before any thread starts, since it changes the environment for a moment."""
    global _is_started
    _CONTEXT.set_forkserver_preload([preloaded.__name__])
    with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1]), RIG_TEMPLATE_CACHE=str(template_cache)):
        forkserver.ensure_running()
    _is_started = True


def has_fork_server() -> bool:
    return _is_started


class Forked:
    """As much of `subprocess.Popen` as the tests use. `streams` are the files of stdin, stdout and stderr."""

    def __init__(
        self, arguments: list[str], environment: dict[str, str], folder: Path, streams: tuple[Path, Path, Path]
    ) -> None:
        for path in streams[1:]:
            path.touch()
        self._process = _CONTEXT.Process(target=preloaded.run, args=(arguments, environment, folder, streams))
        self._process.start()
        self.pid = self._process.pid or 0

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired("memoledger", timeout or 0)
        return status

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)
