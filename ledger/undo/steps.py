"""The steps in which a body is compared: its versions one by one, or several together.

Comparing two long bodies takes longer than saving one. If every version were compared, an agent could put its own undo
out of reach by rewriting a memory again and again. Steps are measured as they are collected, so that a history which is
too large is refused before the costly work begins.
"""

from collections.abc import Collection, Iterator, Mapping

from memoledger.ledger.domain.memory_events import Restored, Reverted, Undone
from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.domain.splices import Splice, apply_splices
from memoledger.ledger.errors import TooLarge
from memoledger.ledger.limits import UNDO_CHARS, UNDO_LINES
from memoledger.ledger.text.alignment import common_ends, differing_lines, hunks

from .tally import Tally

Restoring = Restored | Reverted | Undone

_EXACT_CHARS = 100_000
"""Once so much has been compared, saves that one writer made in a row count as one save."""
_CHARS_PER_VERSION = 500


class Steps:
    """A step is one version or several in a row, and goes by the number of its first."""

    def __init__(self, body: str, first: int, chosen: Collection[int], restoring: Mapping[int, Restoring]) -> None:
        """`body` is the text before the first step."""
        self._first_body = self._body = body
        self._current, self._chosen, self._first_chosen = first, chosen, min(chosen)
        self._changes: dict[int, Splice] = {}
        self._compared = self._lines = self._chars = 0
        self._last: dict[int, int] = {}
        """The last version of each step that has several."""
        # What a restore or an undo went back to must be compared, or its lines would have no author.
        self._first_versions = {self._first_chosen, *restoring, *(version + 1 for version in restoring)}
        self._last_revisions: set[int] = set()
        for event in restoring.values():
            if isinstance(event, Undone):
                undone = set(event.undoes_versions)
                self._first_versions |= undone ^ {version + 1 for version in undone}
            else:
                self._last_revisions.add(event.from_revision)

    def advance(self, previous: MemoryState, state: MemoryState) -> None:
        """Add the next version to the current step, or begin a step with it."""
        if state.version >= self._first_chosen and self._compared <= _EXACT_CHARS:
            unchanged = sum(common_ends(previous.body, state.body))
            self._compared += max(len(previous.body), len(state.body)) - unchanged + _CHARS_PER_VERSION
        if self._belong_together(previous, state):
            self._last[self._current] = state.version
        else:
            self.end_step(previous.body)
            self._current = state.version

    def end_step(self, body: str) -> None:
        """Keep the lines from the first to the last that the current step changed."""
        start, old, new = differing_lines(self._body, body)
        self._changes[self._current], self._body = Splice(start, start + len(old), new), body
        self._chars += max(len(old), len(new))
        changed = hunks(old.split("\n"), new.split("\n"))
        self._lines += sum(max(hunk.end - hunk.start, hunk.new_end - hunk.new_start) for hunk in changed)
        if self._lines > UNDO_LINES or self._chars > UNDO_CHARS:
            raise TooLarge(
                "This memory has changed too much since: an undo follows at most %(lines)d changed lines, in passages "
                "of %(chars)d characters in all. Undo from a later time, or restore a version from its history.",
                lines=UNDO_LINES,
                chars=UNDO_CHARS,
            )

    def bodies(self) -> Iterator[tuple[int, str]]:
        """Each step, with the body after it."""
        body = self._first_body
        for step, change in self._changes.items():
            body = apply_splices(body, [change])
            yield step, body

    def _belong_together(self, previous: MemoryState, state: MemoryState) -> bool:
        if state.version in self._first_versions or previous.revision in self._last_revisions:
            return False
        if state.version < self._first_chosen:  # Who wrote these makes no difference.
            return True
        # The version after a chosen one is often the repair, which tells until when agents were given the text.
        is_chosen = [version in self._chosen for version in (previous.version - 1, previous.version, state.version)]
        is_one_writer = all(is_chosen[1:]) or (not any(is_chosen) and previous.source == state.source)
        return is_one_writer and self._compared > _EXACT_CHARS

    def spread(self, tally: Tally) -> None:
        """Make what a tally says of a step hold for each of its versions."""
        tally.reversed = {version for step in tally.reversed for version in self._versions(step)}
        # What an overwritten version cancelled would come back if that version were taken out alone.
        buried = {step for step, _ in tally.overwritten}
        for step, by in sorted(tally.cancelled, reverse=True):
            if by in buried and step != by:
                tally.overwritten.add((step, by))
                buried.add(step)
        tally.overwritten = {
            (version, self._last.get(by, by)) for step, by in tally.overwritten for version in self._versions(step)
        }
        tally.spans = {(start, end and self._last.get(end, end)) for start, end in tally.spans}
        tally.spans |= {(first, last) for first, last in self._last.items() if first in self._chosen}

    def _versions(self, step: int) -> range:
        return range(step, self._last.get(step, step) + 1)
