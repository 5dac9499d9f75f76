"""Serving a WSGI app under gunicorn."""

import logging
import os
import resource
import signal
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from memoledger.api.application.logs import LibraryLogs, log
from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.limits import REQUEST_LINE_BYTES

from .worker import PATIENCE_SECONDS, Worker

_REQUESTS_PER_WORKER = 900
_CONNECTIONS_PER_REQUEST = 2  # Its own, and room for an idle one.
# Besides those: a database reader with its journal, and a template, static file or upload.
_FILES_PER_REQUEST = _CONNECTIONS_PER_REQUEST + 3
_FILES_PER_WORKER = 40  # Standard streams, pipes, metrics, the database's writer, and some to spare.
_FILES_WANTED = _FILES_PER_WORKER + _REQUESTS_PER_WORKER * _FILES_PER_REQUEST


class _Master(Arbiter):  # type: ignore[misc]
    """Stops on SIGHUP, where gunicorn would reload and so outlive its terminal."""

    def init_signals(self) -> None:
        if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:  # Started by nohup.
            self.SIGNALS = [number for number in Arbiter.SIGNALS if number != signal.SIGHUP]
        super().init_signals()

    def handle_hup(self) -> None:
        self.handle_term()


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = logging.getLogger().handlers = [LibraryLogs()]


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: WSGIApplication, options: dict[str, object]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._app


def default_workers() -> int:
    return min(max(os.cpu_count() or 2, 2), 4)


def listen(host: str, port: int) -> socket.socket:
    """Bound here, so that a busy port is one plain message instead of gunicorn's retries."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such host"
        raise Misconfigured(
            f"Cannot listen on {host} port {port}: {reason}. Choose another --host or --port."
        ) from error
    # Accepted sockets inherit this, so a client that stops reading is dropped too.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", 4 * PATIENCE_SECONDS, 0))
    return listener


def run(
    app: WSGIApplication,
    listener: socket.socket,
    workers: int,
    on_worker_exit: Callable[[], None],
    on_worker_start: Callable[[], None] = lambda: None,
) -> None:
    """Serve until SIGTERM or SIGHUP, which let requests in flight finish. The app must hold no open connection yet."""
    requests = _requests_within(_raise_file_limit())
    options: dict[str, object] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        # Threads start on demand. With one for each request, none waits behind a slow one.
        "threads": requests,
        "worker_connections": _CONNECTIONS_PER_REQUEST * requests,
        "keepalive": 75,
        "timeout": 120,
        "graceful_timeout": 20,
        "limit_request_line": REQUEST_LINE_BYTES,
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": _Logger,
        "loglevel": "warning",
        "post_worker_init": lambda _worker: on_worker_start(),
        "worker_exit": lambda _arbiter, _worker: on_worker_exit(),
    }
    _Master(_Gunicorn(app, options)).run()


def _raise_file_limit() -> int:
    """Raise the soft limit on open files as far as is useful and allowed. Returns how many a worker may use."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= _FILES_WANTED:
        return _FILES_WANTED
    allowed = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
    with suppress(ValueError, OSError):  # A system may have a ceiling of its own below the hard limit.
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _requests_within(files: int) -> int:
    """How many requests a worker can serve at once with so many open files. Warns if that is fewer than usual."""
    requests = max((files - _FILES_PER_WORKER) // _FILES_PER_REQUEST, 1)
    if requests < _REQUESTS_PER_WORKER:
        log.warning(
            f"The limit of {files} open files lets a worker serve {requests} requests at once. "
            f"For {_REQUESTS_PER_WORKER}, raise the hard limit (ulimit -Hn) to {_FILES_WANTED}."
        )
    return requests
