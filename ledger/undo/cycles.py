"""Keeping an undo from closing a cycle of successors, in which every memory would be retired."""

from dataclasses import replace

from memoledger.ledger.store.log import Log

from .reversal import Reversal
from .tally import Leftover


def without_cycles(log: Log, reversals: list[Reversal]) -> list[Reversal]:
    """A memory keeps its present marks if its former successor has since been superseded by it."""
    links = {one.current.id: one.target.superseded_by for one in reversals if one.action == "revert"}
    checked = []
    for reversal in reversals:
        current = reversal.current
        if reversal.relinks and _leads_back(log, links, current.id):
            links[current.id] = current.superseded_by
            checked.append(_with_present_marks(reversal))
        else:
            checked.append(reversal)
    return checked


def _with_present_marks(reversal: Reversal) -> Reversal:
    target = reversal.target.with_marks_of(reversal.current)
    return replace(
        reversal,
        action="revert" if target.differences(reversal.current) else "leave",
        target=target,
        leftovers=(*reversal.leftovers, Leftover("retired_at", "", "")),
    )


def _leads_back(log: Log, links: dict[int, int | None], start: int) -> bool:
    """Follow the successors from a memory, by the planned `links` where there are any."""
    seen, number = set(), links[start]
    while number and number not in seen:
        seen.add(number)
        if number in links:
            number = links[number]
        else:
            memory = log.aggregates.find_memory(number)
            number = memory.state.superseded_by if memory else None
    return start in seen
