"""Giving each request a deadline, which the database engines enforce."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from ...ledger.limits import SLOWEST_UPLOAD_BYTES_PER_SECOND
from ...ledger.store.engines.deadline import request_deadline

_LONG_WORK = ("pages.importing", "pages.projects", "pages.undo")
"""Blueprints whose work grows with the account or the upload."""


def with_deadline(app: WSGIApplication) -> WSGIApplication:
    def limited(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH", "")
        body_bytes = float(length) if length.isdecimal() else 0
        request_deadline.start(extra_seconds=body_bytes / SLOWEST_UPLOAD_BYTES_PER_SECOND)
        try:
            return app(environ, start_response)
        finally:
            request_deadline.end()

    return limited


def allow_long_pages() -> None:
    if request.blueprint in _LONG_WORK:
        request_deadline.allow_long_work()
