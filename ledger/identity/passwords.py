"""Hashing and checking passwords."""

import threading
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from memoledger.ledger.errors import Invalid
from memoledger.ledger.limits import PASSWORD_MAX_CHARS, PASSWORD_MIN_CHARS

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so a burst of sign-ins queues instead of exhausting memory.
_ONE_AT_A_TIME = threading.Lock()


def hash_password(password: str) -> str:
    if not PASSWORD_MIN_CHARS <= len(password) <= PASSWORD_MAX_CHARS:
        raise Invalid(
            "A password has %(least)d to %(most)d characters.",
            field="password",
            least=PASSWORD_MIN_CHARS,
            most=PASSWORD_MAX_CHARS,
        )
    with _ONE_AT_A_TIME:
        return _HASHER.hash(password.encode(errors="replace"))


def password_matches(password_hash: str | None, password: str) -> bool:
    """Check a password. It takes as long without a hash, so that timing does not tell which accounts exist."""
    with _ONE_AT_A_TIME, suppress(VerificationError, InvalidHashError):
        _HASHER.verify(password_hash or _decoy(), password.encode(errors="replace"))
        return password_hash is not None
    return False


@cache
def _decoy() -> str:
    return _HASHER.hash("")
