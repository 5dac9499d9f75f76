"""Setting a password: one's own, someone else's, or through a one-time link."""

from ..domain.event import Actor
from ..errors import Invalid
from ..identity.links import link_account
from ..identity.logins import check_password, replace_password, start_login, stored_password_hash, web_actor
from ..identity.passwords import hash_password
from ..identity.throttling import Attempt
from ..identity.tokens import LINKS
from ..store.account_table import AccountRow
from ..store.unit_of_work import Ledger
from .administer import changing_account, create_within


def change_password(ledger: Ledger, account: AccountRow, old: str, new: str, address: str) -> str:
    """Change one's own password, end every login, and return the token of a new one."""
    refusal = Invalid("The current password is wrong.", field="current")
    checked = check_password(ledger, account, Attempt(ledger, account.name, address), old)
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
    password_hash = hash_password(password)
    with changing_account(ledger, account_id, actor) as (work, account):
        account.reset_password(work.attribution)
        replace_password(work.transaction, account_id, password_hash)


def reset_link(ledger: Ledger, account_id: str, actor: Actor) -> str:
    """Take an account's password and logins away, and return the token of the link that sets a new one."""
    with changing_account(ledger, account_id, actor) as (work, account):
        account.reset_password(work.attribution)
        replace_password(work.transaction, account_id, None)
        return LINKS.issue(work.transaction, account_id, work.real_time)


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
        replace_password(work.transaction, account.id, password_hash)
        return start_login(ledger, work.transaction, account.id)
