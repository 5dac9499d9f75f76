"""The auditor's pages: every account's envelopes and verification state, and no memory text."""

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from memoledger.ledger.audit.verdicts import forget_rewrite
from memoledger.web.visit import service

from .log import export_checkpoint, export_log, show_log
from .reads import show_reads
from .verification import show_verdicts, start_verification, verdicts

blueprint = Blueprint("audit", __name__, url_prefix="/audit")


@blueprint.get("")
def index() -> str:
    return render_template("audit.html", verdicts=verdicts(service().queries.accounts()))


@blueprint.get("/status.html")
def every_status() -> str:
    return show_verdicts(service().queries.accounts(), url_for(".index"))


@blueprint.route("/<account_id>", methods=["GET", "POST"])
def log(account_id: str) -> ResponseReturnValue:
    return show_log(service().queries.account(account_id), with_content=False)


@blueprint.get("/<account_id>/reads")
def reads(account_id: str) -> ResponseReturnValue:
    return show_reads(service().queries.account(account_id), with_titles=False)


@blueprint.get("/<account_id>/status.html")
def status(account_id: str) -> str:
    return show_verdicts([service().queries.account(account_id)], url_for(".log", account_id=account_id))


@blueprint.get("/<account_id>/events.jsonl")
def export(account_id: str) -> Response:
    return export_log(service().queries.account(account_id), with_content=False)


@blueprint.get("/<account_id>/checkpoint.json")
def checkpoint(account_id: str) -> Response:
    return export_checkpoint(service().queries.account(account_id))


@blueprint.post("/<account_id>/dismiss")
def dismiss(account_id: str) -> ResponseReturnValue:
    """Forget the failures against keys that someone entered, since anyone can sign with a key of their own."""
    (verdict,) = verdicts([service().queries.account(account_id)])
    for signed in verdict.foreign_rewrites:
        forget_rewrite(service().database, signed)
    start_verification(verdict.account)
    return redirect(url_for(".log", account_id=account_id))


@blueprint.post("/<account_id>/verify")
def verify(account_id: str) -> ResponseReturnValue:
    start_verification(service().queries.account(account_id))
    return redirect(url_for(".log", account_id=account_id))
