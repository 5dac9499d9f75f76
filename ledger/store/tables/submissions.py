"""The web forms that have had their effect, so that a repeat has none and can be told what the first one did."""

import secrets
from datetime import datetime, timedelta

from ...clock import stamp
from ...errors import Invalid
from ..engines.database import Database, Reader, Transaction
from ..sealing import keyed_hash, seal, unseal


class Submission:
    """One arrival of a form.

    `secret` is the same for each repeat, cannot be guessed, and is never stored. It names the row and seals the
    outcome, so the table tells nothing to someone who does not hold the form.
    """

    def __init__(self, secret: bytes, now: datetime, lifetime: timedelta) -> None:
        self._secret = secret
        self._id = keyed_hash(secret, "submission")
        self._arrival = secrets.token_hex(8)
        self._now, self._expires_at = stamp(now), stamp(now + lifetime)

    def record(self, transaction: Transaction) -> None:
        """Add the row to the transaction that has the effect, or refuse if another arrival's has been committed."""
        sql = "INSERT INTO submissions (id, arrival, expires_at) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING"
        transaction.run(sql, [self._id, self._arrival, self._expires_at])
        if self.is_repeat(transaction):
            raise Invalid("This form had already been sent, so nothing was done a second time.")

    def is_repeat(self, reader: Reader) -> bool:
        """Whether another arrival has had the effect."""
        return self._recorded_arrival(reader) not in (None, self._arrival)

    def had_effect(self, reader: Reader) -> bool:
        return self._recorded_arrival(reader) == self._arrival

    def store_outcome(self, database: Database, outcome: bytes) -> None:
        """Keep what a repeat is to be told, and delete the rows that have expired."""
        sealed = seal(self._secret, outcome, self._id.encode())
        with database.transaction() as transaction:
            transaction.run("UPDATE submissions SET outcome = ? WHERE id = ?", [sealed, self._id])
            transaction.run("DELETE FROM submissions WHERE expires_at < ?", [self._now])

    def outcome(self, reader: Reader) -> bytes | None:
        """None while the first arrival is at work, and for good if it died or could not store one."""
        sealed = reader.value("SELECT outcome FROM submissions WHERE id = ?", [self._id])
        return None if sealed is None else unseal(self._secret, sealed, self._id.encode())

    def _recorded_arrival(self, reader: Reader) -> str | None:
        arrival: str | None = reader.value("SELECT arrival FROM submissions WHERE id = ?", [self._id])
        return arrival
