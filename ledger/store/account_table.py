"""The row of each account: its standing, the head of its log, and which views are live.

The row changes in the same transaction as the events that it sums up, and it is the account's lock.
"""

import unicodedata
from dataclasses import dataclass, field, fields

from ..domain.account import Standing
from ..domain.content import is_storable
from ..errors import NotFound
from .engines.database import Reader, Table, Transaction


@dataclass(frozen=True)
class AccountRow(Standing):
    id: str
    secret: bytes = field(repr=False)
    seq: int
    head_hash: str
    head_time: str
    last_memory: int
    memory_count: int
    generation: int
    views_version: str


ACCOUNT_COLUMNS = tuple(field.name for field in fields(AccountRow))
ACCOUNTS = Table("accounts", ("folded_name", "password_hash", *ACCOUNT_COLUMNS), 1)
_SELECT = f"SELECT {', '.join(ACCOUNT_COLUMNS)} FROM accounts"


def folded_name(name: str) -> str:
    """Names that differ only in case or width are one name."""
    return unicodedata.normalize("NFKC", name).casefold()


def list_accounts(reader: Reader) -> list[AccountRow]:
    return [AccountRow(*row) for row in reader.rows(f"{_SELECT} ORDER BY folded_name")]


def find_account(reader: Reader, name: str) -> AccountRow | None:
    row = reader.row(f"{_SELECT} WHERE folded_name = ?", [folded_name(name)]) if is_storable(name) else None
    return AccountRow(*row) if row else None


def account_named(reader: Reader, name: str) -> AccountRow:
    account = find_account(reader, name)
    if account is None:
        raise NotFound("There is no account named %(text)r.", text=name)
    return account


def read_account(reader: Reader, account_id: str, lock: str = "") -> AccountRow:
    row = reader.row(f"{_SELECT} WHERE id = ?{lock}", [account_id]) if is_storable(account_id) else None
    if row is None:
        raise NotFound("There is no such account.")
    return AccountRow(*row)


def lock_account(transaction: Transaction, account_id: str) -> AccountRow:
    """Whatever else decides a write must be read after this, in a later statement.

    PostgreSQL refreshes only the locked row when a wait ends; a joined row would be the old one.
    """
    return read_account(transaction, account_id, transaction.for_update)
