"""The pages that need no login: signing in and out, one-time links, language and theme."""

import re

from flask import Blueprint, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...ledger.commands.set_password import redeem
from ...ledger.errors import Invalid, NotFound, Refusal
from ...ledger.identity import links, logins
from ...ledger.store.account_table import has_accounts
from ..language import LANGUAGES
from ..visit import begin_login, refused, service

blueprint = Blueprint("entry", __name__)

_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20\x7f\\]*")
_PREFERENCES = {"language": LANGUAGES, "theme": ("light", "dark", "auto")}
_YEAR_SECONDS = 365 * 24 * 3600


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    ledger = service().ledger
    if request.method != "POST":
        if g.account:
            return redirect(_onward())
        return render_template("sign_in.html", unclaimed=not has_accounts(ledger.database))
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        begin_login(logins.sign_in(ledger, name, password, request.remote_addr or ""))
    except Refusal as refusal:
        return refused("sign_in.html", refusal)
    return redirect(_onward())


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    logins.sign_out(service().ledger, session.get("login", ""))
    session.clear()
    return redirect(url_for(".sign_in"))


@blueprint.route("/welcome/<token>", methods=["GET", "POST"])
def welcome(token: str) -> ResponseReturnValue:
    ledger = service().ledger
    account = links.link_account(ledger, token)
    if request.method != "POST":
        return render_template("welcome.html", invited=account)
    try:
        begin_login(redeem(ledger, token, request.form.get("name", "").strip(), confirmed_password()))
    except NotFound:
        raise
    except Refusal as refusal:
        return refused("welcome.html", refusal, invited=account)
    return redirect(url_for("pages.library.index"))


@blueprint.get("/preferences")
def preferences() -> ResponseReturnValue:
    response = redirect(_onward())
    for name, choices in _PREFERENCES.items():
        if request.args.get(name) in choices:
            response.set_cookie(name, request.args[name], max_age=_YEAR_SECONDS, samesite="Lax")
    return response


def confirmed_password() -> str:
    password = request.form.get("password", "")
    if password != request.form.get("again"):
        raise Invalid("The two passwords differ.", field="again")
    return password


def _onward() -> str:
    wanted = request.args.get("next", "")
    return wanted if _OWN_PATH.fullmatch(wanted) else url_for("pages.library.index")
