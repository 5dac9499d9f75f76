"""Signing in and out. Logins are rows, so that any host honours them and any host can end them."""

import secrets
from datetime import timedelta

from ..clock import stamp
from ..commands.administer import changing_account, replace_password
from ..domain.event import Actor
from ..errors import Invalid
from ..store.account_table import AccountRow, find_account, lock_account, read_account
from ..store.engines.database import Reader, Transaction
from ..store.sealing import token_hash
from ..store.unit_of_work import Ledger
from .passwords import hash_password, password_matches
from .throttling import Attempt

LOGIN_LIFETIME = timedelta(days=14)


def web_actor(account: AccountRow) -> Actor:
    return Actor("web", account.id, account.name)


def sign_in(ledger: Ledger, name: str, password: str, address: str) -> str:
    """A new login's token."""
    refusal = Invalid("The name or the password is wrong.", field="password")
    account = find_account(ledger.database, name.strip())
    checked = _check_password(ledger, account, Attempt(ledger, name.strip(), address), password)
    if account is None or checked is None:
        raise refusal
    with ledger.database.transaction() as transaction:
        lock_account(transaction, account.id).require_enabled()
        if _password_hash(transaction, account.id) != checked:  # It was reset while we were checking it.
            raise refusal
        return start_login(ledger, transaction, account.id)


def start_login(ledger: Ledger, transaction: Transaction, account_id: str) -> str:
    token = secrets.token_urlsafe(32)
    transaction.run("DELETE FROM logins WHERE account = ? AND expires_at < ?", [account_id, ledger.now()])
    expires_at = stamp(ledger.clock() + LOGIN_LIFETIME)
    transaction.run("INSERT INTO logins VALUES (?, ?, ?)", [token_hash(token), account_id, expires_at])
    return token


def signed_in_account(ledger: Ledger, token: str) -> AccountRow | None:
    sql = "SELECT account FROM logins WHERE token_hash = ? AND expires_at > ?"
    account_id = ledger.database.value(sql, [token_hash(token), ledger.now()])
    return read_account(ledger.database, account_id) if account_id else None


def sign_out(ledger: Ledger, token: str) -> None:
    with ledger.database.transaction() as transaction:
        transaction.run("DELETE FROM logins WHERE token_hash = ?", [token_hash(token)])


def change_password(ledger: Ledger, account: AccountRow, old: str, new: str, address: str) -> str:
    """Ends every login, and returns the token of a new one."""
    refusal = Invalid("The current password is wrong.", field="current")
    checked = _check_password(ledger, account, Attempt(ledger, account.name, address), old)
    if checked is None:
        raise refusal
    password_hash = hash_password(new)
    with changing_account(ledger, account.id, web_actor(account)) as (work, aggregate):
        if _password_hash(work.transaction, account.id) != checked:
            raise refusal
        aggregate.change_password(work.attribution)
        replace_password(work, password_hash)
        return start_login(ledger, work.transaction, account.id)


def _check_password(ledger: Ledger, account: AccountRow | None, attempt: Attempt, password: str) -> str | None:
    """The hash that the password matched, if it did."""
    attempt.begin()
    stored = _password_hash(ledger.database, account.id) if account else None
    if not password_matches(stored, password):
        return None
    attempt.succeed()
    return stored


def _password_hash(reader: Reader, account_id: str) -> str | None:
    stored: str | None = reader.value("SELECT password_hash FROM accounts WHERE id = ?", [account_id])
    return stored
