"""One client's requests to its server."""

from dataclasses import dataclass
from pathlib import Path

from .errors import BridgeError, ReplyLost
from .messages import Json, decode, encode, part
from .project import NO_PROJECT
from .record import ClientRecord, find_record
from .transport import post

PROJECT_HEADER = "Memoledger-Project"
CALL_SECONDS = 50  # Clients commonly give up after 60, and the model would then learn nothing.
_KEY_PROBLEMS = {"connection_expired": "has expired", "connection_revoked": "was revoked"}


@dataclass(frozen=True)
class Session:
    """Calls to the server with one client's key, which is read from the file at `path`."""

    path: Path
    client: str | None

    def record(self) -> ClientRecord:
        """Read afresh each time, so that `memoledger connect` repairs a conversation that is under way."""
        return find_record(self.path, self.client)

    def send(self, request: Json, headers: dict[str, str], seconds: float = CALL_SECONDS) -> Json:
        """Return the server's reply, unless it refuses the request as a whole."""
        record = self.record()
        status, body = post(record, encode(request), headers, seconds)
        if status == 401 and (newer := self.record()).key != record.key:
            record = newer
            status, body = post(record, encode(request), headers, seconds)
        reply = part(decode(body))
        error = part(reply, "error")
        if status == 401:
            raise BridgeError(self._key_refused(record, str(part(error, "data").get("code"))))
        if reply.get("jsonrpc") != "2.0" or not (error or "result" in reply) or 300 <= status < 400:
            raise (ReplyLost if status >= 500 else BridgeError)(
                f"{record.url} answered with HTTP {status}, and not as a memory server does. "
                "Check that `memoledger serve` is running there, or run `memoledger connect --url URL` if it has moved."
            )
        if error.get("code") == status:  # Too large, too frequent or unavailable: the model should read why.
            raise (ReplyLost if status >= 500 else BridgeError)(str(error.get("message")))
        return reply | {"id": request["id"]}

    def call(self, tool: str, arguments: Json, project: str | None, *, confined: bool = True) -> Json:
        """Return a tool's payload. A confined call reaches only `project` and the global scope."""
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        reply = self.send(request, {PROJECT_HEADER: project or NO_PROJECT} if confined else {})
        if payload := part(reply, "result", "structuredContent"):
            return payload
        content = part(reply, "result").get("content")
        refusal = part(decode(content[0]["text"].encode()) if content else reply, "error")
        raise BridgeError(str(refusal.get("message", "The server's reply is empty. Run `memoledger doctor`.")))

    def _key_refused(self, record: ClientRecord, code: str) -> str:
        connect = f"memoledger connect --client {self.client}" if self.client else "memoledger connect"
        problem = f"The memory connection's key {_KEY_PROBLEMS.get(code, 'is not known to the server')}."
        if record.local:
            return f"{problem} Run `memoledger connect` to renew it."
        return f"{problem} Get a key at {record.url}/connections, and run `{connect} --url {record.url} --key-stdin`."


def prove(path: Path, name: str) -> Json:
    """Make one real call as this client's bridge would, and return memory_status's payload."""
    return Session(path, name).call("memory_status", {}, None)
