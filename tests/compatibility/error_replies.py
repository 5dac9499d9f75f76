"""Provokes each error over REST and MCP, and gives the HTTP status, code and shape of each reply."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from werkzeug.test import TestResponse

from memoledger.ledger.errors import Refusal
from memoledger.ledger.settings import Settings

from .json_outputs import Terminal
from .served import Served, save_arguments
from .shapes import Shape, Shapes, shape_of

_MODERN = "2026-07-28"
_Replies = Iterator[tuple[str, TestResponse]]


def error_replies(folder: Path) -> Shapes:
    terminal, settings = Terminal(folder), Settings(folder / "data")
    terminal.run("account create ann")
    key = _new_key(terminal)
    sources = (_protocol_errors(settings, key), _http_errors(settings), _refusals(terminal, settings, key))
    shapes = {case: _described(response) for replies in sources for case, response in replies}
    return shapes | {"every refusal": _statuses()}


def _statuses() -> Shape:
    """Each refusal's code with its HTTP status, including those that take a full account to provoke."""
    statuses: dict[str, set[str]] = {}
    classes = [Refusal]
    for refusal in classes:
        classes += refusal.__subclasses__()
        if hasattr(refusal, "code"):
            statuses.setdefault(refusal.code, set()).add(str(refusal.status))
    return {code: " | ".join(sorted(found)) for code, found in statuses.items()}


def _described(response: TestResponse) -> Shape:
    body = json.loads(response.data)
    for content in body.get("result", {}).get("content", []):
        content["text"] = json.loads(content["text"])  # A tool's error is JSON inside a string.
    headers = {name: "sent" for name in ("Retry-After", "WWW-Authenticate", "Allow") if name in response.headers}
    return {"HTTP": str(response.status_code), **headers, **shape_of(body)}


def _new_key(terminal: Terminal) -> str:
    return str(json.loads(terminal.run("connection create ann --name agent --project p --json")[1])["key"])


def _message(method: str, **params: object) -> dict[str, object]:
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def _refusals(terminal: Terminal, settings: Settings, key: str) -> _Replies:
    def both(served: Served, case: str, key: str, arguments: object, tool: str = "save") -> _Replies:
        yield f"REST, {case}", served.post(f"/api/v1/{tool}", key, arguments)
        yield (
            f"MCP, {case}",
            served.post("/mcp", key, _message("tools/call", name=f"memory_{tool}", arguments=arguments)),
        )

    valid = save_arguments("new", 0)
    with Served(settings, clock_ahead=timedelta(days=100)) as served:
        yield from both(served, "an expired key", key, {}, "status")
    with Served(replace(settings, rate_limit=1)) as served:
        busy = _new_key(terminal)
        served.post("/api/v1/status", busy, {})
        yield from both(served, "too many calls", busy, {}, "status")
    with Served(settings) as served:
        served.save(key, "hidden", 0)
        served.save(key, "taken", 0, request_key="used-once")
        terminal.run("memory archive ann 1")
        refused = {
            "a bad argument": valid | {"kind": "poem"},
            "a scope outside the grant": valid | {"scope": "global"},
            "the key of a hidden memory": save_arguments("hidden", 0),
            "an unused key": save_arguments("unused", 1),
            "an old revision": save_arguments("taken", 0),
            "an edit without a match": save_arguments("taken", 1) | {"mode": "edit", "old_text": "absent"},
            "a used request key": valid | {"request_key": "used-once"},
            "a large request": valid | {"body": "x" * 160_001},
            "a secret": valid | {"body": key},
        }
        for case, arguments in refused.items():
            yield from both(served, case, key, arguments)
        yield from both(served, "an unknown key", "mlk_unknown", valid)
        terminal.run("connection revoke ann 2")
        yield from both(served, "a revoked key", busy, valid)
        terminal.run("account membership ann --until 2020-01-01")
        yield from both(served, "an ended membership", key, valid)
        yield "MCP, a refused prompt", served.post("/mcp", key, _message("prompts/get", name="handover"))
        terminal.run("account membership ann --until never")
        terminal.run("account disable ann")
        yield from both(served, "a disabled account", key, valid)
        terminal.run("account enable ann")
        terminal.sql("UPDATE accounts SET views_version = 'other'")
        yield from both(served, "views of another version", key, {}, "search")


def _protocol_errors(settings: Settings, key: str) -> _Replies:
    with Served(settings) as served:

        def modern(method: str, version: str = _MODERN, header: str | None = None, **params: object) -> TestResponse:
            meta = {
                "io.modelcontextprotocol/protocolVersion": version,
                "io.modelcontextprotocol/clientCapabilities": {},
            }
            message = _message(method, _meta=meta, **params)
            headers = {"MCP_Protocol_Version": version, "Mcp_Method": header or method, "Mcp_Name": "unknown"}
            return served.post("/mcp", key, message, **headers)

        yield "REST, broken JSON", served.post("/api/v1/status", key, b"{")
        yield "MCP, broken JSON", served.post("/mcp", key, b"{")
        yield "MCP, not JSON-RPC", served.post("/mcp", key, {})
        yield "MCP, an empty batch", served.post("/mcp", key, [])
        yield "MCP, GET", served.app.test_client().get("/mcp")
        yield "MCP, a foreign origin", served.post("/mcp", key, _message("ping"), Origin="https://other.test")
        yield "MCP, an unknown version", modern("tools/list", "2030-01-01")
        yield "MCP, a header that differs", modern("tools/list", header="ping")
        for case, method in (("method", "nothing"), ("tool", "tools/call"), ("resource", "resources/read")):
            params = {"name": "unknown", "uri": "unknown"}
            yield f"MCP, an unknown {case}", served.post("/mcp", key, _message(method, **params))
            yield f"MCP {_MODERN}, an unknown {case}", modern(method, **params)


def _http_errors(settings: Settings) -> _Replies:
    def crash() -> str:
        raise RuntimeError("A bug.")

    with Served(replace(settings, metrics_token="a-token-for-metrics")) as served:
        served.app.add_url_rule("/api/v1/crash", view_func=crash)
        paths = {
            "an unknown route": "/api/v1/nothing",
            "a wrong method": "/api/v1/save",
            "metrics without their token": "/metrics",
            "a crash": "/api/v1/crash",
        }
        for case, path in paths.items():
            yield f"HTTP, {case}", served.app.test_client().get(path)
