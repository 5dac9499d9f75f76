"""Finds a model's published files in a folder that the operator names."""

from pathlib import Path

from memoledger.ledger.errors import Unfinished

from .published import PublishedFile, PublishedModel


def find_file(model: PublishedModel, file: PublishedFile, folder: Path) -> Path:
    """Return the first file of that name with the right hash, since both models' files have the same names."""
    found = [place / file.name for place in _places(model, folder) if (place / file.name).is_file()]
    for path in found:
        if file.matches(path):
            return path
    if found:
        raise Unfinished(
            "%(path)s is not the file of %(repository)s: it has the wrong SHA-256. It should be %(hash)s.",
            path=str(found[0]),
            repository=model.repository,
            hash=file.sha256,
        )
    raise Unfinished(
        "%(folder)s has no %(file)s of %(repository)s. Put it there, or in a subfolder named like the repository.",
        folder=str(folder),
        file=file.name,
        repository=model.repository,
    )


def _places(model: PublishedModel, folder: Path) -> list[Path]:
    owner, name = model.repository.split("/")
    subfolders = [model.repository, name, f"{owner}--{name}", f"{owner}_{name}", model.role]
    caches = [f"models--{owner}--{name}/snapshots/*", f"hub/models--{owner}--{name}/snapshots/*", "snapshots/*"]
    snapshots = [snapshot for pattern in caches for snapshot in sorted(folder.glob(pattern))]
    return [*(folder / subfolder for subfolder in subfolders), *snapshots, folder]
