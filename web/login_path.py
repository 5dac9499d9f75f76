"""The random path, such as `/~Jc3…/`, under which a browser that signed in over plain HTTP gets its pages.

Cookies ignore ports, so one for all of 127.0.0.1 would go to every server there. A host name of our own would not
help, since such a server can redirect the browser to that name with its own port. It cannot guess a path. The path
alone opens nothing, and `static/login_path.js` leads the plain addresses to it.
"""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response, after_this_request, current_app, request
from flask.globals import request_ctx

from memoledger.ledger.identity.redirects import destination_of

_LOGIN_PATH = re.compile(r"/~[A-Za-z0-9_-]{16}(?=/|\Z)")


def with_login_paths(app: WSGIApplication) -> WSGIApplication:
    """Serve the app under every login path as well, so that `url_for` stays within the request's."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if found := _LOGIN_PATH.match(environ["PATH_INFO"]):
            environ["SCRIPT_NAME"], environ["PATH_INFO"] = found[0], found.string[found.end() :] or "/"
        return app(environ, start_response)

    return mounted


def without_login_path(address: str) -> str:
    """The plain address, which is the one to give to anyone else."""
    found = _LOGIN_PATH.match(address)
    return address[found.end() :] if found else address


def uses_login_paths() -> bool:
    """Whether other ports would get our cookie. With HTTPS they need the certificate, except on this device."""
    if current_app.session_interface.get_cookie_secure(current_app):
        with suppress(ValueError):  # A malformed Host header.
            address = current_app.extensions["memoledger"].settings.public_url or request.host_url
            return destination_of(address).kind == "device"
    return True


def move_to_new_login_path() -> None:
    """Finish this request, cookie and links, under a new path. The present one may be from somebody else's link.

    A program needs none, since it goes to no other port unasked.
    """
    is_browser = "text/html" in request.accept_mimetypes.values()
    old, new = request.root_path, f"/~{secrets.token_urlsafe(12)}" if is_browser and uses_login_paths() else ""
    if new == old:
        return
    assert request_ctx.url_adapter
    request.root_path, request_ctx.url_adapter.script_name = new, f"{new}/"

    @after_this_request
    def drop_old_cookie(response: Response) -> Response:
        response.delete_cookie(current_app.config["SESSION_COOKIE_NAME"], path=f"{old}/")
        return response
