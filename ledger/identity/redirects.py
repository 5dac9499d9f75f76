"""Where an OAuth client may have a member's browser sent."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from ..limits import REDIRECT_CHARS

# Narrower than what a parser takes, so that a browser cannot read another host than the consent page showed.
_LABEL = "[a-z0-9_-]{1,63}"
_REDIRECT = re.compile(
    rf"(?:https?|cursor)://(?:{_LABEL}(?:\.{_LABEL})*|\[[0-9a-f:]+\])(?::[0-9]{{1,5}})?"
    r"(?:[/?][a-z0-9._~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host or "").is_loopback
    return False


def is_allowed_redirect(uri: str) -> bool:
    """Whether it is HTTPS, HTTP on loopback, or Cursor's, with no user name and no fragment."""
    if len(uri) > REDIRECT_CHARS or not _REDIRECT.fullmatch(uri):
        return False
    with suppress(ValueError):
        parts = urlsplit(uri)
        return parts.port != 0 and (parts.scheme != "http" or is_loopback(parts.hostname))
    return False


def redirect_matches(registered: str, wanted: str) -> bool:
    """Whether they are the same. On loopback the port may differ, since a client listens on whichever is free."""
    if not is_allowed_redirect(wanted):
        return False
    return wanted == registered or (_is_local(wanted) and _without_port(wanted) == _without_port(registered))


def _is_local(uri: str) -> bool:
    return is_loopback(urlsplit(uri).hostname)


def _without_port(uri: str) -> tuple[str | None, ...]:
    parts = urlsplit(uri)
    return parts.scheme, parts.hostname, parts.path or "/", parts.query
