"""What the member asks of an import, and what it will do with each entry."""

from collections.abc import Container
from dataclasses import dataclass, field

from memoledger.ledger.domain.claim import Claim
from memoledger.ledger.domain.content import check_key
from memoledger.ledger.errors import Invalid

from .changes import Change
from .entries import ImportEntry, Remark

Creation = tuple[ImportEntry, Claim]
"""A memory to create, with the claim on its key as the plan saw it."""


@dataclass(frozen=True)
class Options:
    project_key: str | None = None
    """Where other tools' entries go. Without one they become private notes."""
    agent_access: bool = False
    keep_both: bool = False
    """Bring in a changed entry beside the memory that it differs from."""
    skip_refused: bool = False
    update: bool = False
    """Revise a memory from its changed entry, unless someone has edited it."""
    move: bool = False
    """Move a memory that was imported into another place or under another path, instead of skipping its entry."""
    copy: bool = False
    """Import such an entry a second time."""
    previewed_at: int | None = None
    """The log's position at the preview that the member has confirmed."""
    split_headings: bool = False
    bring_back: Container[int] = ()
    """The erased memories whose entries are to be imported all the same."""

    def check(self) -> None:
        if self.update and self.keep_both:
            raise Invalid("Choose to update or to keep both, not both at once.")
        if self.move and self.copy:
            raise Invalid("Choose to move or to copy, not both.")
        if self.project_key is not None:
            check_key("project_key", self.project_key)
        elif self.agent_access:
            raise Invalid("Agent access needs a project: private notes are never open to agents.", field="project_key")


@dataclass
class ImportPlan:
    position: int
    """Where the log stood when the member decided. What was imported or erased since is not overruled."""
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    creations: list[Creation] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    elsewhere: list[Remark] = field(default_factory=list)
    """The skipped entries whose memories are in another place or under another path."""
    offers: list[Change] = field(default_factory=list)
    """What choosing to move would do with them."""
    differing: list[Remark] = field(default_factory=list)
    """The skipped entries that choosing to update or to keep both would bring in."""
    erased: list[tuple[int, ImportEntry]] = field(default_factory=list)
    """The entries that stay out because of an erasure, each with the erased memory's id."""

    @property
    def updates(self) -> list[Change]:
        return [change for change in self.changes if change.updates]

    @property
    def moves(self) -> list[Change]:
        return [change for change in self.changes if change.moves]
