"""Undoing an agent: pick a time, preview, confirm."""

from collections import Counter

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...ledger.commands.undo import plan_undo, undo
from ...ledger.errors import Invalid
from ...ledger.store.connection_table import read_connection
from ..forms import Checkbox, Form, Time
from ..language import translatable
from ..visit import member, refused
from .history import preview

blueprint = Blueprint("undo", __name__)

_MOST_COMPARED = 50


class Undo(Form):
    since = Time(label=translatable("Since (empty for everything)"))
    revoke = Checkbox()


@blueprint.route("/connections/<int:number>/undo", methods=["GET", "POST"])
def index(number: int) -> ResponseReturnValue:
    me, done = member(), request.method == "POST"
    connection = read_connection(me.service.database, me.account.id, number)
    try:
        form = Undo.read(request.values)  # A time in the address also limits a confirmation.
    except Invalid as refusal:
        return refused("undo.html", refusal, connection=connection)
    since = form.since
    if done:
        reversals = undo(me.service.ledger, me.account.id, me.actor, number, since, revoke=form.revoke)
        connection = read_connection(me.service.database, me.account.id, number)
    else:
        reversals = list(plan_undo(me.log, number, since))
    changes = [reversal for reversal in reversals if reversal.action != "leave"]
    previews = [preview(one.current.body, one.target.body if one.target else "") for one in changes[:_MOST_COMPARED]]
    return render_template(
        "undo.html",
        connection=connection,
        since=since,
        done=done,
        counts=Counter(reversal.action for reversal in reversals),
        changes=changes,
        previews=previews,
        left=[reversal.current for reversal in reversals if reversal.action == "leave"],
    )
