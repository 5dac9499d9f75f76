"""One-time links: the one that claims a new installation, invitations, and password resets."""

from ..errors import NotFound
from ..store.account_table import AccountRow, has_accounts, read_account
from ..store.engines.database import Reader
from ..store.unit_of_work import Ledger
from .tokens import LINKS


def claim_link(ledger: Ledger) -> str | None:
    """A token that creates the first operator, if there is no account yet."""
    with ledger.database.transaction() as transaction:
        return None if has_accounts(transaction) else LINKS.issue(transaction, None, ledger.clock())


def link_account(ledger: Ledger, token: str, reader: Reader | None = None) -> AccountRow | None:
    """The account whose password a link sets; none, if the link claims the installation."""
    reader = reader or ledger.database
    row = LINKS.find(reader, token, ledger.clock())
    if row is None or (row[0] is None and has_accounts(reader)):
        raise NotFound("This link has been used or has expired. Ask the operator for a new one.")
    return read_account(reader, row[0]) if row[0] else None
