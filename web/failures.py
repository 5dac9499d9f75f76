"""What a caller sees when no view answered: JSON for programs, a page for people."""

from flask import Flask, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from memoledger.api.application.logs import describe_exception, log
from memoledger.api.http import wire
from memoledger.api.tools.payloads import error_payload
from memoledger.ledger.errors import Refusal
from memoledger.ledger.failures import StatementFailed

from .guard import has_draft, is_for_programs, protect
from .language import gettext, translatable
from .observing import REQUEST_ID
from .visit import refused

_EXPLANATIONS = {
    404: translatable("There is no such page."),
    413: translatable("This is more than the server accepts at once. Nothing was changed."),
    500: translatable("The server failed. Its log has the details."),
}
_OTHERWISE = translatable("The server could not make sense of this request.")


def handle_failures(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def declined(refusal: Refusal) -> Response:
        if is_for_programs(request.path):
            return wire.refuse(request, refusal, error_payload(refusal))
        return protect(make_response(refused("rescue.html" if has_draft() else "error.html", refusal)))

    @app.errorhandler(HTTPException)
    def unrouted(error: HTTPException) -> Response:
        response = _failure(error.code or 400, error.name.lower().replace(" ", "_"), error.description)
        response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
        return response

    @app.errorhandler(Exception)
    def crashed(error: Exception) -> Response:
        cause = {"cause": str(error)} if isinstance(error, StatementFailed) else {}
        log.error("crash", id=request.environ.get(REQUEST_ID), **cause, **describe_exception(error))
        return _failure(500, "internal_error", _EXPLANATIONS[500])


def _failure(status: int, code: str, message: str | None) -> Response:
    if is_for_programs(request.path):
        return wire.reply({"ok": False, "error": {"code": code, "message": message}}, status)
    page = render_template("error.html", error=gettext(_EXPLANATIONS.get(status, _OTHERWISE)))
    return protect(make_response(page, status))
