"""版本记录: one memory's past."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ...ledger.domain.memory_state import MemoryState
from ...ledger.errors import NotFound
from ...ledger.limits import LARGEST_INTEGER
from ...projections.history import Step
from ..language import gettext
from ..text.alignment import common_ends
from ..text.blame import blame
from ..text.diff import Block, compare
from ..visit import Member, member, number_value, text_value
from .memory import act

blueprint = Blueprint("history", __name__, url_prefix="/memories/<int:number>")

PAGE_SIZE = 20
_PREVIEW_CHARS, _PREVIEW_LINES = 6_000, 24


@dataclass(frozen=True)
class Card:
    step: Step
    before: MemoryState | None
    after: MemoryState
    blocks: list[Block] | None


def preview(old: str, new: str) -> list[Block] | None:
    """A short comparison; none, if the change is too large to take in at a glance."""
    if old == new:
        return []
    shared = sum(common_ends(old, new))
    if max(len(old), len(new)) - shared > _PREVIEW_CHARS and old.count("\n") < _PREVIEW_LINES:
        return None
    if len(set(old.split("\n")) ^ set(new.split("\n"))) > _PREVIEW_LINES:
        return None
    blocks = compare(old, new, context=1)
    changed = sum(len(block.old) + len(block.new) for block in blocks if block.kind == "changed")
    return blocks if changed <= _PREVIEW_LINES else None


@blueprint.get("/history")
def timeline(number: int) -> str:
    me = member()
    memory = me.memory(number)
    below = min(number_value("below", LARGEST_INTEGER), memory.version + 1)
    states = {state.version: state for state in me.log.versions(number, below=below, limit=PAGE_SIZE + 1)}
    cards = []
    for step in me.service.history(me.account).timeline(number, below=below, limit=PAGE_SIZE):
        before, after = states.get(step.version - 1), states[step.version]
        cards.append(Card(step, before, after, preview(before.body if before else "", after.body)))
    return render_template("history.html", memory=memory, cards=cards)


@blueprint.get("/compare")
def comparison(number: int) -> str:
    """Two revisions, or with `step` one event and the one before it."""
    me = member()
    memory = me.memory(number)
    if step := number_value("step", 0):
        old, new = me.log.version(number, max(step - 1, 1)), me.log.version(number, step)
    else:
        old, new = (_revision(me, number, number_value(name, memory.revision)) for name in ("from", "to"))
    blocks = compare(old.body, new.body, context=None if text_value("whole") else 3)
    return render_template("compare.html", memory=memory, old=old, new=new, blocks=blocks)


@blueprint.get("/versions/<int:version>")
def version(number: int, version: int) -> str:
    me = member()
    return render_template("version.html", memory=me.memory(number), shown=me.log.version(number, version))


@blueprint.post("/restore")
def restore(number: int) -> ResponseReturnValue:
    def command() -> str:
        restored = member().memories.restore(number, number_value("version"), number_value("earlier"))
        message = gettext("Restored as v%(revision)d. Scope and agent access are unchanged.")
        return message % {"revision": restored.revision}

    return act(number, command)


@blueprint.get("/lines")
def lines(number: int) -> str:
    me = member()
    memory = me.memory(number)
    return render_template("lines.html", memory=memory, runs=blame(memory, _older(me, memory)))


def _older(me: Member, memory: MemoryState) -> Iterator[MemoryState]:
    below = memory.version
    while below > 1:
        batch = me.log.versions(memory.id, below=below, limit=50)
        yield from batch
        below = batch[-1].version


def _revision(me: Member, number: int, revision: int) -> MemoryState:
    version = me.service.history(me.account).version_of_revision(number, revision)
    if version is None:
        raise NotFound("Memory #%(number)d has no such version.", number=number)
    return me.log.version(number, version)
