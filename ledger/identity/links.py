"""One-time links: the one that claims a new installation, invitations, and password resets."""

import secrets
from datetime import timedelta

from ..clock import stamp
from ..commands.administer import changing_account, create_within, replace_password
from ..domain.event import Actor
from ..errors import NotFound
from ..store.account_table import AccountRow, read_account
from ..store.engines.database import Reader, Transaction
from ..store.sealing import token_hash
from ..store.unit_of_work import Ledger
from .logins import start_login, web_actor
from .passwords import hash_password

LINK_LIFETIME = timedelta(days=7)


def claim_link(ledger: Ledger) -> str | None:
    """A token that creates the first operator, if there is no account yet."""
    with ledger.database.transaction() as transaction:
        return None if has_accounts(transaction) else _issue(ledger, transaction, None)


def invite(ledger: Ledger, actor: Actor, name: str, role: str) -> str:
    """Create an account without a password, and the token that sets one."""
    with ledger.database.transaction() as transaction:
        transaction.lock_installation()
        return _issue(ledger, transaction, create_within(ledger, transaction, actor, name, role, None).id)


def reset_link(ledger: Ledger, account_id: str, actor: Actor) -> str:
    """Take an account's password and logins away, and return the token that sets a new one."""
    with changing_account(ledger, account_id, actor) as (work, account):
        account.reset_password(work.attribution)
        replace_password(work, None)
        return _issue(ledger, work.transaction, account_id)


def link_account(ledger: Ledger, token: str, reader: Reader | None = None) -> AccountRow | None:
    """Whose password a link sets; nobody's, if it claims the installation."""
    reader = reader or ledger.database
    row = reader.row(
        "SELECT account FROM links WHERE token_hash = ? AND expires_at > ?", [token_hash(token), ledger.now()]
    )
    if row is None or (row[0] is None and has_accounts(reader)):
        raise NotFound("This link has been used or has expired. Ask the operator for a new one.")
    return read_account(reader, row[0]) if row[0] else None


def redeem(ledger: Ledger, token: str, name: str, password: str) -> str:
    """Use a link up, and return the token of a login. `name` counts only for the first operator."""
    account = link_account(ledger, token)
    password_hash = hash_password(password)
    if account is None:
        with ledger.database.transaction() as transaction:
            transaction.lock_installation()
            link_account(ledger, token, transaction)
            created = create_within(ledger, transaction, Actor("web", "", name), name, "operator", password_hash)
            transaction.run("DELETE FROM links WHERE account IS NULL")
            return start_login(ledger, transaction, created.id)
    with changing_account(ledger, account.id, web_actor(account)) as (work, aggregate):
        link_account(ledger, token, work.transaction)
        work.account.require_enabled()
        aggregate.change_password(work.attribution)
        replace_password(work, password_hash)
        return start_login(ledger, work.transaction, account.id)


def has_accounts(reader: Reader) -> bool:
    return reader.row("SELECT 1 FROM accounts LIMIT 1") is not None


def _issue(ledger: Ledger, transaction: Transaction, account_id: str | None) -> str:
    token = secrets.token_urlsafe(32)
    expires_at = stamp(ledger.clock() + LINK_LIFETIME)
    transaction.run("INSERT INTO links VALUES (?, ?, ?)", [token_hash(token), account_id, expires_at])
    return token
