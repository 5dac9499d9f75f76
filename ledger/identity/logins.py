"""Signing in and out. Logins are rows, so that any host honours them and any host can end them."""

from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.user import User, folded_name
from memoledger.ledger.errors import Invalid
from memoledger.ledger.sealing import token_hash
from memoledger.ledger.store.engines.database import Reader, Transaction
from memoledger.ledger.store.tables.accounts import find_account, lock_account, read_account
from memoledger.ledger.store.unit_of_work import Ledger

from .passwords import password_matches
from .throttling import Attempt
from .tokens import LINKS, LOGINS

LOGIN_LIFETIME = LOGINS.lifetime


def web_actor(account: User) -> Actor:
    return Actor("web", account.id, account.name)


def is_name_of(account: User, typed: str) -> bool:
    """Whether signing in with this name would mean this account."""
    return folded_name(typed.strip()) == folded_name(account.name)


def sign_in(ledger: Ledger, name: str, password: str, address: str) -> str:
    """Check a password, and return the token of a new login."""
    refusal = Invalid("The name or the password is wrong.", field="password")
    account = find_account(ledger.database, name.strip())
    checked = check_password(ledger, account, name.strip(), password, address)
    if account is None or checked is None:
        raise refusal
    with ledger.database.transaction() as transaction:
        lock_account(transaction, account.id).require_enabled()
        if stored_password_hash(transaction, account.id) != checked:  # It was reset while we were checking it.
            raise refusal
        return start_login(ledger, transaction, account.id)


def start_login(ledger: Ledger, transaction: Transaction, account_id: str) -> str:
    transaction.run("DELETE FROM logins WHERE account = ? AND expires_at < ?", [account_id, ledger.now()])
    return LOGINS.issue(transaction, account_id, ledger.clock())


def signed_in_account(ledger: Ledger, token: str) -> User | None:
    row = LOGINS.find(ledger.database, token, ledger.clock())
    return read_account(ledger.database, row[0]) if row else None


def has_login(reader: Reader, account_id: str) -> bool:
    return reader.row("SELECT 1 FROM logins WHERE account = ? LIMIT 1", [account_id]) is not None


def sign_out(ledger: Ledger, token: str) -> None:
    with ledger.database.transaction() as transaction:
        transaction.run("DELETE FROM logins WHERE token_hash = ?", [token_hash(token)])


def end_logins(transaction: Transaction, account_id: str) -> None:
    """End an account's logins, and the links that would start one."""
    LOGINS.end_all(transaction, account_id)
    LINKS.end_all(transaction, account_id)


def replace_password(transaction: Transaction, account_id: str, password_hash: str | None) -> None:
    """Store a new password, or none, and end whatever let someone in before."""
    transaction.run("UPDATE accounts SET password_hash = ? WHERE id = ?", [password_hash, account_id])
    end_logins(transaction, account_id)


def check_password(ledger: Ledger, account: User | None, name: str, password: str, address: str) -> str | None:
    """Count an attempt, and return the hash that the password matched, if it did."""
    stored = stored_password_hash(ledger.database, account.id) if account else None
    attempt = Attempt(ledger, name, stored, address)
    attempt.begin()
    if not password_matches(stored, password):
        return None
    attempt.succeed()
    return stored


def stored_password_hash(reader: Reader, account_id: str) -> str | None:
    stored: str | None = reader.value("SELECT password_hash FROM accounts WHERE id = ?", [account_id])
    return stored
