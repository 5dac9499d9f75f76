"""The connections that work through OAuth: where their access went, and why one was revoked."""

from contextlib import suppress
from dataclasses import dataclass

import orjson

from memoledger.ledger.domain.connection import Revoked, connection_aggregate
from memoledger.ledger.store.log import Log

from .redirects import RedirectTarget, destination_of


@dataclass(frozen=True)
class OAuthConnection:
    client_id: str
    destination: RedirectTarget
    is_revoked: bool
    revoked_for: str
    """The `reason` of its revocation, if that has one."""


def oauth_connections(log: Log) -> dict[int, OAuthConnection]:
    """By number, oldest first. Nobody holds their keys, so rotating makes one an ordinary connection."""
    # A request may leave its redirect out if the client has only one.
    rows = log.reader.rows(
        "SELECT connections.id, client, coalesce(redirect_uri, redirect_uris, ''), revoked_at "
        "FROM connections JOIN oauth_consents USING (key_hash) LEFT JOIN oauth_clients ON oauth_clients.id = client "
        "WHERE connections.account = ? ORDER BY connections.id",
        [log.account],
    )
    return {
        number: OAuthConnection(client, destination_of(uri), bool(revoked), _reason(log, number) if revoked else "")
        for number, client, uri, revoked in rows
    }


def is_approved_redirect(log: Log, uri: str) -> bool:
    """Whether the member has let access go to exactly this address, and has not taken it back."""
    return any(one.destination.uri == uri and not one.is_revoked for one in oauth_connections(log).values())


def _reason(log: Log, number: int) -> str:
    for record in log.of_aggregate(connection_aggregate(number), [Revoked.TOPIC]):
        with suppress(ValueError, TypeError, KeyError):  # Connections are listed and revoked on a damaged log too.
            return str(orjson.loads(record.details)["reason"])
    return ""
