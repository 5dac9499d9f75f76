"""Installs and removes models. Processes take turns, and a model appears only once it is whole."""

import errno
import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...ledger.errors import Unfinished
from ...ledger.progress import Progress, silent
from .catalogue import SOURCES, Role, Source, megabytes
from .manifest import FILES, MANIFEST
from .runtime import RUNTIME_COMMAND, has_runtime
from .staging import Job, stage
from .status import model_status

_STAGING, _LOCK = ".memoledger-staging", ".memoledger.lock"
# The database is often on the same disk.
_LEFT_FOR_SAVES = 32 * 2**20


def install_models(
    folder: Path, progress: Progress = silent, *, rerank: bool = False, origin: Path | None = None
) -> list[Role]:
    """Install what is absent and mend what is damaged, from `origin` or else the hub. Progress is in megabytes."""
    if not has_runtime():
        raise Unfinished(
            "Search by meaning needs the extra `meaning`. Install it with: %(command)s", command=RUNTIME_COMMAND
        )
    if not _needed(folder, rerank):
        return []
    with _explained(folder), _turn(folder) as lock:
        sources = _needed(folder, rerank)
        if sources:
            _require_room(folder, sources, downloads=origin is None)
            (folder / _STAGING).mkdir()
            job = Job(sources, origin, folder / _STAGING)
            stage(job, lock, lambda done, total: progress(megabytes(done), megabytes(total)))
        for source in sources:
            _publish(folder / _STAGING / source.role, folder / source.role)
    return [source.role for source in sources]


def remove_models(folder: Path) -> list[Role]:
    """Delete only what an install wrote, because the folder may hold other things."""
    if not folder.exists():
        return []
    with _explained(folder), _turn(folder):
        present = [role for role in SOURCES if model_status(folder, role).state != "absent"]
        for role in present:
            for name in (MANIFEST, *FILES):
                (folder / role / name).unlink(missing_ok=True)
            with suppress(OSError):
                (folder / role).rmdir()
    return present


def _needed(folder: Path, rerank: bool) -> list[Source]:
    def is_needed(role: Role) -> bool:
        state = model_status(folder, role).state
        return state == "damaged" or (state == "absent" and (role == "embedder" or rerank))

    return [source for role, source in SOURCES.items() if is_needed(role)]


@contextmanager
def _turn(folder: Path) -> Iterator[int]:
    """Hold the folder's lock, and clear the staging folder: before, of what a killed install left, and after."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(folder / _STAGING, ignore_errors=True)
        try:
            yield lock.fileno()
        finally:
            shutil.rmtree(folder / _STAGING, ignore_errors=True)


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Unfinished(
                "The disk of %(folder)s is full. Free some space, or set MEMOLEDGER_MODEL_DIR.", folder=str(folder)
            ) from None
        raise Unfinished(
            "%(path)s cannot be used: %(cause)s.", path=str(error.filename or folder), cause=error.strerror
        ) from None


def _require_room(folder: Path, sources: list[Source], *, downloads: bool) -> None:
    """A converted model is under half as large as its files, and each download overwrites the one before."""
    sizes = [source.size for source in sources]
    needed = sum(sizes) // 2 + (max(sizes) if downloads else 0) + _LEFT_FOR_SAVES
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise Unfinished(
            "Installing needs %(needed)d MB of disk space in %(folder)s, and %(free)d MB are free. "
            "Free some space, or set MEMOLEDGER_MODEL_DIR.",
            needed=megabytes(needed),
            free=megabytes(free),
            folder=str(folder),
        )


def _publish(staged: Path, target: Path) -> None:
    for name in (*FILES, MANIFEST):
        with (staged / name).open("rb") as file:
            os.fsync(file.fileno())
    if target.exists():  # It is damaged, and is read as such until the last file is right.
        for name in (*FILES, MANIFEST):
            (staged / name).replace(target / name)
    else:
        staged.rename(target)
