"""Which revision last wrote each line."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from ...ledger.domain.memory_state import MemoryState
from ...ledger.text.alignment import common_ends, hunks, with_line_feeds

PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Run:
    """Neighbouring lines of one origin."""

    origin: MemoryState
    or_earlier: bool
    first_number: int
    lines: list[str]


def blame(
    newest: MemoryState,
    older: Iterable[MemoryState],
    restorations: Mapping[int, int],
    patience: float = PATIENCE_SECONDS,
) -> list[Run]:
    """`older` runs backwards in time. If that takes too long, the lines that are left say "or earlier".

    `restorations` has the revision that each restoring version brought back. Such a version wrote nothing, so the
    search goes on from that revision.
    """
    deadline = time.monotonic() + patience
    text = with_line_feeds(newest.body)
    lines = text.split("\n")
    origins: dict[int, tuple[MemoryState, bool]] = {}
    # For each line of the version in hand: which line of the newest version it lives on as.
    survivors: list[int | None] = list(range(len(lines)))
    in_hand, gave_up = newest, False
    for previous in older:
        gave_up = time.monotonic() > deadline
        if gave_up or len(origins) == len(lines):
            break
        restored = restorations.get(in_hand.version)
        # The bodies are compared too, because all edits of a private note are revision 0.
        if restored is not None and (previous.revision, previous.body) != (restored, in_hand.body):
            continue
        previous_text = with_line_feeds(previous.body)
        origin = (replace(in_hand, body=""), False)
        for written in _step_back(survivors, previous_text, text):
            origins[written] = origin
        in_hand, text = previous, previous_text
    oldest = (in_hand, gave_up)
    runs = []
    for (state, or_earlier), group in groupby(range(len(lines)), key=lambda index: origins.get(index, oldest)):
        indices = list(group)
        runs.append(Run(state, or_earlier, indices[0] + 1, [lines[index] for index in indices]))
    return runs


def _step_back(survivors: list[int | None], old: str, new: str) -> list[int]:
    """Make `survivors` describe `old` instead of `new`, and return those that `new` wrote."""
    head, tail = common_ends(old, new)
    start = old.rfind("\n", 0, head) + 1
    line_end = old.find("\n", len(old) - tail)
    kept = len(old) - line_end if line_end >= 0 else 0
    offset = old.count("\n", 0, start)
    old_lines, new_lines = (text[start : len(text) - kept].split("\n") for text in (old, new))
    written = []
    for hunk in reversed(hunks(old_lines, new_lines)):
        span = slice(offset + hunk.new_start, offset + hunk.new_end)
        written += [index for index in survivors[span] if index is not None]
        survivors[span] = [None] * (hunk.end - hunk.start)
    return written
