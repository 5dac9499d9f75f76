"""Where an OAuth client may have a member's browser sent."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from memoledger.ledger.limits import REDIRECT_CHARS

# Narrower than what a parser takes, so that a browser cannot read another host than the consent page showed.
_LABEL = "[a-z0-9_-]{1,63}"
_AUTHORITY = rf"//(?:{_LABEL}(?:\.{_LABEL})*|\[[0-9a-f:]+\])(?::[0-9]{{1,5}})?"
_REDIRECT = re.compile(
    rf"[a-z][a-z0-9.-]{{1,63}}:(?:{_AUTHORITY}|(?=/[^/]))(?:[/?][a-z0-9._~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_READ_AS_A_NUMBER = re.compile(r"(?:.*\.)?(?:[0-9]+|0x[0-9a-f]*)")
_NOT_AN_APPS_OWN = re.compile(
    # What a browser runs or reads itself.
    "javascript|vbscript|livescript|data|blob|file|filesystem|about|view-source|jar|res|resource|content|mhtml|mk|its"
    "|applewebdata|devtools|isolated-app|feed|wss?|[st]?ftps?|gopher"
    # Browsers' and systems' own schemes, many of which open the address that follows.
    "|(?:chrome|chromium|edge|brave|opera|vivaldi|firefox|moz|safari|webkit|microsoft-edge|ms|itms)(?:-.*)?"
    "|googlechromes?|x-safari-.*|intent|android-app|search-ms|shell"
    # What goes on to another machine, or may be handled by a website. So may `web+…`, which `_REDIRECT` refuses.
    "|smb|afp|nfs|davs?|ssh|telnet|vnc|ldaps?|rtsp|mailto|tel|sms|smsto|mms|sips?|im|ircs?|xmpp|matrix|news|nntp|webcal"
    "|bitcoin|geo|magnet|openpgp4fpr|urn|wtai|cabal|dat|did|dweb|ethereum|hyper|ipfs|ipns|ssb"
)


@dataclass(frozen=True)
class RedirectTarget:
    """Who gets what is sent to a redirect."""

    uri: str
    kind: Literal["website", "device", "app"]
    name: str
    """The host and port; for an app, after its scheme. It is never a brand, since any client can claim any address."""


def destination_of(uri: str) -> RedirectTarget:
    parts = urlsplit(uri)
    place, host = parts.netloc.lower(), parts.hostname or ""
    if parts.scheme not in ("http", "https"):
        return RedirectTarget(uri, "app", f"{parts.scheme}://{place}" if place else f"{parts.scheme}:")
    return RedirectTarget(uri, "device" if is_loopback(host) or host.endswith(".localhost") else "website", place)


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host or "").is_loopback
    return False


def is_allowed_redirect(uri: str) -> bool:
    """Whether it is HTTPS, HTTP on loopback, or an app's own scheme, with no user name and no fragment."""
    if len(uri) > REDIRECT_CHARS or not _REDIRECT.fullmatch(uri):
        return False
    with suppress(ValueError):
        parts = urlsplit(uri)
        if parts.port == 0:
            return False
        if parts.scheme not in ("http", "https"):
            return not _NOT_AN_APPS_OWN.fullmatch(parts.scheme)
        if _READ_AS_A_NUMBER.fullmatch(parts.hostname or ""):
            ip_address(parts.hostname or "")  # Only its usual spelling says where it leads.
        return bool(parts.hostname) and (parts.scheme == "https" or is_loopback(parts.hostname))
    return False


def redirect_matches(registered: str, wanted: str) -> bool:
    """Whether they are the same. On loopback the port may differ, since a client listens on whichever is free."""
    if not is_allowed_redirect(wanted):
        return False
    is_local = destination_of(wanted).kind == "device"
    return wanted == registered or (is_local and _without_port(wanted) == _without_port(registered))


def _without_port(uri: str) -> tuple[str | None, ...]:
    parts = urlsplit(uri)
    return parts.scheme, parts.hostname, parts.path or "/", parts.query
