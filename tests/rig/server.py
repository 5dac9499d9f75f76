"""A real `memoledger serve`, and the command line beside it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

from .client import Client
from .forking import Forked, has_fork_server
from .processes import free_port, wait_until

MEMOLEDGER = (sys.executable, "-m", "memoledger.scripts.cli")


class Installation:
    """One database and its settings. Keyword arguments name `MEMOLEDGER_*` variables."""

    def __init__(self, folder: Path, database_url: str | None = None, **settings: object) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        named = {"data_dir": folder / "data", "database_url": database_url or "", **settings}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("MEMOLEDGER_")}
        self.environment = inherited | {f"MEMOLEDGER_{name.upper()}": str(value) for name, value in named.items()}
        self.environment["PYTHONPATH"] = str(Path(__file__).parents[1])  # For programs that are part of a check.

    def attempt(self, *arguments: object, stdin: str = "") -> "subprocess.CompletedProcess[str]":
        command = [*MEMOLEDGER, *map(str, arguments)]
        if not has_fork_server():
            return subprocess.run(
                command, env=self.environment, cwd=self.folder, input=stdin, text=True, capture_output=True, check=False
            )
        with tempfile.TemporaryDirectory() as scratch:
            given, output, errors = (Path(scratch, name) for name in ("stdin", "stdout", "stderr"))
            given.write_text(stdin)
            status = Forked(command[len(MEMOLEDGER) :], self.environment, self.folder, (given, output, errors)).wait()
            return subprocess.CompletedProcess(command, status, output.read_text(), errors.read_text())

    def run(self, *arguments: object, stdin: str = "") -> str:
        done = self.attempt(*arguments, stdin=stdin)
        if done.returncode:
            raise RuntimeError(f"memoledger {arguments[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def json(self, *arguments: object) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def new_key(self, account: str, name: str, project: str, *options: str) -> str:
        return str(self.json("connection", "create", account, "--name", name, "--project", project, *options)["key"])


class Server:
    def __init__(
        self, installation: Installation, *options: str, program: tuple[str, ...] = (*MEMOLEDGER, "serve")
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = installation.folder / f"server-{self.port}.log"
        self._installation = installation
        self._command = [*program, "--port", str(self.port), *options]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self.process = self._launch(self._installation)
        wait_until(self._answers, "the server to start", self.process, self.log)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(60)

    def client(self, key: str = "") -> Client:
        return Client(self.port, key)

    def workers(self) -> list[int]:
        pid = self.process.pid
        return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]

    def megabytes(self, *, peak: bool = False) -> int:
        """The resident memory of the largest worker."""
        statuses = (Path(f"/proc/{worker}/status").read_text() for worker in self.workers())
        return max(int(re.findall(rf"Vm{'HWM' if peak else 'RSS'}:\s*(\d+)", status)[0]) for status in statuses) // 1024

    def _launch(self, place: Installation) -> "subprocess.Popen[bytes] | Forked":
        program, arguments = tuple(self._command[: len(MEMOLEDGER)]), self._command[len(MEMOLEDGER) :]
        if has_fork_server() and program == MEMOLEDGER:
            return Forked(arguments, place.environment, place.folder, (Path(os.devnull), self.log, self.log))
        with self.log.open("ab") as log:
            return subprocess.Popen(self._command, env=place.environment, cwd=place.folder, stdout=log, stderr=log)

    def _answers(self) -> bool:
        try:
            with self.client() as client:
                return client.request("GET", "/healthz")[0] == 200
        except OSError:
            return False
