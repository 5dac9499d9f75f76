"""Starting programs on loopback, and waiting for them."""

import os
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from .forking import Forked
from .parts import require


def free_port() -> int:
    """The closed connection lingers for a minute. That keeps the port from other tests, but not from a server."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return int(listener.getsockname()[1])


def unprivileged() -> str | None:
    """Whom to run a program as that refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None


def run_as_root(*command: object) -> None:
    """It takes root, or sudo without a password."""
    require("root")
    subprocess.run([*([] if os.geteuid() == 0 else ["sudo", "-n"]), *map(str, command)], check=True)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(ready: Callable[[], object], what: str, process: "subprocess.Popen[bytes] | Forked", log: Path) -> None:
    deadline = time.monotonic() + 120
    while not ready():
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"Gave up waiting for {what}:\n{log.read_text()[-2000:]}")
        time.sleep(0.03)
