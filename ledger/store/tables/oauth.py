"""The tables of OAuth. They hold credentials, so they are truth that stays out of the log.

Consents and tokens name their connection by the hash of its key, so rotating the key ends them.
"""

from memoledger.ledger.store.engines.database import Table

CLIENTS = Table("oauth_clients", ("id", "name", "redirect_uris", "secret_hash", "address_hash", "expires_at"), 1)
"""The last two columns are emptied when a member first consents."""

CONSENTS = Table(
    "oauth_consents",
    ("key_hash", "account", "client", "code_hash", "challenge", "redirect_uri", "code_expires_at", "redeemed_at"),
    1,
)
"""One row for each connection that a consent created, with the one code that it gave."""

TOKENS = Table("oauth_tokens", ("refresh_hash", "access_hash", "key_hash", "issued_at", "used_at"), 1)
"""One row for each pair of tokens. `used_at` is the refresh token's first use; a revoked access token has no hash."""

OAUTH_TABLES = (CLIENTS, CONSENTS, TOKENS)
