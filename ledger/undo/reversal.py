"""What an undo does to one memory, and what it has to leave."""

from dataclasses import dataclass
from typing import Literal

from memoledger.ledger.domain.connection import Covered
from memoledger.ledger.domain.content import Content
from memoledger.ledger.domain.memory_state import MemoryState, Source
from memoledger.ledger.errors import Refusal, TooLarge

from .fields import UNDOABLE_FIELDS
from .tally import Leftover

Action = Literal["archive", "unarchive", "revert", "leave", "skip"]


@dataclass(frozen=True)
class Reversal:
    action: Action
    """`leave`: nothing can be done, though something of the changes is there. `skip`: they are gone already."""
    current: MemoryState
    target: Content
    """The content afterwards."""
    versions: tuple[int, ...] = ()
    """The chosen ones, from the first that has a part in the result."""
    leftovers: tuple[Leftover, ...] = ()
    revisions: frozenset[int] = frozenset()
    """Those that held what the changes wrote."""
    covered: frozenset[Covered] = frozenset()
    """Changes under another agent's, which no undo has noted yet."""
    earlier: MemoryState | None = None
    """The version before the first one that it takes out."""
    source: Source | None = None
    """Whom agents are told as the result's author."""
    refusal: Refusal | None = None
    """Why the result cannot be worked out, or cannot be saved, such as for its length."""
    is_stale: bool = False
    """The memory has changed since the plan was made or shown."""

    @property
    def changes_memory(self) -> bool:
        return self.action not in ("leave", "skip")

    @property
    def is_incomplete(self) -> bool:
        return self.action == "leave" or bool(self.leftovers)

    @property
    def is_too_large(self) -> bool:
        """Whether the history is past the limit, so that nothing is known of the result."""
        return isinstance(self.refusal, TooLarge)

    @property
    def can_be_merged(self) -> bool:
        """Whether the member can finish it in the editor."""
        is_unsaved = self.refusal is not None and not self.is_too_large
        return is_unsaved or any(leftover.is_text for leftover in self.leftovers)

    @property
    def goes_back_to(self) -> MemoryState | None:
        """The earlier version that the result is the same as, if no later change is kept."""
        is_same = self.earlier and UNDOABLE_FIELDS.isdisjoint(self.target.differences(self.earlier))
        return self.earlier if is_same else None

    @property
    def keeps_title(self) -> bool:
        """Whether a memory outlives the undoing of its creation under its first title, since it must have one."""
        return any(leftover.is_first_title for leftover in self.leftovers)

    @property
    def relinks(self) -> bool:
        """Whether the memory gets a successor back."""
        return self.action == "revert" and self.target.superseded_by not in (None, self.current.superseded_by)

    @property
    def discloses(self) -> bool:
        """Whether text may come back that was not open to the agents who see the memory now."""
        return self.action == "revert" and self.earlier is not None and self.current.would_disclose(self.earlier)

    def stale(self) -> "Reversal":
        return Reversal("leave", self.current, self.current.content, revisions=self.revisions, is_stale=True)
