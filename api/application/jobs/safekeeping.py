"""The jobs that keep saves safe: the automatic backup, and leaving a database file that was taken away."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from memoledger.api.application.backups.automatic import INTERVAL, AutomaticBackup
from memoledger.api.application.logs import log
from memoledger.api.application.service import Service
from memoledger.ledger.errors import Unfinished
from memoledger.ledger.store.engines.sqlite import Sqlite

from .runner import Job

BACKUP_LOCK = int.from_bytes(b"backup")
_NICENESS = 10
_SETTLING_SECONDS = 10
"""After a start, the first requests have the machine to themselves."""


def backup_job(service: Service, backup: AutomaticBackup, command: Sequence[str]) -> Job:
    """`command` makes the backup. As a process of low priority, it takes no turns with this worker's requests."""
    with suppress(OSError):  # The first backup reports it.
        backup.folder.create()
    started_at, settled_at = service.ledger.now(), time.monotonic() + _SETTLING_SECONDS

    def is_due() -> bool:
        lag = backup.lag()
        is_from_before = lag.backup is None or lag.backup.created_at < started_at
        is_old = lag.is_behind if is_from_before else lag.is_behind_by(INTERVAL)
        return lag.lacks_withdrawal or (is_old and time.monotonic() > settled_at)

    def work() -> None:
        backup.delete_expired()
        if not is_due():
            return
        lock = service.database.task_lock(BACKUP_LOCK)
        try:
            if lock.acquire() and is_due():
                _run(command)
        finally:
            lock.release()

    return Job("backup", work, seconds=2, retry_seconds=60)


class FileWatch:
    """Ends the server once its database file has been moved or deleted. Every request is refused meanwhile."""

    def __init__(self, service: Service, database: Sqlite, master: int) -> None:
        self._backup, self._database, self._master = service.backup, database, master
        self._turn, self._has_left = threading.Lock(), False

    def look(self) -> None:
        with self._turn:
            if self._has_left or self._database.is_in_place():
                return
            self._has_left = True
            log.error("stopping", cause=f"{self._database.path} was moved, deleted or replaced")
            try:
                self._leave()
            finally:
                if os.getppid() == self._master:
                    os.kill(self._master, signal.SIGTERM)

    def _leave(self) -> None:
        """This worker still has the file open, so the saves since the last backup need not go with it.

        A backup folder that has gone too is not made again: whoever deleted it may have meant to.
        """
        self._database.write_back()
        if self._backup and self._backup.folder.path.is_dir():
            replace(self._backup, snapshot=self._database.last_snapshot).make(only_if=lambda lag: lag.is_behind)


def _run(command: Sequence[str]) -> None:
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as child:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, _NICENESS)
        _, said = child.communicate()
    if child.returncode:  # After a crash the last line could quote a memory, so only a refusal's is passed on.
        cause = said.decode(errors="replace").partition("Error: ")[2] if b"Traceback" not in said else ""
        raise Unfinished("%(cause)s", cause=cause.strip() or "Run `memoledger backup` to see why.")
