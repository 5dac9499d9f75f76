"""Keeping which memory of an export is newest.

The hand-over, search and the library go by the order of changes in the log, so an export is written oldest first.
They all list retired memories apart, which leaves those free to come last, when their successors exist.
"""

from .entries import ImportEntry, Recency

_UNDATED = Recency("", 0)


def turn(entry: ImportEntry) -> tuple[bool, Recency]:
    """The key to sort by. Other tools' entries are all alike in it, and so keep their order."""
    return entry.content.retired_at is not None, entry.recency or _UNDATED


def out_of_turn(created: list[tuple[ImportEntry, int]]) -> list[int]:
    """The retired memories that must change once more, in this order, since a chain is created from its newest end."""
    wanted = [number for _, number in sorted(created, key=lambda pair: turn(pair[0]))]
    # Ids grow in the order of creation.
    first = next((index for index in range(1, len(wanted)) if wanted[index] < wanted[index - 1]), len(wanted))
    return wanted[first:]
