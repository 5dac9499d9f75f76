"""Creating accounts and changing their standing."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from ..clock import stamp
from ..domain.account import ACCOUNT_AGGREGATE, Account
from ..domain.event import Actor, Attribution
from ..errors import Invalid
from ..identity.passwords import hash_password
from ..store.account_table import ACCOUNTS, AccountRow, find_account, folded_name, read_account
from ..store.engines.database import Transaction
from ..store.record import GENESIS
from ..store.sealing import new_key
from ..store.unit_of_work import Ledger, UnitOfWork


def create_account(ledger: Ledger, actor: Actor, name: str, role: str, password: str | None) -> AccountRow:
    password_hash = None if password is None else hash_password(password)
    with ledger.database.transaction() as transaction:
        transaction.lock_installation()
        return create_within(ledger, transaction, actor, name, role, password_hash)


def create_within(
    ledger: Ledger, transaction: Transaction, actor: Actor, name: str, role: str, password_hash: str | None
) -> AccountRow:
    """The caller holds the installation's lock."""
    attribution = Attribution(actor, ledger.clock())
    account = Account.create(attribution, name, role)
    if find_account(transaction, name):
        raise Invalid("An account named %(text)r exists already.", field="name", text=name)
    row = AccountRow(
        **vars(account.standing),
        id=secrets.token_hex(8),
        secret=new_key(),
        seq=0,
        head_hash=GENESIS,
        head_time=stamp(attribution.time),
        last_memory=0,
        memory_count=0,
        generation=ledger.views.new_generation(),
        views_version=ledger.views.version,
    )
    transaction.put(ACCOUNTS, [(folded_name(name), password_hash, *vars(row).values())])
    work = UnitOfWork(ledger, transaction, row, actor)
    work.save(account)
    work.flush()
    return read_account(transaction, row.id)


@contextmanager
def changing_account(ledger: Ledger, account_id: str, actor: Actor) -> Iterator[tuple[UnitOfWork, Account]]:
    with ledger.unit_of_work(account_id, actor) as work:
        account = work.log.load(Account, ACCOUNT_AGGREGATE)
        assert account is not None
        yield work, account
        work.save(account)
        standing = vars(account.standing)
        assignments = ", ".join(f"{column} = ?" for column in standing)
        work.transaction.run(f"UPDATE accounts SET {assignments} WHERE id = ?", [*standing.values(), account_id])


def set_role(ledger: Ledger, account_id: str, actor: Actor, role: str) -> None:
    with changing_account(ledger, account_id, actor) as (work, account):
        account.set_role(work.attribution, role)


def set_membership(ledger: Ledger, account_id: str, actor: Actor, tier: str | None, until: str | None) -> None:
    """No `tier` keeps the present one; no `until` means that the membership never ends."""
    with changing_account(ledger, account_id, actor) as (work, account):
        account.set_membership(work.attribution, tier or account.standing.tier, until)


def set_disabled(ledger: Ledger, account_id: str, actor: Actor, disabled: bool) -> None:
    with changing_account(ledger, account_id, actor) as (work, account):
        account.set_disabled(work.attribution, disabled)
        if disabled:
            end_logins(work)


def replace_password(work: UnitOfWork, password_hash: str | None) -> None:
    """Whatever let someone in before stops working."""
    work.transaction.run("UPDATE accounts SET password_hash = ? WHERE id = ?", [password_hash, work.account.id])
    end_logins(work)


def end_logins(work: UnitOfWork) -> None:
    for table in ("logins", "links"):
        work.transaction.run(f"DELETE FROM {table} WHERE account = ?", [work.account.id])


def reset_password(ledger: Ledger, account_id: str, actor: Actor, password: str) -> None:
    """Set someone else's password."""
    password_hash = hash_password(password)
    with changing_account(ledger, account_id, actor) as (work, account):
        account.reset_password(work.attribution)
        replace_password(work, password_hash)
