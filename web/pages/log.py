"""The event log. A member sees their own in full; the audit pages reuse this without the keys."""

from functools import partial

import orjson
from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...api.upkeep import verify_accounts
from ...ledger.audit.checkpoints import sign_head, signing_key
from ...ledger.audit.logfile import content, envelope, write_lines
from ...ledger.errors import Invalid, Misconfigured
from ...ledger.store.account_table import AccountRow
from ...ledger.store.log import Log, LogFilter
from ..forms import Checkbox, Form, Number, Paging, Text, Time
from ..language import translatable
from ..tasks import start_task, task_findings
from ..visit import download, member, refused, service

blueprint = Blueprint("log", __name__, url_prefix="/log")

PAGE_SIZE = 40


class Filters(Paging):
    memory = Number(default=None, label=translatable("Memory number"))
    actor = Text(default=None, label=translatable("Source name"))
    topic = Text(default=None, label=translatable("Event"))
    since = Time()
    until = Time(end_of_day=True)


class Export(Form):
    content = Checkbox()


@blueprint.get("")
def index() -> ResponseReturnValue:
    return show_log(member().account, with_content=True)


@blueprint.get("/events.jsonl")
def export() -> Response:
    return export_log(member().account, with_content=Export.read().content)


@blueprint.get("/checkpoint.json")
def checkpoint() -> Response:
    return export_checkpoint(member().account)


@blueprint.post("/verify")
def verify() -> ResponseReturnValue:
    start_verification(member().account)
    return redirect(url_for(".index"))


def show_log(account: AccountRow, *, with_content: bool) -> ResponseReturnValue:
    """Render a page of an account's events, newest first."""
    ledger = service().ledger
    context = {"account": account, "own": with_content, "finding": task_findings(ledger, "verify").get(account.id)}
    try:
        form = Filters.read()
    except Invalid as refusal:
        return refused("log.html", refusal, **context)
    matching = LogFilter(form.memory or None, form.actor, form.topic, form.since, form.until)
    found = ledger.log(account.id).before(form.below, matching, PAGE_SIZE + 1)
    events = [(envelope(one), content(one) if with_content else None) for one in found[:PAGE_SIZE]]
    return render_template("log.html", events=events, has_more=len(found) > PAGE_SIZE, **context)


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
