"""The member's own account."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...ledger.commands.set_password import change_password
from ...ledger.errors import Refusal
from ..language import gettext
from ..visit import begin_login, member, refused
from .entry import confirmed_password

blueprint = Blueprint("account", __name__, url_prefix="/account")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("account.html")
    me, current = member(), request.form.get("current", "")
    try:
        token = change_password(me.service.ledger, me.account, current, confirmed_password(), request.remote_addr or "")
    except Refusal as refusal:
        return refused("account.html", refusal)
    begin_login(token)
    flash(gettext("Your password is changed, and your other logins have ended."))
    return redirect(url_for(".index"))


@blueprint.post("/seen-reset")
def seen_reset() -> ResponseReturnValue:
    """For this login only, so that whoever used the reset link cannot hide the notice from the member."""
    session["seen_reset"] = member().account.reset_at
    return redirect(url_for("pages.library.index"))
