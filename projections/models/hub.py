"""Downloads a model's published files. This is the only code that reaches the network."""

import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ...ledger.errors import Unfinished
from .catalogue import Source, SourceFile


def download(source: Source, file: SourceFile, target: Path, reached: Callable[[int], None]) -> None:
    """Write straight to `target`, so that no copy stays in the user's hub cache."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # Read as the library loads.
    from huggingface_hub import constants, hf_hub_url
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    host = urlsplit(constants.ENDPOINT).netloc.rpartition("@")[2] or "HF_ENDPOINT"
    with _Download(target, file, reached) as output:
        try:
            url = hf_hub_url(source.repository, file.name)
            http_get(url, output, headers=build_hf_headers(), expected_size=file.size)
        except Exception as error:  # The errors of the HTTP client and the hub have no narrower common class.
            if output.failure:
                raise output.failure from None
            raise _explain(error, host, file, output.tell()) from None
    if not file.matches(target):
        raise _wrong_file(file)


class _Download(io.BufferedWriter):
    def __init__(self, path: Path, file: SourceFile, reached: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path, "w"))
        self._file, self._reached = file, reached
        self.failure: Exception | None = None
        """What went wrong here, as opposed to on the network."""

    def write(self, chunk: Any, /) -> int:
        try:
            if self.tell() + len(chunk) > self._file.size:
                raise _wrong_file(self._file)
            written = super().write(chunk)
        except (OSError, Unfinished) as failure:
            self.failure = failure
            raise
        self._reached(self.tell())
        return written


def _wrong_file(file: SourceFile) -> Unfinished:
    return Unfinished(
        "The downloaded %(file)s has the wrong SHA-256, so it was not used. Try again, or check HF_ENDPOINT.",
        file=file.name,
    )


def _explain(error: Exception, host: str, file: SourceFile, received: int) -> Unfinished:
    """The library's own words are kept short, and never quote an address: it may hold a password or a signature."""
    if (response := getattr(error, "response", None)) is not None:
        cause = f"HTTP {response.status_code}"
    elif type(error).__name__ == "OfflineModeIsEnabled":
        cause = "HF_HUB_OFFLINE"
    elif received or type(error).__name__ in ("RemoteProtocolError", "ReadError"):
        return Unfinished("The download of %(file)s from %(host)s was cut short. Try again.", file=file.name, host=host)
    else:
        cause = str(error) if str(error) and "://" not in str(error) else type(error).__name__
    return Unfinished(
        "%(file)s cannot be fetched from %(host)s (%(cause)s). Check the network, name a mirror in HF_ENDPOINT, "
        "or use `memoledger model install --from FOLDER`.",
        file=file.name,
        host=host,
        cause=cause,
    )
