"""The row of each account: the user's standing, and where their log stands.

The row changes in the same transaction as the events that it sums up, and it is the account's lock.
"""

from dataclasses import astuple

from memoledger.ledger.domain.account import Standing
from memoledger.ledger.domain.account_log import AccountLog
from memoledger.ledger.domain.content import is_storable
from memoledger.ledger.domain.user import User, folded_name
from memoledger.ledger.errors import NotFound
from memoledger.ledger.store.engines.database import Reader, Row, Transaction, placeholders

STANDING_COLUMNS = ("name", "role", "disabled", "tier", "until", "reset_at", "reset_by")
_LOG_COLUMNS = (
    *("id", "secret", "seq", "head_hash", "head_time", "last_memory", "memory_count", "generation", "views_version"),
)
ACCOUNT_COLUMNS = (*STANDING_COLUMNS, *_LOG_COLUMNS)
_SELECT = f"SELECT {', '.join(ACCOUNT_COLUMNS)} FROM accounts"


def account_from(row: Row) -> User:
    """The account in a row of `ACCOUNT_COLUMNS`."""
    standing, log = row[: len(STANDING_COLUMNS)], AccountLog(*row[len(STANDING_COLUMNS) :])
    return User(**dict(zip(STANDING_COLUMNS, standing, strict=True)), id=log.id, log=log)


def has_accounts(reader: Reader) -> bool:
    return reader.row("SELECT 1 FROM accounts LIMIT 1") is not None


def count_erasures(reader: Reader, *, has_proposals: bool) -> int:
    """How many memories and proposals have been erased. Their numbers are never reused, so this only grows."""
    memories = reader.value("SELECT sum(last_memory - memory_count) FROM accounts") or 0
    return int(memories + (reader.value("SELECT count(*) FROM proposals WHERE erased") if has_proposals else 0))


def list_accounts(reader: Reader) -> list[User]:
    return [account_from(row) for row in reader.rows(f"{_SELECT} ORDER BY folded_name")]


def find_account(reader: Reader, name: str) -> User | None:
    row = reader.row(f"{_SELECT} WHERE folded_name = ?", [folded_name(name)]) if is_storable(name) else None
    return account_from(row) if row else None


def account_named(reader: Reader, name: str) -> User:
    account = find_account(reader, name)
    if account is None:
        raise NotFound("There is no account named %(text)r.", text=name)
    return account


def read_account(reader: Reader, account_id: str, lock: str = "") -> User:
    row = reader.row(f"{_SELECT} WHERE id = ?{lock}", [account_id]) if is_storable(account_id) else None
    if row is None:
        raise NotFound("There is no such account.")
    return account_from(row)


def lock_account(transaction: Transaction, account_id: str) -> User:
    """Lock and read the account's row. Read whatever else decides a write in a later statement.

    PostgreSQL refreshes only the locked row when a wait ends; a joined row would be the old one.
    """
    return read_account(transaction, account_id, transaction.for_update)


def insert_account(transaction: Transaction, account: User, password_hash: str | None) -> None:
    columns = ("folded_name", "password_hash", *ACCOUNT_COLUMNS)
    values = [folded_name(account.name), password_hash, *astuple(account.standing), *astuple(account.log)]
    transaction.run(f"INSERT INTO accounts ({', '.join(columns)}) VALUES ({placeholders(len(columns))})", values)


def update_standing(transaction: Transaction, account_id: str, standing: Standing) -> None:
    assignments = ", ".join(f"{column} = ?" for column in STANDING_COLUMNS)
    values = [getattr(standing, column) for column in STANDING_COLUMNS]
    transaction.run(f"UPDATE accounts SET {assignments} WHERE id = ?", [*values, account_id])
