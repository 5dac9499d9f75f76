"""The MCP blueprint: stateless Streamable HTTP, with plain JSON replies."""

import re
from contextlib import suppress

import orjson
from flask import Blueprint, Response, request
from werkzeug.exceptions import ClientDisconnected

from memoledger.api.application.export import Json
from memoledger.api.application.service import Service
from memoledger.api.http import wire
from memoledger.api.tools.payloads import error_payload
from memoledger.ledger.errors import Forbidden, Invalid, Refusal, TooLarge
from memoledger.ledger.limits import BATCH_LENGTH, REQUEST_BYTES

from .methods import Methods
from .origins import Origins
from .protocol import INVALID_PARAMS, INVALID_REQUEST, LEGACY_VERSIONS, PARSE_ERROR, RpcError, is_modern

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, MCP-Protocol-Version, Mcp-Method, Mcp-Name, "
    "Memoledger-Project",
}
_LEADING_ID = re.compile(rb'\{"jsonrpc": ?"2\.0", ?"id": ?(0|[1-9][0-9]{0,14}),')


def mcp_blueprint(service: Service) -> Blueprint:
    blueprint = Blueprint("mcp", __name__)
    origins = Origins(service.settings)

    def endpoint() -> Response:
        environ = request.environ
        origin = environ.get("HTTP_ORIGIN")
        if not origins.allows(environ.get("HTTP_HOST", ""), origin):
            return _refused(
                Forbidden(
                    "This Host or Origin is not allowed. The operator can name it in MEMOLEDGER_PUBLIC_URL, "
                    "MEMOLEDGER_ALLOWED_HOSTS or MEMOLEDGER_ALLOWED_ORIGINS."
                ),
                _id_of_unread_request(),
            )
        method = environ["REQUEST_METHOD"]
        if method == "POST":
            response = _post(service)
        elif method == "OPTIONS" and origin:
            response = Response(status=204, headers=_PREFLIGHT)
        else:
            response = wire.reply(RpcError(INVALID_REQUEST, "Use POST; there is no event stream.").reply(), 405)
            response.headers["Allow"] = "POST"
        if origin and origins.is_listed(origin):
            response.headers["Access-Control-Allow-Origin"] = origin
        return response

    # Both spellings, because a redirect makes clients drop their key.
    for path in ("/mcp", "/mcp/"):
        blueprint.add_url_rule(path, "endpoint", endpoint, methods=["POST", "GET", "DELETE", "PUT", "PATCH", "OPTIONS"])
    return blueprint


def _post(service: Service) -> Response:
    try:
        methods = Methods(service, wire.authenticate(service, request))
    except Refusal as refusal:
        return _refused(refusal, _id_of_unread_request())
    message = None
    try:
        message = wire.parse_json(wire.read_body(request))
        answer, status = _answer_batch(methods, message) if isinstance(message, list) else _answer(methods, message)
    except Invalid as refusal:
        return _refused(refusal, _id_of(message), PARSE_ERROR)
    except TooLarge as refusal:
        return _refused(refusal, _id_of_oversized_request())
    except Refusal as refusal:
        return _refused(refusal, _id_of(message))
    if methods.refusal:
        request.environ[wire.REFUSAL] = methods.refusal
    return wire.reply(answer, status) if answer else Response(status=202)


def _refused(refusal: Refusal, request_id: object, code: int | None = None) -> Response:
    """Refuse a whole request. Its JSON-RPC code is by default the HTTP status, which JSON-RPC leaves free."""
    error = RpcError(code or refusal.status, str(refusal), data=error_payload(refusal)["error"])
    return wire.refuse(request, refusal, error.reply(request_id))


def _id_of(message: object) -> object:
    """A message's id, or None if it has none that a reply may carry."""
    request_id = message.get("id") if isinstance(message, dict) else None
    return request_id if type(request_id) in (str, int) and _can_echo(request_id) else None


def _id_of_unread_request() -> object:
    """Read a refused request only for its id. The official Python client shows no error that lacks one."""
    with suppress(Refusal):
        return _id_of(wire.parse_json(wire.read_body(request)))
    return None


def _id_of_oversized_request() -> int | None:
    """The id where that client puts it, in the first bytes. An absurd length is refused without waiting for any."""
    if REQUEST_BYTES < (request.content_length or 0) <= 10 * REQUEST_BYTES:
        with suppress(ClientDisconnected, OSError):
            if found := _LEADING_ID.match(request.stream.read(64)):
                return int(found[1])
    return None


def _answer_batch(methods: Methods, messages: list[object]) -> tuple[object, int]:
    """Return the answers to a batch, which only the oldest revision allows, and the HTTP status."""
    if request.environ.get("HTTP_MCP_PROTOCOL_VERSION") not in (None, LEGACY_VERSIONS[0]):
        return RpcError(INVALID_REQUEST, f"Only {LEGACY_VERSIONS[0]} has batches.").reply(), 400
    if not 0 < len(messages) <= BATCH_LENGTH:
        return RpcError(INVALID_REQUEST, f"A batch holds 1 to {BATCH_LENGTH} messages.").reply(), 400
    for _ in messages[1:]:  # Counted first, so that no save is made and then reported as a 429.
        methods.service.usage.count(methods.agent)
    answers = []
    for message in messages:
        answers.append(_answer(methods, message)[0])
        methods.agent = wire.identify(methods.service, request)  # A later call must see an earlier one's save.
    return [answer for answer in answers if answer], 200


def _answer(methods: Methods, message: object) -> tuple[Json | None, int]:
    """Return the answer to one message, or None if it expects none, and the HTTP status."""
    if not isinstance(message, dict) or message.get("jsonrpc") != "2.0":
        return RpcError(INVALID_REQUEST, 'Send a JSON-RPC object with "jsonrpc": "2.0".').reply(_id_of(message)), 400
    method, request_id = message.get("method"), _id_of(message)
    is_response = "method" not in message and ("result" in message or "error" in message)
    if is_response or ("id" not in message and isinstance(method, str)):
        return None, 202
    if request_id is None:
        return RpcError(INVALID_REQUEST, "The id must be a string or an integer.").reply(), 400
    if not isinstance(method, str):
        return RpcError(INVALID_REQUEST, "The method must be a string.").reply(request_id), 400
    params = message.get("params")
    params = {} if params is None else params
    if not isinstance(params, dict):
        return RpcError(INVALID_PARAMS, "The params must be an object.").reply(request_id), 400
    modern = True  # Until the era is known, an error has its own HTTP status.
    try:
        modern = is_modern(request.environ, method, params)
        return {"jsonrpc": "2.0", "id": request_id, "result": methods.answer(method, params, modern=modern)}, 200
    except RpcError as error:
        error.data = error.data if _can_echo(error.data) else None
        return error.reply(request_id), error.status if modern else 200


def _can_echo(value: object) -> bool:
    """Tell whether a client's value can go back in a reply. A lone surrogate or a huge integer cannot."""
    with suppress(orjson.JSONEncodeError):
        return bool(orjson.dumps(value))
    return False
