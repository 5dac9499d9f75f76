"""A plain HTTP client for one key, over one kept-alive connection."""

import http.client
from typing import Any, Self

import orjson


class Client:
    def __init__(self, port: int, key: str) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def request(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        try:
            self.connection.request(method, path, body, self.headers)
            response = self.connection.getresponse()
            return response.status, response.read()
        except (OSError, http.client.HTTPException) as error:
            self.connection.close()
            raise ConnectionError(f"{method} {path}: {error!r}") from error

    def call(self, tool: str, **arguments: object) -> Any:
        """A tool's payload, over REST."""
        return orjson.loads(self.request("POST", f"/api/v1/{tool}", orjson.dumps(arguments))[1])


def tool_call(tool: str, **arguments: object) -> bytes:
    """The body of an MCP request."""
    params = {"name": f"memory_{tool}", "arguments": arguments}
    return orjson.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
