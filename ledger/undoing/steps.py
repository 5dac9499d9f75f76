"""Which versions of a body are compared one by one, and which together.

Comparing two long bodies takes longer than saving one. If every version were compared, an agent could put its own undo
out of reach by rewriting a memory again and again.
"""

from collections.abc import Container, Mapping

from ..domain.memory_events import Restored, Reverted, Undone
from ..domain.memory_state import MemoryState
from ..text.alignment import common_ends
from .tally import Tally

Restoring = Restored | Reverted | Undone

_EXACT_CHARS = 100_000
"""Once so much has been compared, saves that one writer made in a row count as one save."""
_CHARS_PER_VERSION = 500


class Steps:
    """A step is one version or several in a row, and goes by the number of its first."""

    def __init__(self, first: int, chosen: Container[int], restoring: Mapping[int, Restoring]) -> None:
        self.current = first
        self._chosen, self._compared = chosen, 0
        self._last: dict[int, int] = {}
        """The last version of each step that has several."""
        # What a restore or an undo went back to must be compared, or its lines would have no author.
        self._first_versions = {*restoring, *(version + 1 for version in restoring)}
        self._last_revisions: set[int] = set()
        for event in restoring.values():
            if isinstance(event, Undone):
                undone = set(event.undoes_versions)
                self._first_versions |= undone ^ {version + 1 for version in undone}
            else:
                self._last_revisions.add(event.from_revision)

    def advance(self, previous: MemoryState, state: MemoryState) -> None:
        """Add the next version to the current step, or begin a step with it."""
        if self._compared <= _EXACT_CHARS:
            unchanged = sum(common_ends(previous.body, state.body))
            self._compared += max(len(previous.body), len(state.body)) - unchanged + _CHARS_PER_VERSION
        if self._compared > _EXACT_CHARS and self._belong_together(previous, state):
            self._last[self.current] = state.version
        else:
            self.current = state.version

    def _belong_together(self, previous: MemoryState, state: MemoryState) -> bool:
        # The version after a chosen one is often the repair, which tells until when agents were given the text.
        is_chosen = [version in self._chosen for version in (previous.version - 1, previous.version, state.version)]
        return (
            (all(is_chosen[1:]) or (not any(is_chosen) and _writer(previous) == _writer(state)))
            and state.version not in self._first_versions
            and previous.revision not in self._last_revisions
        )

    def spread(self, tally: Tally) -> None:
        """Make what a tally says of a step hold for each of its versions."""
        tally.reversed = {version for step in tally.reversed for version in self._versions(step)}
        tally.overwritten = {
            (version, self._last.get(by, by)) for step, by in tally.overwritten for version in self._versions(step)
        }
        tally.spans = {(start, end and self._last.get(end, end)) for start, end in tally.spans}
        tally.spans |= {(first, last) for first, last in self._last.items() if first in self._chosen}

    def _versions(self, step: int) -> range:
        return range(step, self._last.get(step, step) + 1)


def _writer(state: MemoryState) -> tuple[str, str]:
    return state.source_type, state.source_name
