"""Reading and replacing a client's file, with its encoding, line ends, mode and links kept."""

import codecs
import os
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from memoledger.mcp.client.bridge.atomic import atomic_write

from . import jsonc, toml
from .syntax import Syntax, Unusable


@dataclass(frozen=True)
class ConfigFile:
    """A file as it was when it was read."""

    path: Path
    content: bytes | None
    """None if it does not exist."""

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                raise Unusable("it is not an ordinary file")
            return cls(path, path.read_bytes())
        except FileNotFoundError:
            return cls(path, None)
        except OSError as error:
            raise Unusable(f"it cannot be read ({error.strerror})") from None

    @property
    def syntax(self) -> Syntax:
        return toml if self.path.suffix == ".toml" else jsonc

    @property
    def target(self) -> Path:
        """Where any symbolic links lead."""
        return Path(os.path.realpath(self.path))

    @property
    def mode(self) -> int:
        return 0o600 if self.content is None else stat.S_IMODE(self.path.stat().st_mode)

    @property
    def text(self) -> str:
        """The text without a byte order mark, and with plain line ends unless it has both kinds."""
        try:
            return (self.content or b"").decode("utf-8-sig").replace(self._line_end, "\n")
        except UnicodeDecodeError:
            raise Unusable("it is not in UTF-8") from None

    def require_writable(self) -> None:
        folder = next(parent for parent in self.target.parents if parent.exists())
        is_protected = self.content is not None and not (self.mode & stat.S_IWUSR and os.access(self.path, os.W_OK))
        if is_protected or not os.access(folder, os.W_OK):
            raise Unusable("it or its folder is read-only")

    def replace(self, text: str | None) -> None:
        """Write the text in one step, or for None delete the file."""
        try:
            if text is None:
                self._require_unchanged()
                self.target.unlink(missing_ok=True)
            else:
                mark = codecs.BOM_UTF8 if (self.content or b"").startswith(codecs.BOM_UTF8) else b""
                self._write(mark + text.replace("\n", self._line_end).encode())
        except OSError as error:
            raise Unusable(f"it cannot be written ({error.strerror})") from None

    @property
    def _line_end(self) -> str:
        content = self.content or b""
        return "\r\n" if 0 < content.count(b"\r\n") == content.count(b"\n") else "\n"

    def _write(self, content: bytes) -> None:
        target = self.target
        target.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(target, self._require_unchanged) as file:
            file.write(content)
            with suppress(FileNotFoundError, PermissionError):
                os.fchown(file.fileno(), target.stat().st_uid, target.stat().st_gid)
            os.fchmod(file.fileno(), self.mode)

    def _require_unchanged(self) -> None:
        """A running client may have saved its own settings since."""
        if self.read(self.path) != self:
            raise Unusable("another program has just changed it")
