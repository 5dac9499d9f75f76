"""The member's account page: changing the password, and dismissing the notice of a reset or a restore."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from memoledger.ledger.commands.set_password import change_password
from memoledger.ledger.errors import Refusal
from memoledger.web.forms import Verbatim
from memoledger.web.language import gettext
from memoledger.web.visit import begin_login, member, refused

from .entry import NewPassword

blueprint = Blueprint("account", __name__, url_prefix="/account")


class PasswordChange(NewPassword):
    current = Verbatim(default="")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("account.html")
    me = member()
    try:
        form = PasswordChange.read()
        token = change_password(me.service.ledger, me.account, form.current, form.password, request.remote_addr or "")
    except Refusal as refusal:
        return refused("account.html", refusal)
    begin_login(token)
    flash(gettext("Your password is changed, and your other logins have ended."))
    return redirect(url_for(".index"))


@blueprint.post("/seen-reset")
def seen_reset() -> ResponseReturnValue:
    """Dismiss the reset notice for this login only, so that whoever used the link cannot hide it from the member."""
    session["seen_reset"] = member().account.reset_at
    return redirect(url_for("pages.library.index"))


@blueprint.post("/seen-rollback")
def seen_rollback() -> ResponseReturnValue:
    rollback = member().service.ledger.rollback(member().account.log)
    session["seen_rollback"] = rollback and rollback.time
    return redirect(url_for("pages.library.index"))
