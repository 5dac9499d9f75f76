"""Finds a model's published files in a folder that the operator names."""

from pathlib import Path

from ...ledger.errors import Unfinished
from .catalogue import Source, SourceFile


def find_file(source: Source, file: SourceFile, folder: Path) -> Path:
    """The first file of that name with the right hash, since both models' files have the same names."""
    found = [place / file.name for place in _places(source, folder) if (place / file.name).is_file()]
    for path in found:
        if file.matches(path):
            return path
    if found:
        raise Unfinished(
            "%(path)s is not the file of %(repository)s: it has the wrong SHA-256. It should be %(hash)s.",
            path=str(found[0]),
            repository=source.repository,
            hash=file.sha256,
        )
    raise Unfinished(
        "%(folder)s has no %(file)s of %(repository)s. Put it there, or in a subfolder named like the repository.",
        folder=str(folder),
        file=file.name,
        repository=source.repository,
    )


def _places(source: Source, folder: Path) -> list[Path]:
    owner, name = source.repository.split("/")
    subfolders = [source.repository, name, f"{owner}--{name}", f"{owner}_{name}", source.role]
    caches = [f"models--{owner}--{name}/snapshots/*", f"hub/models--{owner}--{name}/snapshots/*", "snapshots/*"]
    snapshots = [snapshot for pattern in caches for snapshot in sorted(folder.glob(pattern))]
    return [*(folder / subfolder for subfolder in subfolders), *snapshots, folder]
