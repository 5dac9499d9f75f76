"""An installed model: a folder of three files, and a manifest that says what they should be."""

import json
import os
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

MANIFEST, GRAPH, WORDS, TOKENIZER = "manifest.json", "encoder.onnx", "words.float16", "tokenizer.model"
FILES = (GRAPH, WORDS, TOKENIZER)

Stamp = frozenset[tuple[str, int, int, int]]
"""Each file's name, inode, size and time of change."""

CONVERSION = 1
"""Raise this when a change to the conversion or to inference would change a vector."""


@dataclass(frozen=True)
class Manifest:
    identity: str
    conversion: int
    dimensions: int
    sizes: dict[str, int]
    checksums: dict[str, int]

    @classmethod
    def describe(cls, folder: Path, identity: str, dimensions: int) -> Self:
        sizes = {name: (folder / name).stat().st_size for name in FILES}
        return cls(identity, CONVERSION, dimensions, sizes, {name: _checksum(folder / name) for name in FILES})

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        """None unless the folder holds a model of this conversion, with files of the right sizes."""
        try:
            fields = json.loads((folder / MANIFEST).read_bytes())
            manifest = cls(**fields["model"])
            sizes = {name: (folder / name).stat().st_size for name in FILES}
            whole = fields["checksum"] == manifest._own_checksum() and sizes == manifest.sizes
        except (OSError, ValueError, TypeError, KeyError):
            return None
        return manifest if whole and manifest.conversion == CONVERSION else None

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps({"model": asdict(self), "checksum": self._own_checksum()}, indent=2))

    def matches(self, folder: Path) -> bool:
        """Read every file. Damaged weights would still run, and their vectors would be stored."""
        try:
            return self.checksums == {name: _checksum(folder / name) for name in FILES}
        except OSError:
            return False

    def _own_checksum(self) -> int:
        return zlib.crc32(json.dumps(asdict(self), sort_keys=True).encode())


def stamp_of(folder: Path) -> Stamp:
    """Covers every file, so that a folder which is being copied in is looked at again once it is whole."""
    try:
        with os.scandir(folder) as entries:
            stats = {entry.name: entry.stat() for entry in entries}
    except OSError:
        return frozenset()
    return frozenset((name, stat.st_ino, stat.st_size, stat.st_ctime_ns) for name, stat in stats.items())


def _checksum(path: Path) -> int:
    """A CRC, because each worker checks 200 MB as it loads a model, and only accidents need finding."""
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(2**16):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
