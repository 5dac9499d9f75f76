"""A memory's history: its timeline, comparisons, old versions, and who wrote each line."""

from dataclasses import dataclass

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from memoledger.ledger.domain.memory_events import Archived, Locked, Unarchived, Unlocked
from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.errors import NotFound
from memoledger.ledger.undo.blame import blame
from memoledger.projections.history import Step
from memoledger.web.forms import Flag, Form, Number, Paging, Text, Versioned
from memoledger.web.language import gettext, translatable
from memoledger.web.text.diff import DiffBlock, compare, fewest_changed_lines, size_of_change
from memoledger.web.visit import Member, member

from .memory import act

blueprint = Blueprint("history", __name__, url_prefix="/memories/<int:number>")

PAGE_SIZE = 20
_PREVIEW_CHARS, _PREVIEW_LINES = 6_000, 24
_NEARBY_VERSIONS = 100


class Comparison(Form):
    """Each side is given as a version, or else as a revision. A private note's edits differ only in version."""

    step = Number(default=0)
    old_version = Number(default=None, label=translatable("From version"))
    new_version = Number(default=None, label=translatable("to version"))
    old = Number(default=None, data_key="from", label=translatable("From version"))
    new = Number(default=None, data_key="to", label=translatable("to version"))
    whole = Flag()
    layout = Text(default=None)


class Restoration(Versioned):
    earlier = Number[int]()


@dataclass(frozen=True)
class Card:
    """One event on the timeline, with the memory before and after it."""

    step: Step
    before: MemoryState | None
    after: MemoryState
    blocks: list[DiffBlock] | None


def preview(old: str, new: str) -> list[DiffBlock] | None:
    """A short comparison of two texts, or None if the change is too large for one."""
    if old == new:
        return []
    if fewest_changed_lines(old, new) > _PREVIEW_LINES:
        return None
    lines, characters = size_of_change(old, new)
    return compare(old, new, context=1) if lines <= _PREVIEW_LINES and characters <= _PREVIEW_CHARS else None


@blueprint.get("/history")
def timeline(number: int) -> str:
    me = member()
    memory = me.memory(number)
    below = min(Paging.read().below, memory.version + 1)
    states = {state.version: state for state in me.log.versions(number, below=below, limit=PAGE_SIZE + 1)}
    cards = []
    for step in me.service.history(me.account).timeline(number, below=below, limit=PAGE_SIZE):
        before, after = states.get(step.version - 1), states[step.version]
        cards.append(Card(step, before, after, preview(before.body if before else "", after.body)))
    return render_template("history.html", memory=memory, cards=cards, choices=_choices(me, memory, below), below=below)


@blueprint.get("/compare")
def comparison(number: int) -> str:
    """Compare two versions, or with `step` one event and the one before it."""
    me = member()
    memory = me.memory(number)
    form = Comparison.read()
    if step := form.step:
        old, new = me.log.version(number, max(step - 1, 1)), me.log.version(number, step)
    else:
        old, new = _side(me, memory, form.old_version, form.old), _side(me, memory, form.new_version, form.new)
    blocks = compare(old.body, new.body, context=None if form.whole else 3)
    choices, split = _choices(me, memory, old.version, new.version), form.layout == "split"
    return render_template("compare.html", memory=memory, old=old, new=new, blocks=blocks, choices=choices, split=split)


@blueprint.get("/versions/<int:version>")
def version(number: int, version: int) -> str:
    me = member()
    return render_template("version.html", memory=me.memory(number), shown=me.log.version(number, version))


@blueprint.post("/restore")
def restore(number: int) -> ResponseReturnValue:
    def command() -> str:
        form = Restoration.read()
        restored = member().memories.restore(number, form.version, form.earlier)
        message = gettext("Restored as v%(revision)d. Scope and agent access are unchanged.")
        return message % {"revision": restored.revision}

    return act(number, command)


@blueprint.get("/lines")
def lines(number: int) -> str:
    me = member()
    memory = me.memory(number)
    approvals = me.service.history(me.account).approvals(number)
    return render_template("lines.html", memory=memory, runs=blame(me.log, memory), approvals=approvals)


def _choices(me: Member, memory: MemoryState, *shown: int) -> list[Step]:
    """The versions to offer for comparing, newest first: those near the ones shown, and near either end."""
    history = me.service.history(me.account)
    steps = {
        step.version: step
        for version in {1, memory.version, *shown}
        for step in history.timeline(memory.id, below=version + _NEARBY_VERSIONS, limit=2 * _NEARBY_VERSIONS)
        if step.topic not in (Archived.TOPIC, Unarchived.TOPIC, Locked.TOPIC, Unlocked.TOPIC)
    }
    return [steps[version] for version in sorted(steps, reverse=True)]


def _side(me: Member, memory: MemoryState, version: int | None, revision: int | None) -> MemoryState:
    """The memory at a version, or else at a revision, by default its current one."""
    number, revision = memory.id, memory.revision if revision is None else revision
    if version is None:
        version = me.service.history(me.account).version_of_revision(number, revision)
    if not version:
        raise NotFound("Memory #%(number)d has no such version.", number=number)
    return me.log.version(number, version)
