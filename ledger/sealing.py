"""Keys and ciphers. Sealing exists so that erasing can destroy text without rewriting the log."""

import hashlib
import hmac
import os

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

_NONCE_BYTES = 12


def new_key() -> bytes:
    return os.urandom(32)


def event_key(data_key: bytes, version: int) -> bytes:
    """The key of one event, so that those handed out with an export open nothing later."""
    return HKDFExpand(SHA256(), 32, b"memoledger event %d" % version).derive(data_key)


def seal(key: bytes, plain: bytes, context: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, plain, context)


def unseal(key: bytes, sealed: bytes, context: bytes) -> bytes:
    return AESGCM(key).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], context)


def keyed_hash(secret: bytes, *parts: str) -> str:
    """A name for the parts that tells nothing without the account's secret. No valid part holds a NUL."""
    return hmac.digest(secret, "\0".join(parts).encode(errors="replace"), "sha256")[:16].hex()


def token_hash(token: str) -> str:
    """The stored form of a key, login or link. They hold 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
