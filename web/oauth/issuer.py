"""The address under which this server speaks OAuth. It comes from the settings or the socket, never from a request."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from memoledger.ledger.identity.redirects import is_loopback
from memoledger.ledger.settings import Settings

_DEFAULT_PORTS = {"http": 80, "https": 443}
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Issuer:
    url: str
    aliases: tuple[str, ...] = ()
    """The other spellings of a loopback address, which a member may have typed into a client."""

    def origin_called(self, host: str) -> str:
        """Our origin as a Host header spells it. The header only chooses among fixed ones."""
        return next((alias for alias in self.aliases if urlsplit(alias).netloc == host.lower()), self.url)

    def owns(self, resource: str) -> bool:
        """Whether a `resource` names this server: its origin or its MCP address, with any query."""
        with suppress(ValueError):
            parts = urlsplit(resource)
            is_plain = "@" not in parts.netloc and "#" not in resource and parts.path in ("", "/", "/mcp", "/mcp/")
            return is_plain and _origin(parts.scheme, parts.hostname or "", parts.port) in (self.url, *self.aliases)
        return False


def find_issuer(settings: Settings, listening_at: tuple[str, int] | None) -> Issuer | None:
    """None turns OAuth off: codes and tokens would cross a network in the clear, or our address is unknown."""
    if settings.public_url:
        with suppress(ValueError):
            parts = urlsplit(settings.public_url)
            return _issuer_at(parts.scheme, parts.hostname or "", parts.port)
    elif listening_at and not settings.trusted_proxies:  # Behind a proxy, the socket is not what clients reach.
        return _issuer_at("http", *listening_at)
    return None


def _issuer_at(scheme: str, host: str, port: int | None) -> Issuer | None:
    url = _origin(scheme, host, port)
    if is_loopback(host):
        return Issuer(url, tuple(_origin(scheme, name, port) for name in _LOOPBACK_NAMES))
    return Issuer(url) if scheme == "https" else None


def _origin(scheme: str, host: str, port: int | None) -> str:
    """As clients write it, since they compare issuers exactly."""
    shown = f"[{host}]" if ":" in host else host
    return f"{scheme}://{shown}" + ("" if port in (None, _DEFAULT_PORTS.get(scheme)) else f":{port}")
