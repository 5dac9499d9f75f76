"""Which Host and Origin headers the MCP endpoint answers, as a guard against DNS rebinding."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from memoledger.ledger.settings import Settings


class Origins:
    def __init__(self, settings: Settings) -> None:
        own_name = socket.gethostname().lower()
        named = (*settings.allowed_hosts, (settings.public_url or "").partition("//")[2])
        self._hosts = {"localhost", own_name, f"{own_name}.local", *map(_hostname, named)} - {""}
        self._origins = {*settings.allowed_origins, (settings.public_url or "").lower()} - {""}

    def knows_host(self, host: str) -> bool:
        """Tell whether a Host header is ours. Any numeric address is, because rebinding needs a name."""
        name = _hostname(host)
        return name in self._hosts or _is_address(name)

    def allows(self, host: str, origin: str | None) -> bool:
        """Tell whether the host is ours, and the origin is absent, listed or that same host."""
        if not self.knows_host(host):
            return False
        return origin is None or self.is_listed(origin) or origin.lower().partition("://")[2] == host.lower()

    def is_listed(self, origin: str) -> bool:
        return origin.lower() in self._origins


@lru_cache(maxsize=64)
def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=64)
def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
