"""Giving each request a deadline, which the database engines enforce."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from memoledger.api.application.deadlines import allow_long_work, time_limit

_LONG_WORK = ("pages.importing", "pages.projects", "pages.undo")
"""Blueprints whose work grows with the account or the upload."""


def with_deadline(app: WSGIApplication) -> WSGIApplication:
    def limited(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH", "")
        with time_limit(body_bytes=float(length) if length.isdecimal() else 0):
            return app(environ, start_response)

    return limited


def allow_long_pages() -> None:
    if request.blueprint in _LONG_WORK:
        allow_long_work()
