"""What a caller sees when no view answered: JSON for programs, a page for people."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from ..api import wire
from ..api.payloads import error_payload
from ..ledger.errors import Refusal
from .logs import describe_exception, log


def handle_failures(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        return wire.refuse(request, refusal, error_payload(refusal))

    @app.errorhandler(HTTPException)
    def unrouted(error: HTTPException) -> Response:
        code = error.name.lower().replace(" ", "_")
        response = wire.reply({"ok": False, "error": {"code": code, "message": error.description}}, error.code or 400)
        response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
        return response

    @app.errorhandler(Exception)
    def crashed(error: Exception) -> Response:
        log.error("crash", **describe_exception(error))
        return wire.reply({"ok": False, "error": {"code": "internal_error", "message": "The server failed."}}, 500)
