"""The auditor's pages: every account's envelopes and verification state, and no memory text."""

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...ledger.store.account_table import list_accounts, read_account
from ..tasks import task_findings
from ..visit import service
from .log import export_checkpoint, export_log, show_log, start_verification

blueprint = Blueprint("audit", __name__, url_prefix="/audit")


@blueprint.get("")
def index() -> str:
    findings = task_findings(service().ledger, "verify")
    return render_template("audit.html", accounts=list_accounts(service().database), findings=findings)


@blueprint.get("/<account_id>")
def log(account_id: str) -> ResponseReturnValue:
    return show_log(read_account(service().database, account_id), with_content=False)


@blueprint.get("/<account_id>/events.jsonl")
def export(account_id: str) -> Response:
    return export_log(read_account(service().database, account_id), with_content=False)


@blueprint.get("/<account_id>/checkpoint.json")
def checkpoint(account_id: str) -> Response:
    return export_checkpoint(read_account(service().database, account_id))


@blueprint.post("/<account_id>/verify")
def verify(account_id: str) -> ResponseReturnValue:
    start_verification(read_account(service().database, account_id))
    return redirect(url_for(".log", account_id=account_id))
