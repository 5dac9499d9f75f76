"""One effect for each form, however often it arrives.

`token()` gives every form a random id. Whatever the request commits, it commits together with a row for that id and
the form's content, so of several arrivals one has the effect and the others are told its outcome. A form that is
refused or only previews commits nothing, and can be sent again.
"""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass

from flask import Flask, Response, flash, g, make_response, message_flashed, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from ..ledger.errors import Unavailable
from ..ledger.identity.logins import LOGIN_LIFETIME
from ..ledger.store.engines.commit_hook import commit_hook
from ..ledger.store.tables.submissions import Submission
from .forms import Envelope
from .language import gettext
from .visit import form_page, logged_in_account, service

_OUTCOME_WAIT_SECONDS = 5
_POLL_SECONDS = 0.05
_FLASHES = "_flashes"
"""Where Flask keeps the messages that are yet to be shown."""


@dataclass(frozen=True)
class _Outcome:
    """What a repeat is told. It never holds a page, so neither a key nor a link."""

    account_id: str | None
    location: str | None
    notices: list[tuple[str, str]]
    """Each one's message and category."""


def read_submission(envelope: Envelope) -> Submission | None:
    """This request's submission. The same form with other content is another one, so a correction is not a repeat."""
    if not envelope.form_id:
        return None
    fields = sorted(pair for pair in request.form.items(multi=True) if pair[0] not in ("csrf_token", "form_page"))
    digest = hashlib.sha256(json.dumps([request.path, fields]).encode())
    for _, upload in request.files.items(multi=True):
        while block := upload.read(2**20):
            digest.update(block)
        upload.seek(0)
    # A form's CSRF token ends with its login, so the row need last no longer.
    return Submission(digest.digest(), service().ledger.clock(), LOGIN_LIFETIME)


def begin(submission: Submission) -> None:
    """Make each commit of this request record the submission, or fail if another arrival has recorded it."""
    g.submission, g.notices, g.earlier_flashes = submission, [], list(session.get(_FLASHES, ()))
    commit_hook.write = submission.record


def finish(response: Response) -> Response:
    """Store the outcome; or, if another arrival won the race, answer with its outcome in place of the page's."""
    commit_hook.write = None
    submission: Submission | None = g.get("submission")
    if submission is None:
        return response
    database = service().database
    with suppress(Unavailable):  # What is committed must not be reported as failed, nor its key be lost.
        if submission.had_effect(database):
            submission.store_outcome(database, json.dumps(asdict(_outcome_of(response))).encode())
        elif submission.is_repeat(database):
            if session.get(_FLASHES, []) != g.earlier_flashes:
                session[_FLASHES] = g.earlier_flashes
            return make_response(answer_repeat(submission))
    return response


def end(_: BaseException | None) -> None:
    """Leave no hook for the thread's next request, even if this one crashed."""
    commit_hook.write = None


def if_repeated(location: str, message: str) -> str:
    """Say where a repeat leads and what it is told. It is for results that are no flash, and templates can call it."""
    g.repeat_location = location
    g.setdefault("notices", []).append((message, "message"))
    return ""


def answer_repeat(submission: Submission) -> ResponseReturnValue:
    """Say that the form had been sent, and to its sender also what came of it."""
    outcome = _await_outcome(submission)
    g.account = logged_in_account()  # The first arrival may have ended the login meanwhile.
    notices = [(gettext("This form had already been sent, so nothing was done a second time."), "message")]
    location = form_page()
    is_same_account = g.account is not None and g.account.id == outcome.account_id
    if outcome.account_id is None or is_same_account or Envelope.read().has_valid_token():
        notices += outcome.notices
        location = outcome.location or location
    if g.account is None:
        # A flash would set the cookie, and could overwrite the login that the first arrival began.
        return render_template("repeated.html", notices=notices, location=location)
    for message, category in notices:
        flash(message, category)
    return redirect(location)


def _await_outcome(submission: Submission) -> _Outcome:
    deadline = time.monotonic() + _OUTCOME_WAIT_SECONDS
    while (stored := submission.outcome(service().database)) is None:
        if time.monotonic() > deadline:
            return _unfinished()
        time.sleep(_POLL_SECONDS)
    return _Outcome(**json.loads(stored))


def _outcome_of(response: Response) -> _Outcome:
    if response.status_code >= 400:
        return _unfinished()
    account = logged_in_account()
    return _Outcome(account.id if account else "", g.get("repeat_location", response.location), g.notices)


def _unfinished() -> _Outcome:
    """An outcome that is no one's own, and so is told to anyone."""
    message = gettext("It changed something, but is not known to have finished. Look before you try again.")
    return _Outcome(None, None, [(message, "warning")])


@message_flashed.connect
def _note_flash(_: Flask, message: str, category: str) -> None:
    g.setdefault("notices", []).append((message, category))
