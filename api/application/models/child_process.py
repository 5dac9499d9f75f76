"""Runs the two heavy steps of an install, downloading and converting, each as a command of its own.

Their libraries and the 600 MB that converting takes would otherwise stay in the server's worker that ran the install.
A step that fails prints its cause, and exits with a status other than 0.
"""

import errno
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from .published import Role

DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
_WATCH_SECONDS, _LONGEST_CAUSE = 0.2, 200


class StepFailed(Exception):
    """Its text is a short cause, which is safe to show."""


def run_step(staging: Path, lock: int, *arguments: str | Path, watch: Callable[[], None] = lambda: None) -> None:
    """Run `download` or `convert`, and call `watch` meanwhile, which may raise to end it.

    The child shares the lock, so that no later install starts while it can still write.
    """
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, staging, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=[lock],
    ) as child:
        try:
            while child.returncode is None:
                watch()
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_WATCH_SECONDS)
        finally:
            child.kill()
        cause = child.communicate()[0].decode(errors="replace").strip()
    if child.returncode in DISK_FULL:
        raise OSError(child.returncode, cause)
    if child.returncode:
        raise StepFailed(cause or f"exit status {child.returncode}")


def _download(folder: str, repository: str, revision: str, *names: str) -> None:
    """This is the only code that reaches the network. It neither reads nor fills the user's hub cache."""
    # The library reads these as it loads. Its Xet client would keep files of its own in the user's home.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import hf_hub_download

    for name in names:
        hf_hub_download(repository, name, revision=revision, local_dir=folder, force_download=True)


def _convert(role: str, identity: str, *paths: str) -> None:
    from .conversion import convert

    convert(cast(Role, role), identity, *map(Path, paths))


def _cause(error: BaseException) -> str:
    """Describe an error without quoting an address, which may hold a password or a signature."""
    if (response := getattr(error, "response", None)) is not None:
        return f"HTTP {response.status_code}"
    if type(error).__name__ == "OfflineModeIsEnabled":
        return "HF_HUB_OFFLINE"
    if error.__cause__:
        return _cause(error.__cause__)
    text = str(error).partition("\n")[0]
    return text[:_LONGEST_CAUSE] if text and "://" not in text else type(error).__name__


def _end_with_parent(staging: str) -> None:
    """The pipe closes when the parent dies, however it dies."""
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(staging, ignore_errors=True)
    os._exit(1)


def _main(staging: str, step: str, *arguments: str) -> None:
    threading.Thread(target=_end_with_parent, args=[staging], daemon=True).start()
    try:
        (_download if step == "download" else _convert)(*arguments)
    except Exception as error:  # The libraries' errors have no narrower common class.
        print(_cause(error))
        sys.exit(error.errno if isinstance(error, OSError) and error.errno in DISK_FULL else 1)


if __name__ == "__main__":
    _main(*sys.argv[1:])
