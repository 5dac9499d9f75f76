"""One-time links: the one that claims a new installation, invitations, and password resets."""

from dataclasses import dataclass

from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import NotFound
from memoledger.ledger.store.engines.database import Reader
from memoledger.ledger.store.tables.accounts import has_accounts, read_account
from memoledger.ledger.store.unit_of_work import Ledger

from .logins import stored_password_hash
from .tokens import LINKS


@dataclass(frozen=True)
class AwaitedPassword:
    """The password that an account is waiting for."""

    is_invitation: bool
    """Whether it is the first one, and not one after a reset."""
    has_link: bool
    """Whether a link that sets it is still valid."""


def claim_link(ledger: Ledger) -> str | None:
    """A token that creates the first operator, if there is no account yet."""
    with ledger.database.transaction() as transaction:
        return None if has_accounts(transaction) else LINKS.issue(transaction, None, ledger.clock())


def link_account(ledger: Ledger, token: str, reader: Reader | None = None) -> User | None:
    """The account whose password a link sets; none, if the link claims the installation."""
    reader = reader or ledger.database
    row = LINKS.find(reader, token, ledger.clock())
    if row is None or (row[0] is None and has_accounts(reader)):
        raise NotFound("This link has been used or has expired. Ask the operator for a new one.")
    return read_account(reader, row[0]) if row[0] else None


def is_invited(reader: Reader, account: User) -> bool:
    """Whether an account is waiting for its first password. Only a reset takes a password away."""
    return account.reset_at is None and stored_password_hash(reader, account.id) is None


def awaited_passwords(ledger: Ledger) -> dict[str, AwaitedPassword]:
    """The accounts that have no password, by id."""
    with ledger.database.snapshot() as snapshot:
        linked = LINKS.holders(snapshot, ledger.clock())
        rows = snapshot.rows("SELECT id, reset_at FROM accounts WHERE password_hash IS NULL")
    return {account_id: AwaitedPassword(reset_at is None, account_id in linked) for account_id, reset_at in rows}
