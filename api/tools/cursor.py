"""The context cursor: a position in the log, encrypted so that it tells nothing of other scopes."""

import base64
import hmac
from functools import lru_cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from memoledger.ledger.errors import Invalid
from memoledger.ledger.identity.keys import Agent
from memoledger.ledger.store.log import Log

CURSOR_CHARS = 40
_SEQ_BYTES, _HASH_BYTES = 6, 8


class Cursors:
    """Writes and reads the cursors of one agent's account and scopes."""

    def __init__(self, log: Log, agent: Agent) -> None:
        self._log, self._account = log, agent.account
        self._cipher = _cipher(agent.account.log.secret)
        # A cursor made for other scopes would skip changes in these.
        read_access = agent.connection.read_access
        self._context = [f"{','.join(read_access.projects)}/{read_access.includes_global:d}".encode()]

    def write(self, seq: int) -> str:
        return base64.urlsafe_b64encode(self._cipher.encrypt(self._position(seq), self._context)).decode()

    def read(self, cursor: str) -> int:
        """Return a cursor's position, or refuse one that was not made for this log and these scopes."""
        try:
            position = self._cipher.decrypt(base64.b64decode(cursor, b"-_", validate=True), self._context)
        except (InvalidTag, ValueError):
            position = b""
        seq = int.from_bytes(position[:_SEQ_BYTES])
        if position != self._position(seq):
            raise _misfit()
        return seq

    def _position(self, seq: int) -> bytes:
        """Encode a position with its event's hash, since a restored log may have other events at the same place."""
        event_hash = _hash_at(self._log, self._account.log.generation, seq) if seq else ""
        return seq.to_bytes(_SEQ_BYTES) + bytes.fromhex(event_hash)[:_HASH_BYTES].ljust(_HASH_BYTES, b"\0")


@lru_cache(maxsize=1024)
def _cipher(account_secret: bytes) -> AESSIV:
    """Return an account's cipher. It is deterministic, so one position always gives the same cursor."""
    return AESSIV(hmac.digest(account_secret, b"cursor", "sha256"))


@lru_cache(maxsize=1024)
def _hash_at(log: Log, generation: int, seq: int) -> str:
    """Return an event's hash. `generation` is only part of the cache key: a restore starts a new one."""
    found = log.hash_at(seq)
    if found is None:
        raise _misfit()
    return found


def _misfit() -> Invalid:
    return Invalid(
        "This cursor does not fit this log or grant. Call again without since, and keep the new cursor.", field="since"
    )
