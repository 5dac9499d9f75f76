"""Random tokens that expire. The database keeps only their hashes."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from memoledger.ledger.clock import stamp
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.engines.database import Reader, Row, Transaction

CLOCK_SKEW = timedelta(days=1)
"""How far ahead an issuing clock may have been. Beyond that a token is refused, or it would last until that time."""
_VALID = "expires_at > ? AND expires_at < ?"


@dataclass(frozen=True)
class Tokens:
    """One kind of token: the table that holds it, and how long it lasts."""

    table: str
    lifetime: timedelta

    def issue(self, transaction: Transaction, account_id: str | None, now: datetime) -> str:
        token = secrets.token_urlsafe(32)
        sql = f"INSERT INTO {self.table} (token_hash, account, expires_at) VALUES (?, ?, ?)"
        transaction.run(sql, [token_hash(token), account_id, stamp(now + self.lifetime)])
        return token

    def find(self, reader: Reader, token: str, now: datetime) -> Row | None:
        """A row with the token's account, if it is valid."""
        sql = f"SELECT account FROM {self.table} WHERE token_hash = ? AND {_VALID}"
        return reader.row(sql, [token_hash(token), *self._valid_expiries(now)])

    def holders(self, reader: Reader, now: datetime) -> set[str | None]:
        """The accounts that have a valid token."""
        rows = reader.rows(f"SELECT account FROM {self.table} WHERE {_VALID}", self._valid_expiries(now))
        return {account_id for (account_id,) in rows}

    def end_all(self, transaction: Transaction, account_id: str) -> None:
        transaction.run(f"DELETE FROM {self.table} WHERE account = ?", [account_id])

    def _valid_expiries(self, now: datetime) -> tuple[str, str]:
        """The bounds for `_VALID`. A token that was issued by a clock far ahead is outside them."""
        return stamp(now), stamp(now + self.lifetime + CLOCK_SKEW)


LOGINS = Tokens("logins", timedelta(days=14))
LINKS = Tokens("links", timedelta(days=7))
