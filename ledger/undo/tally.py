"""What became of each change in an attempt to undo it."""

from dataclasses import dataclass, field
from typing import Any

from memoledger.ledger.domain.content import MARKS

from .trail import Run


@dataclass(frozen=True)
class Leftover:
    """Something that a change wrote and that stays, mostly because someone else changed the same line or field."""

    field: str
    before: str
    current: str
    line_number: int | None = None
    """For the body: which line it is after the undo."""

    @property
    def is_text(self) -> bool:
        return self.field not in MARKS

    @property
    def is_first_title(self) -> bool:
        """Whether it is the title of an undone creation, which has no earlier one to go back to."""
        return self.field == "title" and not self.before


@dataclass
class Tally:
    reversed: set[int] = field(default_factory=set)
    """The versions of which something is taken out."""
    cancelled: set[tuple[int, int]] = field(default_factory=set)
    """Versions that left no trace in a line or field, each with the last of them, such as the one that deleted it."""
    leftovers: list[Leftover] = field(default_factory=list)
    spans: set[tuple[int, int | None]] = field(default_factory=set)
    """From which version to before which the memory held what the changes wrote. None means until now."""
    overwritten: set[tuple[int, int]] = field(default_factory=set)
    """Versions that could not be taken out, each with the one that wrote over it."""

    def note(self, run: Run[Any], *, is_reversed: bool, stays: bool = False) -> None:
        if is_reversed:
            self.reversed.update(run.versions)
        elif run.overwritten_in:
            self.overwritten.update((version, run.overwritten_in) for version in run.versions)
        else:
            self.cancelled.update((version, run.versions[0]) for version in run.versions)
        end = None if is_reversed or stays else run.overwritten_in or run.versions[0]
        self.spans.add((run.versions[-1], end))
