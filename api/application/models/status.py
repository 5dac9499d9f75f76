"""What the model folder holds, for the commands and the operator's page."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from memoledger.projections.search.encoders.manifest import FILES, MANIFEST, Manifest, Stamp, stamp_of
from memoledger.projections.search.encoders.optional_extra import has_runtime

from .published import PUBLISHED, Role

State = Literal["installed", "absent", "damaged"]


@dataclass(frozen=True)
class ModelStatus:
    repository: str
    state: State
    """A model that another version converted differently also counts as damaged."""
    disk_bytes: int
    download_bytes: int


@dataclass(frozen=True)
class FolderStatus:
    folder: Path
    runtime: bool
    embedder: ModelStatus
    reranker: ModelStatus

    @property
    def meaning(self) -> bool:
        return self.runtime and self.embedder.state == "installed"

    @property
    def is_damaged(self) -> bool:
        return "damaged" in (self.embedder.state, self.reranker.state)


def folder_status(folder: Path) -> FolderStatus:
    return FolderStatus(folder, has_runtime(), model_status(folder, "embedder"), model_status(folder, "reranker"))


def model_status(folder: Path, role: Role) -> ModelStatus:
    stamp = stamp_of(folder / role)
    sizes = [size for name, _, size, _ in stamp if name in (MANIFEST, *FILES)]
    state: State = "absent"
    if sizes:
        state = "installed" if _is_whole(folder / role, stamp) else "damaged"
    return ModelStatus(PUBLISHED[role].repository, state, sum(sizes), PUBLISHED[role].size)


@lru_cache(maxsize=4)
def _is_whole(folder: Path, stamp: Stamp) -> bool:
    """The stamp is for the cache, so that a page does not read 400 MB each time."""
    manifest = Manifest.read(folder)
    return manifest is not None and manifest.matches(folder)
