"""Serving a WSGI app under gunicorn."""

import logging
import os
import socket
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.workers.gthread import ThreadWorker

from ..ledger.errors import Misconfigured
from .logs import LibraryLogs

CONNECTIONS_PER_WORKER = 900
PATIENCE_SECONDS = 15
_SLOWEST_UPLOAD_BYTES_PER_SECOND = 100_000
_LONGEST_UPLOAD_SECONDS = 900
_MOST_SKIPPED_BYTES = 200_000_000


class Worker(ThreadWorker):  # type: ignore[misc]
    """Keeps slow clients from holding up others. Each may have a thread, but only for so long."""

    def init_process(self) -> None:
        self._deadlines: dict[Any, float] = {}
        super().init_process()

    def handle(self, conn: Any) -> object:
        self._deadlines[conn] = time.monotonic() + PATIENCE_SECONDS
        try:
            keep_open = super().handle(conn)
        finally:
            self._deadlines.pop(conn, None)
        if not keep_open:
            # gunicorn would wait for the client's goodbye on the thread that accepts everyone else.
            with suppress(OSError):
                util.close_graceful(conn.sock.dup(), max_drain=_MOST_SKIPPED_BYTES)
                conn.sock.shutdown(socket.SHUT_RD)
        return keep_open

    def handle_request(self, req: Any, conn: Any) -> object:
        length = getattr(req.body.reader, "length", 0)
        allowance = min(length / _SLOWEST_UPLOAD_BYTES_PER_SECOND, _LONGEST_UPLOAD_SECONDS)
        self._deadlines[conn] = time.monotonic() + PATIENCE_SECONDS + allowance
        return super().handle_request(req, conn)

    def _keepalive_after(self, conn: Any, keepalive: bool) -> bool:
        """gunicorn skips only 64 kB of a refused body, and then drops a connection that it promised to keep."""
        return keepalive and conn.parser.finish_body(deadline=time.monotonic() + 5, max_bytes=_MOST_SKIPPED_BYTES)

    def murder_pending(self) -> None:
        """Stop listening to requests that are overdue. One that has arrived whole is still answered."""
        if not self.alive:  # A browser's spare connections, which never sent anything, must not delay a stop.
            for conn in self.pending_conns:
                conn.timeout = 0
        super().murder_pending()
        now = time.monotonic()
        for conn, deadline in self._deadlines.copy().items():
            if deadline < now or not (self.alive or conn.initialized):
                self._deadlines.pop(conn, None)
                with suppress(OSError):
                    conn.sock.shutdown(socket.SHUT_RD)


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
    """Serve until SIGTERM, which lets requests in flight finish. The app must hold no open connection yet."""
    options: dict[str, object] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        # Threads start on demand. With one for each connection, none waits behind a slow one.
        "threads": CONNECTIONS_PER_WORKER,
        "worker_connections": 2 * CONNECTIONS_PER_WORKER,
        "keepalive": 75,
        "timeout": 120,
        "graceful_timeout": 20,
        "limit_request_line": 8190,
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": _Logger,
        "loglevel": "warning",
        "post_worker_init": lambda _worker: on_worker_start(),
        "worker_exit": lambda _arbiter, _worker: on_worker_exit(),
    }
    _Gunicorn(app, options).run()
