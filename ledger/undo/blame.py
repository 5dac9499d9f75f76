"""Which version last wrote each line of a memory, as an undo sees it."""

import time
from dataclasses import dataclass, replace
from itertools import groupby

from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.store.log import Log

from .body import take_in_undo
from .versions import read_restoring, read_states, taken_back_by
from .weave import Weave

PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Passage:
    """Neighbouring lines that one version wrote."""

    origin: MemoryState
    or_earlier: bool
    first_number: int
    lines: list[str]


def blame(log: Log, current: MemoryState) -> list[Passage]:
    """Replay the versions. If that takes too long, the lines that the rest changed are `current`'s "or earlier"."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    restoring = {event.originator_version: event for event in read_restoring(log, current.id, after=0)}
    weave, gave_up = Weave(""), False
    origins: dict[int, MemoryState] = {current.version: current}
    revisions: dict[int, int] = {}
    for state in read_states(log, current, start=1):
        if gave_up := time.monotonic() > deadline:
            weave.advance(current.version, current.body, restores=False)
            break
        origins[state.version], revisions[state.version] = replace(state, body=""), state.revision
        if event := restoring.get(state.version):
            take_in_undo(weave, state.version, state.body, taken_back_by(event, revisions))
        else:
            weave.advance(state.version, state.body, restores=False)
    passages, number = [], 1
    for version, lines in groupby(weave.lines, key=lambda line: line.text.version):
        texts = [line.text.value or "" for line in lines]
        passages.append(Passage(origins[version], gave_up and version == current.version, number, texts))
        number += len(texts)
    return passages
