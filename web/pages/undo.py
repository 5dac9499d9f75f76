"""Undoing an agent: pick a time, preview, confirm."""

from collections import Counter

from flask import Blueprint, render_template, request

from ...ledger.commands.undo import plan_undo, undo
from ...ledger.store.connection_table import read_connection
from ..visit import member, time_value
from .history import preview

blueprint = Blueprint("undo", __name__)

_MOST_COMPARED = 50


@blueprint.route("/connections/<int:number>/undo", methods=["GET", "POST"])
def index(number: int) -> str:
    me, since, done = member(), time_value("since"), request.method == "POST"
    if done:
        reversals = undo(me.service.ledger, me.account.id, me.actor, number, since, revoke="revoke" in request.form)
    else:
        reversals = list(plan_undo(me.log, number, since))
    changes = [reversal for reversal in reversals if reversal.action != "leave"]
    previews = [preview(one.current.body, one.target.body if one.target else "") for one in changes[:_MOST_COMPARED]]
    return render_template(
        "undo.html",
        connection=read_connection(me.service.database, me.account.id, number),
        since=since,
        done=done,
        counts=Counter(reversal.action for reversal in reversals),
        changes=changes,
        previews=previews,
        left=[reversal.current for reversal in reversals if reversal.action == "leave"],
    )
