"""The operator's pages: accounts, backups, the models, and checking or rebuilding the views. They show no memories."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from memoledger.api.application.backups.status import backup_status
from memoledger.api.application.tasks import Status, start_task, task_statuses
from memoledger.api.application.upkeep import check_accounts, rebuild_accounts, record_run
from memoledger.ledger.audit.findings import INSTALLATION
from memoledger.ledger.commands import administer
from memoledger.ledger.commands.administer import Terms
from memoledger.ledger.commands.set_password import invite_again, is_in_use, reset_link
from memoledger.ledger.domain.account import ROLES, TIERS
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Forbidden, Refusal, Stale
from memoledger.ledger.identity.links import awaited_passwords
from memoledger.ledger.progress import Progress
from memoledger.web.forms import Choice, Flag, Form, Text, Time, Verbatim, sent
from memoledger.web.language import gettext, local, translatable
from memoledger.web.visit import member, refused, service

from .meaning import meaning, start_install
from .oversight.verification import verdicts

blueprint = Blueprint("operator", __name__, url_prefix="/operator")

_TASKS = {"check": check_accounts, "rebuild": rebuild_accounts}


class Invitation(Form):
    name = Text(default="")
    role = Choice(ROLES, default="member")


class WantedTerms(Form):
    """The role and membership that the operator has chosen."""

    role = Choice(ROLES, default=None)
    tier = Choice(TIERS, default=None, label=translatable("Membership"))
    until = Time(end_of_day=True, label=translatable("Last day"))


class Install(Form):
    rerank = Flag()


class Acceptance(Form):
    found_at = Verbatim(default="")
    """The time of the finding that the operator was shown."""


class ShownTerms(Form):
    """What the account's form showed when it was opened, and the text that is now in its date box."""

    shown_role = Verbatim(default=None)
    shown_tier = Verbatim(default="")
    shown_until = Verbatim(default="")
    shown_day = Verbatim(default="")
    until = Verbatim(default=None)


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("operator.html", **_overview())
    try:
        form = Invitation.read()
        token = administer.invite(service().ledger, member().actor, form.name, form.role)
    except Forbidden:
        raise
    except Refusal as refusal:
        return refused("operator.html", refusal, **_overview())
    return render_template("link.html", name=form.name, token=token)


@blueprint.route("/accounts/<account_id>", methods=["GET", "POST"])
def account(account_id: str) -> ResponseReturnValue:
    ledger = service().ledger
    subject = service().queries.account(account_id)
    if request.method != "POST":
        return render_template("operator_account.html", **_account_page(subject, _fields(subject, Terms.of(subject))))
    try:
        seen, wanted = _edit(subject)
        administer.amend_terms(ledger, account_id, member().actor, seen, wanted)
    except Forbidden:
        raise
    except Stale as conflict:
        subject = service().queries.account(account_id)
        fields = _fields(subject, wanted.rebased(seen, Terms.of(subject)))
        return refused("operator_account.html", conflict, **_account_page(subject, fields))
    except Refusal as refusal:
        fields = _fields(subject, Terms.of(subject)) | dict(sent().items())
        return refused("operator_account.html", refusal, **_account_page(subject, fields))
    flash(gettext("The account is updated."))
    return redirect(url_for(".index"))


@blueprint.post("/accounts/<account_id>/reset")
def reset(account_id: str) -> str:
    subject = service().queries.account(account_id)
    token = reset_link(service().ledger, account_id, member().actor)
    return render_template("link.html", name=subject.name, token=token)


@blueprint.post("/accounts/<account_id>/invite")
def invite(account_id: str) -> str:
    subject = service().queries.account(account_id)
    token = invite_again(service().ledger, account_id, member().actor)
    return render_template("link.html", name=subject.name, token=token)


@blueprint.post("/accounts/<account_id>/<any(disable, enable):action>")
def switch(account_id: str, action: str) -> ResponseReturnValue:
    administer.set_disabled(service().ledger, account_id, member().actor, action == "disable")
    flash(gettext("The account is updated."))
    return redirect(url_for(".index"))


@blueprint.post("/views/<any(check, rebuild):task>")
def start(task: str) -> ResponseReturnValue:
    wired = service()

    def work(progress: Progress) -> None:
        record_run(wired, task, _TASKS[task](wired, wired.queries.accounts(), progress))

    start_task(wired.ledger, INSTALLATION, task, work)
    return redirect(url_for(".index"))


@blueprint.post("/accounts/<account_id>/accept-loss")
def accept_loss(account_id: str) -> ResponseReturnValue:
    wired, actor = service(), member().actor
    (verdict,) = verdicts([wired.queries.account(account_id)])

    def work(progress: Progress) -> None:
        record_run(wired, "rebuild", rebuild_accounts(wired, [verdict.account], progress, loss_accepted_by=actor))

    if verdict.finding is None or verdict.finding.time != Acceptance.read().found_at:
        flash(
            gettext("The account has been looked at since, so nothing was changed. See how it stands now."), "warning"
        )
    elif not start_task(wired.ledger, INSTALLATION, "rebuild", work):
        flash(gettext("A rebuild is running, so nothing was changed. Try again after it."), "warning")
    return redirect(url_for(".index"))


@blueprint.post("/model")
def install_model() -> ResponseReturnValue:
    start_install(rerank=Install.read().rerank)
    return redirect(url_for(".index"))


@blueprint.get("/views/status.html")
def status() -> str:
    every_verdict = verdicts(service().queries.accounts())
    return render_template("parts/statuses.html", statuses=_statuses(), every_verdict=every_verdict, meaning=meaning())


def _statuses() -> dict[str, Status]:
    return {task: task_statuses(service().ledger, task).get(INSTALLATION, Status()) for task in _TASKS}


def _overview() -> dict[str, object]:
    listed, views = service().queries.accounts(), service().views
    return {
        "accounts": listed,
        "awaited": awaited_passwords(service().ledger),
        "projections": views.projections,
        "outdated": sum(one.log.views_version != views.version for one in listed),
        "statuses": _statuses(),
        "every_verdict": verdicts(listed),
        "backups": backup_status(service()),
        "meaning": meaning(),
    }


def _account_page(subject: User, fields: dict[str, str]) -> dict[str, object]:
    return {
        "subject": subject,
        "fields": fields,
        "awaited": awaited_passwords(service().ledger).get(subject.id),
        "in_use": is_in_use(service().database, subject),
    }


def _fields(subject: User, draft: Terms) -> dict[str, str]:
    """The account's form: a draft, and hidden beside it how the account stands, to tell later what was changed."""
    return {
        "role": draft.role,
        "tier": draft.tier,
        "until": _day(draft.until),
        "shown_role": subject.role,
        "shown_tier": subject.tier,
        "shown_until": subject.until or "",
        "shown_day": _day(subject.until),
    }


def _edit(subject: User) -> tuple[Terms, Terms]:
    """The terms that the posted form showed, and those that it asks for. A field that is left out stays as it is."""
    form, shown = WantedTerms.read(), ShownTerms.read()
    if shown.shown_role is None:
        seen, seen_day = Terms.of(subject), _day(subject.until)
    else:
        seen, seen_day = Terms(shown.shown_role, shown.shown_tier, shown.shown_until or None), shown.shown_day
    # The form shows only the day; left alone, the hour stays too.
    until = seen.until if shown.until in (None, seen_day) else form.until
    return seen, Terms(form.role or seen.role, form.tier or seen.tier, until)


def _day(until: str | None) -> str:
    return local(until).date().isoformat() if until else ""
