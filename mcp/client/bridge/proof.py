"""How a bridge and its installation show each other that they hold the proof key.

Each signs both ends of their TCP connection, so a signature is worthless on any other, and cannot be relayed. The
bridge signs first, so the server answers no stranger.
"""

import hmac
from typing import Any, Literal

PATH = "/healthz/identity"
NONCE, SIGNATURE = "Memoledger-Nonce", "Memoledger-Signature"
Signer = Literal["bridge", "server"]


def sign(key: str, signer: Signer, nonce: str, bridge_end: tuple[Any, ...], server_end: tuple[Any, ...]) -> str:
    signed = " ".join(map(str, (signer, *bridge_end[:2], *server_end[:2], nonce)))
    return hmac.new(key.encode(), signed.encode(), "sha256").hexdigest()


def matches(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
