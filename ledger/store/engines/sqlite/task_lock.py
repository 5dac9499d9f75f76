"""A task's lock as `flock` on an empty file, which the system releases when the process ends."""

import fcntl
import os
import time

from memoledger.ledger.store.engines.database import TaskLock

from .files import DatabaseFile

_TRIES, _PAUSE_SECONDS = 20, 0.005


class FileTaskLock(TaskLock):
    def __init__(self, file: DatabaseFile, number: int) -> None:
        self._file, self._suffix = file, f".task-{number:x}.lock"
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        if self._descriptor is None:
            self._descriptor = self._file.open_lock(self._suffix)
        for _ in range(_TRIES):  # `is_held` takes the lock for an instant.
            if _try_lock(self._descriptor, fcntl.LOCK_EX):
                return True
            time.sleep(_PAUSE_SECONDS)
        return False

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def is_held(self) -> bool:
        try:
            with self._file.path.with_suffix(self._suffix).open("rb") as file:
                return not _try_lock(file.fileno(), fcntl.LOCK_SH)
        except FileNotFoundError:
            return False


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
