"""One HTTP request to the recorded server. It follows no redirect."""

import base64
import os
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from . import proof
from .autostart import failed_start, start_server
from .errors import BridgeError, ReplyLost
from .record import ClientRecord, LocalServer

_PROOF_ATTEMPTS = 4


def post(record: ClientRecord, body: bytes, headers: dict[str, str], seconds: float) -> tuple[int, bytes]:
    """Return the status and body. Each request has its own connection, so one that breaks was not merely idle."""
    deadline = time.monotonic() + seconds
    if not (record.key.isascii() and record.key.isprintable()):
        raise BridgeError("The recorded key is damaged. Run `memoledger connect`.")
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    with closing(_open(record, deadline)) as connection:
        try:
            connection.sock.settimeout(_left(deadline))
            connection.request("POST", "/mcp", body, {**usual, **headers, "Authorization": f"Bearer {record.key}"})
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, HTTPException) as error:
            raise ReplyLost(f"No reply came from the memory server at {record.url}: {_cause(error)}.") from None


def _open(record: ClientRecord, deadline: float) -> HTTPConnection:
    try:
        address = urlsplit(record.url)
        host, port = address.hostname, address.port or {"http": 80, "https": 443}[address.scheme]
        if not host or address.scheme not in ("http", "https"):
            raise ValueError
        if address.scheme == "http" and record.local and _is_loopback(host):
            return _open_local(record.local, host, port, deadline)
        connection = _secure(host, port) if address.scheme == "https" else HTTPConnection(host, port)
        return _connected(connection, deadline)
    except (OSError, HTTPException) as error:
        raise BridgeError(
            f"The memory server at {record.url} cannot be reached: {_cause(error)}. "
            "Check that `memoledger serve` is running there, or run `memoledger connect` if it has moved."
        ) from None
    except (ValueError, KeyError):
        raise BridgeError("The recorded address, or the proxy's, is not valid. Run `memoledger connect`.") from None


def _open_local(local: LocalServer, host: str, port: int, deadline: float) -> HTTPConnection:
    """Return a connection on which the server has proved to be this installation."""
    was_started = False
    for _ in range(_PROOF_ATTEMPTS):
        connection = HTTPConnection(host, port)
        try:
            if _proves_itself(_connected(connection, deadline), local.proof_key):
                return connection
        except ConnectionRefusedError:
            if was_started:  # It opens its port before its database.
                raise failed_start(local) from None
            start_server(local, host, port, deadline)
            was_started = True
        except (ConnectionError, HTTPException):  # A server may be just ending.
            pass
        connection.close()
    raise BridgeError(
        f"The program on port {port} did not prove to be this memoledger installation, so the key was not sent. "
        "End that program, or run `memoledger serve --port PORT` and `memoledger connect --url URL`."
    )


def _proves_itself(connection: HTTPConnection, key: str) -> bool:
    nonce, ends = os.urandom(16).hex(), (connection.sock.getsockname(), connection.sock.getpeername())
    challenge = {proof.NONCE: nonce, proof.SIGNATURE: proof.sign(key, "bridge", nonce, *ends)}
    connection.request("GET", proof.PATH, headers=challenge)
    with connection.getresponse() as response:
        if not proof.matches(response.getheader(proof.SIGNATURE, ""), proof.sign(key, "server", nonce, *ends)):
            return False
        response.read()
        return not response.will_close


def _connected(connection: HTTPConnection, deadline: float) -> HTTPConnection:
    connection.timeout = _left(deadline)
    connection.auto_open = 0  # A second connection could reach another program.
    connection.connect()
    return connection


def _secure(host: str, port: int) -> HTTPSConnection:
    """Only HTTPS to another machine uses the environment's proxy, as a tunnel in which the key cannot be read."""
    from urllib.request import getproxies, proxy_bypass  # It would slow every start.

    named = None if _is_loopback(host) or proxy_bypass(host) else getproxies().get("https")
    proxy = urlsplit(named if "//" in named else f"http://{named}") if named else None
    if proxy is None or proxy.scheme != "http" or not proxy.hostname:
        return HTTPSConnection(host, port)
    login = base64.b64encode(unquote(f"{proxy.username}:{proxy.password or ''}").encode()).decode()
    connection = HTTPSConnection(proxy.hostname, proxy.port or 80)
    connection.set_tunnel(host, port, {"Proxy-Authorization": f"Basic {login}"} if proxy.username else {})
    return connection


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0.1)


def _cause(error: Exception) -> str:
    """Without anything that the other side sent."""
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    return getattr(error, "strerror", None) or "the connection broke"
