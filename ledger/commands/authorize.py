"""Connecting a client through OAuth: the member's consent, and the client's use of its code and tokens.

Each step reads what decides it under the account's lock, so that two workers cannot both redeem a code.
"""

from dataclasses import astuple, dataclass, field

from memoledger.ledger.clock import stamp
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.grant import Grant
from memoledger.ledger.identity import oauth_tokens
from memoledger.ledger.identity.keys import Agent, find_agent
from memoledger.ledger.identity.oauth_clients import OAuthClient, keep_client
from memoledger.ledger.identity.oauth_tokens import CODE_LIFETIME, Consent, TokenPair
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.engines.database import Reader
from memoledger.ledger.store.tables.accounts import lock_account
from memoledger.ledger.store.tables.oauth import CONSENTS
from memoledger.ledger.store.unit_of_work import Ledger

from .connect import create_within, revoke_within


@dataclass(frozen=True)
class ConsentChoice:
    """What a member chose on the consent page."""

    account_id: str
    actor: Actor
    grant: Grant
    days: int


@dataclass(frozen=True)
class Code:
    """A new code, with what its client must show to redeem it."""

    text: str = field(repr=False)
    challenge: str
    redirect_uri: str | None


def give_consent(ledger: Ledger, approval: ConsentChoice, client: OAuthClient, code: Code) -> None:
    """Create a connection that the code leads to. Its key is shown to nobody."""
    with ledger.unit_of_work(approval.account_id, approval.actor) as work:
        issued = create_within(work, client.name, approval.grant, approval.days)
        keep_client(work.transaction, client.id, work.now)
        oauth_tokens.delete_dead_tokens(work.transaction, approval.account_id, work.now)
        consent = Consent(
            key_hash=token_hash(issued.key),
            account_id=approval.account_id,
            client_id=client.id,
            code_hash=token_hash(code.text),
            challenge=code.challenge,
            redirect_uri=code.redirect_uri,
            code_expires_at=stamp(work.real_time + CODE_LIFETIME),
            redeemed_at=None,
        )
        work.transaction.put(CONSENTS, [astuple(consent)])


def redeem_code(ledger: Ledger, consent: Consent, code: str) -> TokenPair | None:
    """Give the first tokens, unless the code no longer works. A second use means a theft, and revokes."""
    agent = _live_agent(ledger.database, consent, ledger.now())
    if agent is None:
        return None
    with ledger.unit_of_work(consent.account_id, agent.actor) as work:
        current = oauth_tokens.consent_of_code(work.transaction, code)
        if current is None or _live_agent(work.transaction, consent, work.now) is None:
            return None
        if current.redeemed_at:
            revoke_within(work, agent.connection.id, "code_reused")
            return None
        if current.code_expires_at <= work.now:
            return None
        oauth_tokens.mark_redeemed(work.transaction, consent, work.now)
        return oauth_tokens.issue_tokens(work.transaction, work.account.log.secret, consent, work.real_time)


def refresh_tokens(ledger: Ledger, consent: Consent, refresh_token: str) -> TokenPair | None:
    """Give the newest tokens, unless the connection has ended. A use after the grace means a theft, and revokes.

    A paused connection is refreshed too, so that it resumes with its account as a key does.
    """
    with ledger.transaction() as transaction:
        account = lock_account(transaction, consent.account_id)
        now = ledger.clock()
        if _live_agent(transaction, consent, stamp(now)) is None:
            return None
        pair = oauth_tokens.exchange_refresh_token(transaction, account.log.secret, consent, refresh_token, now)
    if pair is None:
        _revoke(ledger, consent, "refresh_token_reused")
    return pair


def revoke_token(ledger: Ledger, consent: Consent, token: str) -> None:
    """End an access token alone. A client that gives up its refresh token is leaving, which revokes the connection."""
    if token.startswith(oauth_tokens.ACCESS_PREFIX):
        with ledger.transaction() as transaction:
            oauth_tokens.end_access_token(transaction, token)
    else:
        _revoke(ledger, consent)


def _revoke(ledger: Ledger, consent: Consent, reason: str = "") -> None:
    if agent := _live_agent(ledger.database, consent, ledger.now()):
        with ledger.unit_of_work(consent.account_id, agent.actor) as work:
            if _live_agent(work.transaction, consent, work.now):  # Its key may have been rotated meanwhile.
                revoke_within(work, agent.connection.id, reason)


def _live_agent(reader: Reader, consent: Consent, now: str) -> Agent | None:
    agent = find_agent(reader, "?", [consent.key_hash])
    return agent if agent and agent.connection.status_at(now) == "active" else None
