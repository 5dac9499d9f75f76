"""Submitting a web form so that it has one effect, however often and at whichever host it arrives."""

import secrets
from dataclasses import replace

from memoledger.ledger.clock import stamp
from memoledger.ledger.errors import Invalid
from memoledger.ledger.identity.logins import LOGIN_LIFETIME
from memoledger.ledger.sealing import keyed_hash, seal, unseal
from memoledger.ledger.store.engines.database import Reader, Transaction
from memoledger.ledger.store.unit_of_work import Ledger


class Submission:
    """One arrival of a form. Of several arrivals, the first to commit a row in `submissions` has the effect.

    `secret` is the same for each arrival, cannot be guessed, and is never stored. It names the row and seals the
    result, so the table tells nothing to someone who does not hold the form.
    """

    def __init__(self, ledger: Ledger, secret: bytes) -> None:
        self.ledger = replace(ledger, before_commit=self._record)
        """Carry the form out through this. It commits nothing once another arrival has had the effect."""
        self._database, self._secret = ledger.database, secret
        self._id = keyed_hash(secret, "submission")
        self._arrival = secrets.token_hex(8)

    def is_repeat(self) -> bool:
        """Whether another arrival has had the effect."""
        return self._first_arrival(self._database) not in (None, self._arrival)

    def had_effect(self) -> bool:
        return self._first_arrival(self._database) == self._arrival

    def store_result(self, result: bytes) -> None:
        """Keep what a repeat is to be told, and delete the rows that have expired."""
        sealed = seal(self._secret, result, self._id.encode())
        with self._database.transaction() as transaction:
            transaction.run("UPDATE submissions SET outcome = ? WHERE id = ?", [sealed, self._id])
            transaction.run("DELETE FROM submissions WHERE expires_at < ?", [self.ledger.now()])

    def result(self) -> bytes | None:
        """None while the first arrival is at work, and for good if it failed halfway."""
        sealed = self._database.value("SELECT outcome FROM submissions WHERE id = ?", [self._id])
        return None if sealed is None else unseal(self._secret, sealed, self._id.encode())

    def _record(self, transaction: Transaction) -> None:
        # A form's CSRF token ends with its login, so the row need last no longer.
        expires_at = stamp(self.ledger.clock() + LOGIN_LIFETIME)
        sql = "INSERT INTO submissions (id, arrival, expires_at) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING"
        transaction.run(sql, [self._id, self._arrival, expires_at])
        if self._first_arrival(transaction) != self._arrival:
            raise Invalid("This form had already been sent, so nothing was done a second time.")

    def _first_arrival(self, reader: Reader) -> str | None:
        arrival: str | None = reader.value("SELECT arrival FROM submissions WHERE id = ?", [self._id])
        return arrival
