"""Random tokens that expire. The database keeps only their hashes."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..clock import stamp
from ..store.engines.database import Reader, Row, Transaction
from ..store.sealing import token_hash

_CLOCK_DIFFERENCE = timedelta(days=1)


@dataclass(frozen=True)
class Tokens:
    table: str
    lifetime: timedelta

    def issue(self, transaction: Transaction, account_id: str | None, now: datetime) -> str:
        token = secrets.token_urlsafe(32)
        sql = f"INSERT INTO {self.table} (token_hash, account, expires_at) VALUES (?, ?, ?)"
        transaction.run(sql, [token_hash(token), account_id, stamp(now + self.lifetime)])
        return token

    def find(self, reader: Reader, token: str, now: datetime) -> Row | None:
        """A row with the token's account, if it is valid. One that was issued by a clock far ahead is not."""
        sql = f"SELECT account FROM {self.table} WHERE token_hash = ? AND expires_at > ? AND expires_at < ?"
        return reader.row(sql, [token_hash(token), stamp(now), stamp(now + self.lifetime + _CLOCK_DIFFERENCE)])

    def end_all(self, transaction: Transaction, account_id: str) -> None:
        transaction.run(f"DELETE FROM {self.table} WHERE account = ?", [account_id])


LOGINS = Tokens("logins", timedelta(days=14))
LINKS = Tokens("links", timedelta(days=7))
