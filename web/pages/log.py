"""The event log. A member sees their own in full; the audit pages reuse this without the keys."""

from functools import partial

import orjson
from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...api.upkeep import verify_accounts
from ...ledger.audit.checkpoints import sign_head, signing_key
from ...ledger.audit.logfile import content, envelope, write_lines
from ...ledger.errors import Invalid, Misconfigured
from ...ledger.limits import LARGEST_INTEGER
from ...ledger.store.account_table import AccountRow
from ...ledger.store.log import Log, LogFilter
from ..tasks import start_task, task_findings
from ..visit import download, member, number_value, service, text_value, time_value

blueprint = Blueprint("log", __name__, url_prefix="/log")

PAGE_SIZE = 40


@blueprint.get("")
def index() -> str:
    return show_log(member().account, with_content=True)


@blueprint.get("/events.jsonl")
def export() -> Response:
    return export_log(member().account, with_content="content" in request.args)


@blueprint.get("/checkpoint.json")
def checkpoint() -> Response:
    return export_checkpoint(member().account)


@blueprint.post("/verify")
def verify() -> ResponseReturnValue:
    start_verification(member().account)
    return redirect(url_for(".index"))


def show_log(account: AccountRow, *, with_content: bool) -> str:
    ledger = service().ledger
    matching = LogFilter(
        memory=number_value("memory", 0) or None,
        actor=text_value("actor"),
        topic=text_value("topic"),
        since=time_value("since"),
        until=time_value("until", end_of_day=True),
    )
    found = ledger.log(account.id).before(number_value("below", LARGEST_INTEGER), matching, PAGE_SIZE + 1)
    events = [(envelope(one), content(one) if with_content else None) for one in found[:PAGE_SIZE]]
    finding = task_findings(ledger, "verify").get(account.id)
    return render_template(
        "log.html", account=account, own=with_content, events=events, has_more=len(found) > PAGE_SIZE, finding=finding
    )


def export_log(account: AccountRow, *, with_content: bool) -> Response:
    with service().database.snapshot() as snapshot:
        lines = write_lines(Log(snapshot, account.id).scan(), with_keys=with_content)
        return download(lambda file: file.writelines(lines), f"memoledger-log-{account.id}.jsonl", "application/jsonl")


def export_checkpoint(account: AccountRow) -> Response:
    try:
        key = signing_key(service().settings)
    except Misconfigured:
        raise Invalid("Checkpoints need a signing key, which the operator has not set up.") from None
    document = orjson.dumps(sign_head(key, account, service().ledger.now()), option=orjson.OPT_INDENT_2)
    return download(
        lambda file: file.write(document), f"memoledger-checkpoint-{account.id}-{account.seq}.json", "application/json"
    )


def start_verification(account: AccountRow) -> None:
    start_task(service().ledger, account.id, "verify", partial(verify_accounts, service(), [account]))
