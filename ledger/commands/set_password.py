"""Setting a password: one's own, someone else's, or through a one-time link."""

from memoledger.ledger.domain.account import Account
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Invalid, Stale
from memoledger.ledger.identity.links import is_invited, link_account
from memoledger.ledger.identity.logins import (
    check_password,
    replace_password,
    start_login,
    stored_password_hash,
    web_actor,
)
from memoledger.ledger.identity.passwords import hash_password
from memoledger.ledger.identity.tokens import LINKS
from memoledger.ledger.store.engines.database import Reader
from memoledger.ledger.store.tables.connections import list_connections
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork

from .administer import administering, changing_account, create_within, require_someone_else


def change_password(ledger: Ledger, account: User, old: str, new: str, address: str) -> str:
    """Change one's own password, end every login, and return the token of a new one."""
    refusal = Invalid("The current password is wrong.", field="current")
    checked = check_password(ledger, account, account.name, old, address)
    if checked is None:
        raise refusal
    password_hash = hash_password(new)
    with changing_account(ledger, account.id, web_actor(account)) as (work, aggregate):
        if stored_password_hash(work.transaction, account.id) != checked:
            raise refusal
        aggregate.change_password(work.attribution)
        replace_password(work.transaction, account.id, password_hash)
        return start_login(ledger, work.transaction, account.id)


def reset_password(ledger: Ledger, account_id: str, actor: Actor, password: str) -> None:
    """Set someone else's password."""
    require_someone_else(account_id, actor)
    password_hash = hash_password(password)
    with administering(ledger, account_id, actor) as (work, account):
        account.reset_password(work.attribution)
        replace_password(work.transaction, account_id, password_hash)


def reset_link(ledger: Ledger, account_id: str, actor: Actor) -> str:
    """Take an account's password and logins away, and return the token of the link that sets a new one."""
    require_someone_else(account_id, actor)
    with administering(ledger, account_id, actor) as (work, account):
        return _replace_link(work, account)


def invite_again(ledger: Ledger, account_id: str, actor: Actor) -> str:
    """Return the token of a new invitation, which ends the earlier one. It never takes a password away."""
    with administering(ledger, account_id, actor) as (work, account):
        if not is_invited(work.transaction, work.account):
            raise Stale(
                "%(text)r is no longer waiting for an invitation, so nothing was changed. "
                "If they cannot sign in, reset the password.",
                text=account.standing.name,
            )
        return _replace_link(work, account)


def is_in_use(reader: Reader, account: User) -> bool:
    """Whether an account has memories or connections, which the command line can give it before anyone signs in."""
    return bool(account.log.memory_count or list_connections(reader, account.id))


def _replace_link(work: UnitOfWork, account: Account) -> str:
    """Issue the account's only link. It is logged as a reset, unless it opens nothing that anyone has used."""
    if not is_invited(work.transaction, work.account) or is_in_use(work.transaction, work.account):
        account.reset_password(work.attribution)
    replace_password(work.transaction, work.account.id, None)
    return LINKS.issue(work.transaction, work.account.id, work.real_time)


def redeem(ledger: Ledger, token: str, name: str, password: str) -> str:
    """Use a link up, and return the token of a login. `name` counts only for the first operator."""
    account = link_account(ledger, token)
    password_hash = hash_password(password)
    if account is None:
        with ledger.transaction() as transaction:
            transaction.lock_installation()
            link_account(ledger, token, transaction)
            created = create_within(ledger, transaction, Actor("web", "", name), name, "operator", password_hash)
            transaction.run("DELETE FROM links WHERE account IS NULL")
            return start_login(ledger, transaction, created.id)
    with changing_account(ledger, account.id, web_actor(account)) as (work, aggregate):
        link_account(ledger, token, work.transaction)
        work.account.require_enabled()
        aggregate.change_password(work.attribution)
        replace_password(work.transaction, account.id, password_hash)
        return start_login(ledger, work.transaction, account.id)
