"""MCP's revisions, and telling from a request which era it speaks."""

import base64
from collections.abc import Mapping
from contextlib import suppress

from memoledger.api.application.export import Json

LEGACY_VERSIONS = ("2025-03-26", "2025-06-18", "2025-11-25")
MODERN_VERSIONS = ("2026-07-28",)
META = "io.modelcontextprotocol/"

PARSE_ERROR, INVALID_REQUEST, UNKNOWN_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
HEADER_MISMATCH, UNSUPPORTED_VERSION = -32020, -32022

_NAMED_BY = {"tools/call": "name", "prompts/get": "name", "resources/read": "uri"}


class RpcError(Exception):
    """A JSON-RPC error, with the HTTP status that it has in the modern era."""

    def __init__(self, code: int, message: str, status: int = 400, data: Json | None = None) -> None:
        super().__init__(message)
        self.code, self.status, self.data = code, status, data

    def reply(self, request_id: object = None) -> Json:
        """The error as a message. No revision's schema allows a null id, and the newer ones allow none."""
        error = {"code": self.code, "message": str(self), **({"data": self.data} if self.data else {})}
        return {"jsonrpc": "2.0", **({} if request_id is None else {"id": request_id}), "error": error}


def is_modern(environ: Mapping[str, str], method: str, params: Json) -> bool:
    """Tell whether a request is of the era without a handshake. If so, its headers must agree with its body."""
    header = environ.get("HTTP_MCP_PROTOCOL_VERSION")
    meta = params.get("_meta")
    meta = meta if isinstance(meta, dict) else {}
    if f"{META}protocolVersion" not in meta and header in (None, *LEGACY_VERSIONS):
        return False
    if f"{META}protocolVersion" not in meta and header not in MODERN_VERSIONS:
        raise _unsupported(header)
    version = meta.get(f"{META}protocolVersion")
    if not isinstance(version, str) or not isinstance(meta.get(f"{META}clientCapabilities"), dict):
        raise RpcError(
            INVALID_PARAMS,
            f"params._meta needs {META}protocolVersion and {META}clientCapabilities, unless the "
            f"MCP-Protocol-Version header is one of {', '.join(LEGACY_VERSIONS)}.",
        )
    if header != version:
        raise RpcError(HEADER_MISMATCH, "The MCP-Protocol-Version header must equal the version in params._meta.")
    if version not in MODERN_VERSIONS:
        raise _unsupported(version)
    if environ.get("HTTP_MCP_METHOD", "").strip() != method:
        raise RpcError(HEADER_MISMATCH, "The Mcp-Method header must equal the method.")
    if method in _NAMED_BY and _decoded(environ.get("HTTP_MCP_NAME", "").strip()) != params.get(_NAMED_BY[method]):
        raise RpcError(HEADER_MISMATCH, f"The Mcp-Name header must equal params.{_NAMED_BY[method]}.")
    return True


def _unsupported(version: str | None) -> RpcError:
    data = {"supported": [*MODERN_VERSIONS, *reversed(LEGACY_VERSIONS)], "requested": version}
    return RpcError(UNSUPPORTED_VERSION, "This protocol version is not supported.", data=data)


def _decoded(header: str) -> str:
    """Undo the base64 wrapping that a header value has when it is not plain ASCII."""
    if header.startswith("=?base64?") and header.endswith("?="):
        with suppress(ValueError):
            return base64.b64decode(header[len("=?base64?") : -len("?=")], validate=True).decode()
    return header
