"""The operator's pages: managing accounts, and checking or rebuilding the views. They show no memories."""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...api.upkeep import check_installation, rebuild_installation
from ...ledger.commands import administer
from ...ledger.commands.set_password import reset_link
from ...ledger.domain.account import ROLES, TIERS
from ...ledger.errors import Forbidden, Refusal
from ...ledger.store.account_table import AccountRow, list_accounts, read_account
from ...ledger.store.findings import INSTALLATION
from ..forms import Choice, Form, Text, Time, Verbatim
from ..language import gettext, local, translatable
from ..tasks import Status, start_task, task_statuses
from ..visit import member, refused, service

blueprint = Blueprint("operator", __name__, url_prefix="/operator")

_TASKS = {"check": check_installation, "rebuild": rebuild_installation}


class Invitation(Form):
    name = Text(default="")
    role = Choice(ROLES, default="member")


class Standing(Form):
    role = Choice(ROLES, default=None)
    tier = Choice(TIERS, default=None, label=translatable("Membership"))
    until = Time(end_of_day=True, label=translatable("Last day"))
    typed_until = Verbatim(default="", data_key="until")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("operator.html", **_overview())
    try:
        form = Invitation.read()
        token = administer.invite(service().ledger, member().actor, form.name, form.role)
    except Refusal as refusal:
        return refused("operator.html", refusal, **_overview())
    return render_template("link.html", name=form.name, token=token)


@blueprint.route("/accounts/<account_id>", methods=["GET", "POST"])
def account(account_id: str) -> ResponseReturnValue:
    ledger, actor = service().ledger, member().actor
    subject = read_account(ledger.database, account_id)
    if request.method != "POST":
        return render_template("operator_account.html", subject=subject)
    try:
        form = Standing.read()
        role, tier, until = form.role or subject.role, form.tier, form.until
        if subject.until and form.typed_until.strip() == local(subject.until).date().isoformat():
            until = subject.until  # The form shows only the day; left alone, the hour stays too.
        if role != subject.role:
            administer.set_role(ledger, _someone_else(account_id).id, actor, role)
        administer.set_membership(ledger, account_id, actor, tier, until)
    except Refusal as refusal:
        return refused("operator_account.html", refusal, subject=subject)
    flash(gettext("The account is updated."))
    return redirect(url_for(".index"))


@blueprint.post("/accounts/<account_id>/reset")
def reset(account_id: str) -> str:
    subject = _someone_else(account_id)
    return render_template(
        "link.html", name=subject.name, token=reset_link(service().ledger, subject.id, member().actor)
    )


@blueprint.post("/accounts/<account_id>/<any(disable, enable):action>")
def switch(account_id: str, action: str) -> ResponseReturnValue:
    administer.set_disabled(service().ledger, _someone_else(account_id).id, member().actor, action == "disable")
    flash(gettext("The account is updated."))
    return redirect(url_for(".index"))


@blueprint.post("/views/<any(check, rebuild):task>")
def start(task: str) -> ResponseReturnValue:
    start_task(service().ledger, INSTALLATION, task, partial(_TASKS[task], service()))
    return redirect(url_for(".index"))


@blueprint.get("/views/status.html")
def status() -> str:
    return render_template("parts/statuses.html", statuses=_statuses())


def _statuses() -> dict[str, Status]:
    return {task: task_statuses(service().ledger, task).get(INSTALLATION, Status()) for task in _TASKS}


def _overview() -> dict[str, object]:
    listed, views = list_accounts(service().database), service().views
    return {
        "accounts": listed,
        "projections": views.projections,
        "outdated": sum(one.views_version != views.version for one in listed),
        "statuses": _statuses(),
    }


def _someone_else(account_id: str) -> AccountRow:
    """Read an account, refusing the operator's own, so that the last operator cannot lock everyone out."""
    if account_id == member().account.id:
        raise Forbidden("You cannot do this to your own account. Ask another operator.")
    return read_account(service().database, account_id)
