"""The routes that a client calls by itself, without a browser or cookies: registration, tokens and revocation."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from memoledger.api.http import wire
from memoledger.ledger.errors import Refusal, TooLarge
from memoledger.ledger.limits import OAUTH_REQUEST_BYTES
from memoledger.ledger.settings import Settings
from memoledger.mcp.server.origins import Origins

from . import paths
from .grants import Revocation
from .registration import Registration
from .server import OAuthServer

_ERRORS = {429: "too_many_requests", 503: "temporarily_unavailable"}


def endpoints_blueprint(server: OAuthServer, settings: Settings) -> Blueprint:
    blueprint = Blueprint("oauth", __name__)
    origins = Origins(settings)

    @blueprint.post(paths.REGISTER)
    def register() -> Response:
        return server.create_endpoint_response(Registration.ENDPOINT_NAME)

    @blueprint.post(paths.TOKEN)
    def token() -> Response:
        return server.create_token_response()

    @blueprint.post(paths.REVOKE)
    def revoke() -> Response:
        return server.create_endpoint_response(Revocation.ENDPOINT_NAME)

    @blueprint.before_request
    def limit_size() -> None:
        request.max_content_length = OAUTH_REQUEST_BYTES

    @blueprint.after_request
    def allow_listed_origin(response: Response) -> Response:
        """The same pages as may call the MCP endpoint."""
        if request.origin and origins.is_listed(request.origin):
            response.headers["Access-Control-Allow-Origin"] = request.origin
            response.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type, MCP-Protocol-Version"
        return response

    blueprint.register_error_handler(Refusal, _refused)
    blueprint.register_error_handler(RequestEntityTooLarge, _too_large)
    return blueprint


def _refused(refusal: Refusal) -> Response:
    """In OAuth's shape. An outage is never `invalid_grant`, on which a client would discard its tokens."""
    error = _ERRORS.get(refusal.status, "invalid_request")
    return wire.refuse(request, refusal, {"error": error, "error_description": str(refusal)})


def _too_large(_: RequestEntityTooLarge) -> Response:
    return _refused(TooLarge("A request may have at most %(limit)d bytes.", limit=OAUTH_REQUEST_BYTES))
