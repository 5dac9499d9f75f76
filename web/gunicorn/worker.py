"""gunicorn's threaded worker, changed so that slow and idle clients cannot hold up the others.

It relies on that worker's internals, which is why setup.cfg pins gunicorn exactly.
"""

import errno
import selectors
import signal
import socket
import time
from contextlib import suppress
from functools import partial
from typing import Any

from gunicorn import util
from gunicorn.http import message
from gunicorn.workers.gthread import ThreadWorker

from memoledger.api.application.logs import log
from memoledger.ledger.limits import SLOWEST_UPLOAD_BYTES_PER_SECOND

PATIENCE_SECONDS = 15
_LONGEST_UPLOAD_SECONDS = 900
_MOST_SKIPPED_BYTES = 200_000_000
_IDLE_AFTER_SECONDS = 1  # Until then, a silent client is probably about to send.
_SHORTAGE_PAUSE_SECONDS = 0.1
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class Worker(ThreadWorker):  # type: ignore[misc]
    """A request has a thread, but only for so long. An idle connection has none, and gives way to a newcomer."""

    # The signals that gunicorn resets. A closing terminal sends SIGHUP to the workers too, and by default
    # that would kill them in mid-request. They leave it to the master instead.
    SIGNALS = tuple(number for number in ThreadWorker.SIGNALS if number != signal.SIGHUP)

    def init_process(self) -> None:
        self._deadlines: dict[Any, float] = {}
        self._out_of_files = False
        # gunicorn lowers any limit to this ceiling of its own, which is too low for a long query in Chinese.
        message.MAX_REQUEST_LINE = self.cfg.limit_request_line
        super().init_process()

    def accept(self, listener: Any) -> None:
        """Accept a connection, or leave it in the queue while there is no file for it. gunicorn would crash."""
        try:
            super().accept(listener)
        except OSError as error:
            if error.errno not in _SHORTAGES:
                raise
            if not self._out_of_files:
                log.warning("cannot accept connections", cause=error.strerror)
            self._out_of_files = True
            time.sleep(_SHORTAGE_PAUSE_SECONDS)  # The listener is still readable, so the loop would spin.
        else:
            self._out_of_files = False

    def enqueue_req(self, conn: Any) -> None:
        """Give a connection a thread once it has sent something. gunicorn spends a thread and a file on waiting."""
        if conn.initialized or conn.data_ready:
            super().enqueue_req(conn)
            return
        conn.set_timeout()
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(self.on_pending_socket_readable, conn))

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
            with suppress(OSError):
                conn.sock.shutdown(socket.SHUT_RD)
        return keep_open

    def handle_request(self, req: Any, conn: Any) -> object:
        length = getattr(req.body.reader, "length", 0)
        allowance = min(length / SLOWEST_UPLOAD_BYTES_PER_SECOND, _LONGEST_UPLOAD_SECONDS)
        self._deadlines[conn] = time.monotonic() + PATIENCE_SECONDS + allowance
        if self._is_full():
            req.force_close()  # Otherwise clients that are never idle would keep their places for good.
        return super().handle_request(req, conn)

    def _keepalive_after(self, conn: Any, keepalive: bool) -> bool:
        """gunicorn skips only 64 kB of a refused body, and then drops a connection that it promised to keep."""
        return keepalive and conn.parser.finish_body(deadline=time.monotonic() + 5, max_bytes=_MOST_SKIPPED_BYTES)

    def murder_pending(self) -> None:
        """Let go of connections that are overdue or in the way. gunicorn calls this on every turn of its loop."""
        super().murder_pending()
        self._stop_reading_overdue_requests()
        if not self.alive:  # A browser's spare connections, which never sent anything, must not delay a stop.
            for conn in list(self.pending_conns):
                self._close_if_silent(conn)
        elif self._out_of_files or self._is_full():
            self._make_room()

    def _is_full(self) -> bool:
        return bool(self.nr_conns >= self.worker_connections)

    def _stop_reading_overdue_requests(self) -> None:
        """A request that has arrived whole is still answered."""
        now = time.monotonic()
        for conn, deadline in self._deadlines.copy().items():
            if deadline < now:
                self._deadlines.pop(conn, None)
                with suppress(OSError):
                    conn.sock.shutdown(socket.SHUT_RD)

    def _make_room(self) -> None:
        """Close the connection that has been idle longest, or every idle one if files have run out."""
        # Each connection's timeout was set `keepalive` seconds ahead when it fell silent.
        latest_timeout = time.monotonic() - _IDLE_AFTER_SECONDS + self.cfg.keepalive
        idle = [conn for conn in (*self.pending_conns, *self.keepalived_conns) if conn.timeout <= latest_timeout]
        for conn in sorted(idle, key=lambda conn: conn.timeout):
            self._close_if_silent(conn)
            if not (self._out_of_files or self._is_full()):
                return

    def _close_if_silent(self, conn: Any) -> None:
        """Close a waiting connection, unless a request has come since the loop last looked."""
        with suppress(OSError):
            if conn.sock.recv(1, socket.MSG_PEEK):
                return
        waiting = self.keepalived_conns if conn.initialized else self.pending_conns
        waiting.remove(conn)
        self.poller.unregister(conn.sock)
        self.nr_conns -= 1
        conn.close()
