"""OAuth's codes and tokens, each of which stands for a connection's key. The database keeps only their hashes."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from ..clock import stamp
from ..errors import InvalidKey
from ..limits import TOKENS_PER_CONNECTION
from ..store.engines.database import Reader, Transaction
from ..store.sealing import token_hash
from ..store.tables.oauth import CONSENTS, TOKENS
from .keys import Agent, find_agent, new_secret

ACCESS_PREFIX = "mlk_access_"
ACCESS_LIFETIME = timedelta(hours=1)
CODE_LIFETIME = timedelta(minutes=10)
GRACE = timedelta(minutes=10)
"""How long a refresh token goes on working after its first use, because parallel clients share one."""

# A token that was issued by a clock far ahead would otherwise last until that time.
_CLOCK_DIFFERENCE = timedelta(days=1)
_KEY_OF_ACCESS_TOKEN = "(SELECT key_hash FROM oauth_tokens WHERE access_hash = ? AND issued_at > ? AND issued_at < ?)"


@dataclass(frozen=True)
class Consent:
    """A member's consent to a client, as a row of `CONSENTS`."""

    key_hash: str = field(repr=False)
    account_id: str
    client_id: str
    code_hash: str = field(repr=False)
    challenge: str
    redirect_uri: str | None
    code_expires_at: str
    redeemed_at: str | None


@dataclass(frozen=True)
class TokenPair:
    access_token: str = field(repr=False)
    refresh_token: str = field(repr=False)


def new_code() -> str:
    return new_secret("mlk_code_")


def recognise_access_token(reader: Reader, token: str, now: datetime) -> Agent:
    issued_between = stamp(now - ACCESS_LIFETIME), stamp(now + _CLOCK_DIFFERENCE)
    agent = find_agent(reader, _KEY_OF_ACCESS_TOKEN, [token_hash(token), *issued_between])
    if agent is None:
        raise InvalidKey("This access token has expired or is not known here. Refresh it, or sign in again.")
    return agent


def oauth_connection_ids(reader: Reader, account_id: str) -> set[int]:
    """The connections that work through OAuth, whose key nobody holds. Rotating makes one an ordinary connection."""
    sql = "SELECT id FROM connections JOIN oauth_consents USING (key_hash) WHERE connections.account = ?"
    return {number for (number,) in reader.rows(sql, [account_id])}


def consent_of_code(reader: Reader, code: str) -> Consent | None:
    """The consent that gave a code, even if that is used or expired."""
    return _find_consent(reader, "code_hash = ?", token_hash(code))


def consent_of_access_token(reader: Reader, token: str) -> Consent | None:
    sql = "key_hash = (SELECT key_hash FROM oauth_tokens WHERE access_hash = ?)"
    return _find_consent(reader, sql, token_hash(token))


def consent_of_refresh_token(reader: Reader, token: str, now: datetime) -> Consent | None:
    """The consent behind a refresh token that is unused or within its grace."""
    sql = "key_hash = (SELECT key_hash FROM oauth_tokens WHERE refresh_hash = ? AND (used_at IS NULL OR used_at > ?))"
    return _find_consent(reader, sql, token_hash(token), stamp(now - GRACE))


def mark_redeemed(transaction: Transaction, consent: Consent, now: str) -> None:
    transaction.run("UPDATE oauth_consents SET redeemed_at = ? WHERE key_hash = ?", [now, consent.key_hash])


def exchange_refresh_token(transaction: Transaction, consent: Consent, token: str, now: datetime) -> TokenPair:
    """Start the token's grace, which using it again does not prolong, and issue the next pair."""
    sql = "UPDATE oauth_tokens SET used_at = ? WHERE refresh_hash = ? AND used_at IS NULL"
    transaction.run(sql, [stamp(now), token_hash(token)])
    _make_room(transaction, consent.key_hash, token_hash(token), now)
    return issue_tokens(transaction, consent, now)


def issue_tokens(transaction: Transaction, consent: Consent, now: datetime) -> TokenPair:
    pair = TokenPair(new_secret(ACCESS_PREFIX), new_secret("mlk_refresh_"))
    hashes = token_hash(pair.refresh_token), token_hash(pair.access_token)
    transaction.put(TOKENS, [(*hashes, consent.key_hash, stamp(now), None)])
    return pair


def end_access_token(transaction: Transaction, token: str) -> None:
    transaction.run("UPDATE oauth_tokens SET access_hash = NULL WHERE access_hash = ?", [token_hash(token)])


def delete_dead_tokens(transaction: Transaction, account_id: str, now: str) -> None:
    """Delete the tokens of an account's connections that were revoked or rotated, or have expired."""
    transaction.run(
        "DELETE FROM oauth_tokens WHERE key_hash IN (SELECT key_hash FROM oauth_consents WHERE account = ? EXCEPT "
        "SELECT key_hash FROM connections WHERE account = ? AND revoked_at IS NULL AND expires_at > ?)",
        [account_id, account_id, now],
    )


def _find_consent(reader: Reader, condition: str, *parameters: str) -> Consent | None:
    row = reader.row(f"SELECT {CONSENTS.column_list} FROM oauth_consents WHERE {condition}", parameters)
    return Consent(*row) if row else None


def _make_room(transaction: Transaction, key_hash: str, spared_hash: str, now: datetime) -> None:
    """Delete the pairs that no longer work. Over the limit, spent ones go first, and then those idle the longest."""
    spent_before = stamp(now - GRACE)
    transaction.run(
        "DELETE FROM oauth_tokens WHERE key_hash = ? AND used_at <= ? AND issued_at <= ?",
        [key_hash, spent_before, stamp(now - ACCESS_LIFETIME)],
    )
    transaction.run(
        "DELETE FROM oauth_tokens WHERE key_hash = ? AND refresh_hash NOT IN "
        "(SELECT refresh_hash FROM oauth_tokens WHERE key_hash = ? "
        "ORDER BY CASE WHEN refresh_hash = ? THEN 0 WHEN used_at <= ? THEN 2 ELSE 1 END, "
        "coalesce(used_at, issued_at) DESC LIMIT ?)",
        [key_hash, key_hash, spared_hash, spent_before, TOKENS_PER_CONNECTION - 1],
    )
