"""Undoing an agent: pick a time, preview, confirm."""

from collections import Counter

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...ledger.commands.undo import Reversal, plan_undo, undo
from ...ledger.errors import Invalid, Stale
from ...ledger.store.connection_table import read_connection
from ..forms import Checkbox, Flag, Form, Number, Time
from ..language import translatable
from ..visit import member, refused
from .history import preview

blueprint = Blueprint("undo", __name__)

_MOST_COMPARED = 50


class Undo(Form):
    since = Time(label=translatable("Since (empty for everything)"))
    revoke = Checkbox()
    preview = Flag()
    previewed_since = Time()
    previewed_seq = Number(default=None)

    @property
    def was_previewed(self) -> bool:
        """Whether the box still holds the time of the preview, which it shows to the second."""
        return self.previewed_seq is not None and (self.since or "")[:19] == (self.previewed_since or "")[:19]


@blueprint.route("/connections/<int:number>/undo", methods=["GET", "POST"])
def index(number: int) -> ResponseReturnValue:
    me = member()
    connection = read_connection(me.service.database, me.account.id, number)
    try:
        form = Undo.read()
    except Invalid as refusal:
        return refused("undo.html", refusal, connection=connection)
    if request.method == "POST" and form.preview:
        return redirect(url_for(".index", number=number, since=form.since, revoke=1 if form.revoke else None))
    if request.method == "POST" and form.was_previewed:
        ledger, since, seq = me.service.ledger, form.previewed_since, form.previewed_seq
        reversals = undo(ledger, me.account.id, me.actor, number, since, revoke=form.revoke, previewed_seq=seq)
        connection = read_connection(me.service.database, me.account.id, number)
        return render_template("undo.html", connection=connection, since=since, done=True, **_described(reversals))
    plan = _described(list(plan_undo(me.log, number, form.since)))
    if request.method == "POST":
        unseen = Stale("This time had not been previewed, so nothing was changed. Check the preview, then confirm.")
        return refused("undo.html", unseen, connection=connection, since=form.since, **plan)
    return render_template("undo.html", connection=connection, since=form.since, **plan)


def _described(reversals: list[Reversal]) -> dict[str, object]:
    changes = [reversal for reversal in reversals if reversal.action != "leave"]
    previews = [preview(one.current.body, one.target.body if one.target else "") for one in changes[:_MOST_COMPARED]]
    return {
        "counts": Counter(reversal.action for reversal in reversals),
        "changes": changes,
        "previews": previews,
        "left": [reversal.current for reversal in reversals if reversal.action == "leave"],
    }
