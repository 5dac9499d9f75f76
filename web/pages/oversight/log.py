"""The event log. A member sees their own in full; the audit pages reuse this without the keys."""

import orjson
from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from memoledger.api.application.queries import LogFilter
from memoledger.ledger.audit.checkpoints import sign_head, signing_key
from memoledger.ledger.audit.inspection import damage_at_head, inspect
from memoledger.ledger.audit.logfile import write_lines
from memoledger.ledger.audit.verdicts import note_damage
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Invalid, Misconfigured
from memoledger.web.forms import Checkbox, Form, Number, Paging, Text, Time
from memoledger.web.language import translatable
from memoledger.web.visit import download, member, refused, service, this_path

from .verification import note_damage_met, show_verdicts, start_verification, verdicts, verify_against_upload

blueprint = Blueprint("log", __name__, url_prefix="/log")
blueprint.after_app_request(note_damage_met)

PAGE_SIZE = 40


class LogQuery(Paging):
    memory = Number(default=None, label=translatable("Memory number"))
    actor = Text(default=None, label=translatable("Source name"))
    topic = Text(default=None, label=translatable("Event"))
    since = Time()
    until = Time(end_of_day=True)


class Export(Form):
    content = Checkbox()


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    return show_log(member().account, with_content=True)


@blueprint.get("/status.html")
def status() -> str:
    return show_verdicts([member().account], url_for(".index"))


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


def show_log(account: User, *, with_content: bool) -> ResponseReturnValue:
    """Render a page of an account's events, newest first; or take the checkpoint that the page has sent."""
    try:
        if request.method == "POST":
            verify_against_upload(account)
            return redirect(this_path())
        form = LogQuery.read()
    except Invalid as refusal:
        return refused("log.html", refusal, account=account, own=with_content, verdict=verdicts([account])[0])
    log = service().ledger.log(account.id)
    matching = LogFilter(form.memory or None, form.actor, form.topic, form.since, form.until)
    found = log.before(form.below, matching, PAGE_SIZE + 1)
    events = [inspect(log, record, with_content=with_content) for record in found[:PAGE_SIZE]]
    earliest_damage = next((event.damage for event in reversed(events) if event.damage), None)
    if damage := earliest_damage or damage_at_head(log, account.log):
        note_damage(service().ledger, account.id, damage)
    older = found[PAGE_SIZE - 1].seq if len(found) > PAGE_SIZE else None
    verdict = verdicts([account])[0]
    return render_template("log.html", account=account, own=with_content, verdict=verdict, events=events, older=older)


def export_log(account: User, *, with_content: bool) -> Response:
    with service().queries.whole_log(account.id) as records:
        lines = write_lines(records, with_keys=with_content)
        return download(lambda file: file.writelines(lines), f"memoledger-log-{account.id}.jsonl", "application/jsonl")


def export_checkpoint(account: User) -> Response:
    try:
        key = signing_key(service().settings)
    except Misconfigured:
        raise Invalid("Checkpoints need a signing key, which the operator has not set up.") from None
    document = orjson.dumps(sign_head(key, account.log, service().ledger.now()), option=orjson.OPT_INDENT_2)
    return download(
        lambda file: file.write(document),
        f"memoledger-checkpoint-{account.id}-{account.log.seq}.json",
        "application/json",
    )
