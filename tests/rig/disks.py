"""Real small and read-only disks. Mounting them takes root, or sudo without a password."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from .processes import run_as_root


def small_disk(folder: Path, megabytes: int) -> AbstractContextManager[Path]:
    return _mounted(folder, "-t", "tmpfs", "-o", f"size={megabytes}m,uid={os.getuid()},mode=700", "tmpfs")


def read_only_view(source: Path, folder: Path) -> AbstractContextManager[Path]:
    return _mounted(folder, "--bind", "-o", "ro", str(source))


def fill(folder: Path, leaving: int) -> Path:
    """Take up all but `leaving` bytes of a disk with one file."""
    ballast = folder / "ballast"
    with ballast.open("ab") as file:
        file.write(bytes(shutil.disk_usage(folder).free - leaving))
    return ballast


@contextmanager
def _mounted(folder: Path, *arguments: str) -> Iterator[Path]:
    folder.mkdir(parents=True)
    run_as_root("mount", *arguments, folder)
    try:
        yield folder
    finally:
        run_as_root("umount", "--lazy", folder)
