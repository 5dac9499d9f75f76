"""A private PostgreSQL cluster in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from .parts import require
from .processes import free_port, is_listening, unprivileged, wait_until


def _binaries() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    if not found:
        raise RuntimeError("PostgreSQL's server is not installed. On Debian: sudo apt-get install postgresql")
    return Path(found).resolve().parent


class Cluster:
    def __init__(self, *, durable: bool = True) -> None:
        require("PostgreSQL")
        self.port = free_port()
        self._durable = durable
        self._folder = Path(tempfile.mkdtemp(prefix="memoledger-postgres-"))
        self._numbers = count(1)

    def __enter__(self) -> Self:
        if user := unprivileged():
            shutil.chown(self._folder, user)
        arguments = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"]
        initdb = [str(_binaries() / "initdb"), *arguments]
        subprocess.run(initdb, cwd=self._folder, user=unprivileged(), check=True, stdout=subprocess.DEVNULL)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def pid(self) -> int:
        return self._process.pid

    def url(self, database: str) -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self, template: str = "template1") -> str:
        name = f"memoledger_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def run(self, statement: str) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement.encode())

    def start(self) -> None:
        options = ["-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", "", *([] if self._durable else ["-F"])]
        options += ["-c", "max_prepared_transactions=2", "-c", "wal_level=logical"]
        with (self._folder / "log").open("ab") as log:
            command = [str(_binaries() / "postgres"), *options]
            self._process = subprocess.Popen(command, cwd=self._folder, user=unprivileged(), stdout=log, stderr=log)
        wait_until(self._answers, "PostgreSQL to start", self._process, self._folder / "log")

    def crash(self) -> None:
        """Stop without a checkpoint, so that the next start has to recover."""
        if self._process.poll() is None:
            os.kill(self._process.pid, signal.SIGQUIT)
            self._process.wait(60)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Suspend every process of this cluster. Its sockets stay open, and nothing answers on them."""
        server = self._process.pid
        os.kill(server, signal.SIGSTOP)
        children = [int(child) for child in Path(f"/proc/{server}/task/{server}/children").read_text().split()]
        try:
            for child in children:
                os.kill(child, signal.SIGSTOP)
            yield
        finally:
            for process in (*children, server):
                os.kill(process, signal.SIGCONT)

    def file(self, relative_path: str) -> Path:
        """A file of the cluster, as `pg_relation_filepath` names it."""
        return self._folder / "data" / relative_path

    def _answers(self) -> bool:
        try:
            self.run("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def pooled(cluster: Cluster) -> Iterator[str]:
    """The URL of the cluster's `postgres` database through PgBouncer in transaction mode."""
    port = free_port()
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin") or "pgbouncer"
    with tempfile.TemporaryDirectory(prefix="memoledger-pooler-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "server_round_robin = 1\n"
        )
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen([program, "pgbouncer.ini"], cwd=folder, user=unprivileged(), stderr=log) as process,
        ):
            try:
                wait_until(lambda: is_listening(port), "PgBouncer", process, folder / "log")
                yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
            finally:
                process.terminate()
