"""The OAuth clients that have registered. Anyone can, so those that no member has accepted are bounded and expire."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from memoledger.ledger.clock import stamp
from memoledger.ledger.domain.secret_shapes import holds_secret
from memoledger.ledger.errors import Invalid
from memoledger.ledger.limits import NAME_CHARS, UNUSED_CLIENTS
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.engines.database import Reader, Transaction
from memoledger.ledger.store.tables.oauth import CLIENTS
from memoledger.ledger.store.unit_of_work import Ledger

from .keys import new_secret
from .throttling import count_registration

UNUSED_LIFETIME = timedelta(days=1)
_ID = re.compile("[0-9a-f]{32}")
_NAMELESS = "OAuth"
_IS_KNOWN = "id = ? AND (expires_at IS NULL OR expires_at > ?)"
_OLDEST_OF_BUSIEST_ADDRESS = (
    "SELECT id FROM oauth_clients WHERE expires_at IS NOT NULL "
    "ORDER BY count(*) OVER (PARTITION BY address_hash) DESC, expires_at LIMIT 1"
)


@dataclass(frozen=True)
class OAuthClient:
    id: str
    name: str
    """What the client calls itself, made fit to name a connection."""
    redirect_uris: tuple[str, ...]
    secret_hash: str | None


def new_client_id() -> str:
    return secrets.token_hex(16)


def new_client_secret() -> str:
    return new_secret("mlk_secret_")


def usable_name(claimed: str) -> str:
    """The nearest thing to a client's own name that a connection may be called."""
    words = "".join(letter for letter in claimed if letter.isprintable() or letter.isspace()).split()
    whole = " ".join(words)
    name = whole[:NAME_CHARS].strip()
    return _NAMELESS if not name or holds_secret(whole) or holds_secret(name) else name


def register_client(ledger: Ledger, client: OAuthClient, address: str) -> None:
    """Store a client. When too many are unused, one gives way, so that a flood can keep nobody else out."""
    network = _network_of(address)
    count_registration(ledger, network)
    now = ledger.clock()
    row = (client.id, client.name, " ".join(client.redirect_uris), client.secret_hash)
    with ledger.database.transaction() as transaction:
        transaction.lock_installation()
        transaction.run("DELETE FROM oauth_clients WHERE expires_at <= ?", [stamp(now)])
        if transaction.value("SELECT count(expires_at) FROM oauth_clients") >= UNUSED_CLIENTS:
            # The second condition spares a client that a member is accepting at this moment.
            transaction.run(
                f"DELETE FROM oauth_clients WHERE id = ({_OLDEST_OF_BUSIEST_ADDRESS}) AND expires_at IS NOT NULL"
            )
        transaction.put(CLIENTS, [(*row, token_hash(network), stamp(now + UNUSED_LIFETIME))])


def find_client(reader: Reader, client_id: str, now: str) -> OAuthClient | None:
    sql = f"SELECT name, redirect_uris, secret_hash FROM oauth_clients WHERE {_IS_KNOWN}"
    row = reader.row(sql, [client_id, now]) if _ID.fullmatch(client_id) else None
    return OAuthClient(client_id, row[0], tuple(row[1].split()), row[2]) if row else None


def keep_client(transaction: Transaction, client_id: str, now: str) -> None:
    """Keep a client for good: it will use its id again when its connection has ended."""
    sql = f"UPDATE oauth_clients SET address_hash = NULL, expires_at = NULL WHERE {_IS_KNOWN} RETURNING id"
    if transaction.row(sql, [client_id, now]) is None:
        raise unknown_client()


def unknown_client() -> Invalid:
    return Invalid(
        "This client is not registered here, or its registration has expired. "
        "Remove this server from the client, and add it again."
    )


def _network_of(address: str) -> str:
    """What counts as one caller: an IPv4 address, or the 64-bit network that one IPv6 subscriber has."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
