"""One effect for each form, however often it arrives.

`token()` gives every form a random id. Whatever the page changes through its ledger is committed together with a row
for that id and the form's content. So one arrival has the effect, and the others get "Already done" and a link.
A form that is refused or only previews commits nothing, and can be sent again.
"""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import replace

from flask import Response, g, make_response, render_template, request, session

from memoledger.ledger.commands.submit import Submission
from memoledger.ledger.errors import Unavailable

from .forms import Envelope
from .visit import form_page, logged_in_account, own_path, service

_RESULT_WAIT_SECONDS = 5
_POLL_SECONDS = 0.05
_FLASHES = "_flashes"
"""Where Flask keeps the messages that are yet to be shown."""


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
    return Submission(service().ledger, digest.digest())


def begin(submission: Submission) -> None:
    """Give this request a service of its own, whose ledger records the submission with each change."""
    g.submission, g.service = submission, replace(service(), ledger=submission.ledger)


def finish(response: Response) -> Response:
    """Store where the form led; or, if another arrival won the race, replace the page by "Already done"."""
    submission: Submission | None = g.get("submission")
    if submission is None:
        return response
    with suppress(Unavailable):  # What is committed must not be reported as failed, nor its key be lost.
        if submission.had_effect():
            submission.store_result(json.dumps(_result_of(response)).encode())
        elif submission.is_repeat():
            session.pop(_FLASHES, None)  # They would say why this arrival was refused.
            return make_response(already_done(submission))
    return response


def already_done(submission: Submission) -> str:
    """The page for a repeat. It waits a moment for the first arrival's result, so that it can link to it."""
    deadline = time.monotonic() + _RESULT_WAIT_SECONDS
    while (stored := submission.result()) is None and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    result = json.loads(stored or "{}")
    g.account = logged_in_account()  # The first arrival may have ended the login meanwhile.
    link = own_path(result.get("location") or form_page())
    return render_template("repeated.html", result=result, link=link)


def _result_of(response: Response) -> dict[str, object]:
    """What a repeat is told. It holds no page and no address on another site, so no key, link or OAuth code."""
    if response.status_code >= 400:
        return {}
    location = response.location or ""
    return {
        "location": location if location.startswith("/") else None,
        # A browser that missed the first answer still has the draft, and would offer to save it again.
        "finished_drafts": [name for category, name in session.get(_FLASHES, ()) if category == "draft"],
    }
