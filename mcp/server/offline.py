"""The server's own description, for a bridge that cannot reach it."""

from memoledger.api.application.export import Json

from .methods import describe_server, in_era
from .protocol import RpcError, is_modern


def describe(request: Json, headers: dict[str, str]) -> Json:
    """Reply as the endpoint would to a request that is neither a tool call nor a prompt."""
    environ = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}
    method, params = request["method"], request.get("params")
    params = params if isinstance(params, dict) else {}
    try:
        modern = is_modern(environ, method, params)
        result = in_era(method, describe_server(method, params, modern), modern)
    except RpcError as error:
        return error.reply(request["id"])
    return {"jsonrpc": "2.0", "id": request["id"], "result": result}
