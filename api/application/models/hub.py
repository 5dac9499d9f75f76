"""Downloads a model's published files from the Hugging Face hub, and checks their hashes."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from memoledger.ledger.errors import Unfinished

from .child_process import StepFailed, run_step
from .published import PublishedModel

_BOOKKEEPING_BYTES = 10_000
"""The hub's library keeps a few small files beside those that it downloads."""


def download(model: PublishedModel, folder: Path, lock: int, received: Callable[[int], None]) -> list[Path]:
    """Download the files into a new folder within the staging folder, and report how many bytes have come."""

    def watch() -> None:
        with suppress(FileNotFoundError):  # A file is renamed when it is whole.
            size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
            if size > model.size + _BOOKKEEPING_BYTES:  # A broken mirror must not fill the disk.
                raise _wrong_download(model.repository)
            received(min(size, model.size))

    names = [file.name for file in model.files]
    try:
        run_step(folder.parent, lock, "download", folder, model.repository, model.revision, *names, watch=watch)
    except StepFailed as failure:
        raise Unfinished(
            "%(file)s cannot be fetched from %(host)s (%(cause)s). Check the network, name a mirror in HF_ENDPOINT, "
            "or use `memoledger model install --from FOLDER`.",
            file=model.repository,
            host=_hub_host(),
            cause=str(failure),
        ) from None
    for file in model.files:
        if not file.matches(folder / file.name):
            raise _wrong_download(file.name)
    return [folder / name for name in names]


def _hub_host() -> str:
    """Without the name and password that a mirror's address may hold."""
    with suppress(ValueError):
        if host := urlsplit(os.environ.get("HF_ENDPOINT", "https://huggingface.co")).netloc.rpartition("@")[2]:
            return host
    return "HF_ENDPOINT"


def _wrong_download(name: str) -> Unfinished:
    return Unfinished(
        "The downloaded %(file)s has the wrong SHA-256, so it was not used. Try again, or check HF_ENDPOINT.", file=name
    )
