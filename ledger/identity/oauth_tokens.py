"""OAuth's codes and tokens, each of which stands for a connection's key. The database keeps only their hashes.

A connection's tokens form one chain. Each pair is derived from the refresh token before it, so that a repeated refresh
can be given the same pair. A refresh token is signed, so that it is still recognised when its row has gone.
"""

import re
import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from hmac import compare_digest

from memoledger.ledger.clock import stamp
from memoledger.ledger.errors import InvalidKey
from memoledger.ledger.limits import TOKENS_PER_CONNECTION
from memoledger.ledger.sealing import keyed_hash, token_hash
from memoledger.ledger.store.engines.database import Reader, Transaction
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.ledger.store.tables.oauth import CONSENTS, TOKENS

from .keys import Agent, find_agent, new_secret
from .tokens import CLOCK_SKEW

ACCESS_PREFIX = "mlk_access_"
ACCESS_LIFETIME = timedelta(hours=1)
CODE_LIFETIME = timedelta(minutes=10)
GRACE = timedelta(minutes=10)
"""How long a refresh token goes on working after its first use, because parallel clients share one."""

_REFRESH_PREFIX = "mlk_refresh_"
_KEY_DIGITS, _NONCE_DIGITS = 8, 24
_REFRESH_TOKEN = re.compile(rf"{_REFRESH_PREFIX}([0-9a-f]{{{_KEY_DIGITS}}})([0-9a-f]{{{_NONCE_DIGITS}}})[0-9a-f]+")
"""The start of its key's hash, a nonce, and the signature."""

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
    expires_in: int = int(ACCESS_LIFETIME.total_seconds())


def new_code() -> str:
    return new_secret("mlk_code_")


def recognise_access_token(reader: Reader, token: str, now: datetime) -> Agent:
    issued_between = stamp(now - ACCESS_LIFETIME), stamp(now + CLOCK_SKEW)
    agent = find_agent(reader, _KEY_OF_ACCESS_TOKEN, [token_hash(token), *issued_between])
    if agent is None:
        raise InvalidKey("This access token has expired or is not known here. Refresh it, or sign in again.")
    return agent


def consent_of_code(reader: Reader, code: str) -> Consent | None:
    """The consent that gave a code, even if that is used or expired."""
    return _find_consent(reader, "code_hash = ?", token_hash(code))


def consent_of_access_token(reader: Reader, token: str) -> Consent | None:
    sql = "key_hash = (SELECT key_hash FROM oauth_tokens WHERE access_hash = ?)"
    return _find_consent(reader, sql, token_hash(token))


def consent_of_refresh_token(reader: Reader, token: str) -> Consent | None:
    """The consent that a refresh token stems from, however long ago it was spent."""
    stored = _find_consent(
        reader, "key_hash = (SELECT key_hash FROM oauth_tokens WHERE refresh_hash = ?)", token_hash(token)
    )
    parts = _REFRESH_TOKEN.fullmatch(token)
    if stored or not parts:
        return stored
    # "g" is the letter after the last hexadecimal digit, so this is a range of the index.
    sql = f"SELECT {CONSENTS.column_list} FROM oauth_consents WHERE key_hash > ? AND key_hash < ?"
    for row in reader.rows(sql, [parts[1], f"{parts[1]}g"]):
        consent = Consent(*row)
        if compare_digest(token, _signed(read_account(reader, consent.account_id).log.secret, consent, parts[2])):
            return consent
    return None


def mark_redeemed(transaction: Transaction, consent: Consent, now: str) -> None:
    transaction.run("UPDATE oauth_consents SET redeemed_at = ? WHERE key_hash = ?", [now, consent.key_hash])


def issue_tokens(transaction: Transaction, secret: bytes, consent: Consent, now: datetime) -> TokenPair:
    """Start the chain. The secret is the account's."""
    return _extend_chain(transaction, consent, _derive_pair(secret, consent, secrets.token_hex(32)), now)


def exchange_refresh_token(
    transaction: Transaction, secret: bytes, consent: Consent, token: str, now: datetime
) -> TokenPair | None:
    """The newest pair of the chain, which is a new one if the token is unused. None if its grace is over."""
    sql = "SELECT used_at, issued_at FROM oauth_tokens WHERE refresh_hash = ?"
    row = transaction.row(sql, [token_hash(token)])
    if row is None or (row[0] and row[0] <= stamp(now - GRACE)):
        return None
    while True:
        # With the time of use in it, an old token and a backup do not yield the tokens that came after the backup.
        pair = _derive_pair(secret, consent, f"{token} {row[0] or stamp(now)}")
        token = pair.refresh_token
        row = transaction.row(sql, [token_hash(token)])
        if row is None:
            return _extend_chain(transaction, consent, pair, now)
        if row[0] is None:
            age = max(now - datetime.fromisoformat(row[1]), timedelta())
            return replace(pair, expires_in=int((ACCESS_LIFETIME - age).total_seconds()))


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


def _derive_pair(secret: bytes, consent: Consent, seed: str) -> TokenPair:
    nonce, first, second = (keyed_hash(secret, "oauth tokens", part, seed) for part in ("nonce", "first", "second"))
    return TokenPair(ACCESS_PREFIX + first + second, _signed(secret, consent, nonce[:_NONCE_DIGITS]))


def _signed(secret: bytes, consent: Consent, nonce: str) -> str:
    signature = keyed_hash(secret, "oauth signature", consent.key_hash, nonce)
    return _REFRESH_PREFIX + consent.key_hash[:_KEY_DIGITS] + nonce + signature


def _extend_chain(transaction: Transaction, consent: Consent, pair: TokenPair, now: datetime) -> TokenPair:
    """Make a pair the connection's only unspent one. Over the limit, the pairs that were spent first give way."""
    sql = "UPDATE oauth_tokens SET used_at = ? WHERE key_hash = ? AND used_at IS NULL"
    transaction.run(sql, [stamp(now), consent.key_hash])
    transaction.run(
        "DELETE FROM oauth_tokens WHERE key_hash = ? AND refresh_hash NOT IN "
        "(SELECT refresh_hash FROM oauth_tokens WHERE key_hash = ? ORDER BY used_at DESC LIMIT ?)",
        [consent.key_hash, consent.key_hash, TOKENS_PER_CONNECTION - 1],
    )
    hashes = token_hash(pair.refresh_token), token_hash(pair.access_token)
    transaction.put(TOKENS, [(*hashes, consent.key_hash, stamp(now), None)])
    return pair
