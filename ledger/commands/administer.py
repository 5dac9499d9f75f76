"""Creating accounts, and changing their role, membership and standing."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from ..clock import stamp
from ..domain.account import ACCOUNT_AGGREGATE, Account
from ..domain.event import Actor, Attribution
from ..errors import Damaged, Invalid
from ..identity.logins import end_logins
from ..identity.passwords import hash_password
from ..identity.tokens import LINKS
from ..store.account_table import AccountRow, find_account, insert_account
from ..store.engines.database import Transaction
from ..store.record import EMPTY_LOG
from ..store.sealing import new_key
from ..store.unit_of_work import Ledger, UnitOfWork


def create_account(ledger: Ledger, actor: Actor, name: str, role: str, password: str | None) -> AccountRow:
    password_hash = None if password is None else hash_password(password)
    with ledger.database.transaction() as transaction:
        transaction.lock_installation()
        return create_within(ledger, transaction, actor, name, role, password_hash)


def invite(ledger: Ledger, actor: Actor, name: str, role: str) -> str:
    """Create an account without a password, and return the token of the link that sets one."""
    with ledger.database.transaction() as transaction:
        transaction.lock_installation()
        account = create_within(ledger, transaction, actor, name, role, None)
        return LINKS.issue(transaction, account.id, ledger.clock())


def create_within(
    ledger: Ledger, transaction: Transaction, actor: Actor, name: str, role: str, password_hash: str | None
) -> AccountRow:
    """Create an account in a transaction that holds the installation's lock."""
    by = Attribution(actor, ledger.clock())
    account = Account.create(by, name, role)
    if find_account(transaction, name):
        raise Invalid("An account named %(text)r exists already.", field="name", text=name)
    row = AccountRow(
        **vars(account.standing),
        id=secrets.token_hex(8),
        secret=new_key(),
        seq=EMPTY_LOG.seq,
        head_hash=EMPTY_LOG.hash,
        head_time=stamp(by.time),
        last_memory=0,
        memory_count=0,
        generation=ledger.views.new_generation(),
        views_version=ledger.views.version,
    )
    insert_account(transaction, row, password_hash)
    work = UnitOfWork(ledger, transaction, row, actor)
    work.save(account)
    work.flush()
    return work.account


@contextmanager
def changing_account(ledger: Ledger, account_id: str, actor: Actor) -> Iterator[tuple[UnitOfWork, Account]]:
    """Load an account in a unit of work, and save it afterwards."""
    with ledger.unit_of_work(account_id, actor) as work:
        account = work.aggregates.account()
        if account.standing != work.account.standing:  # Saving would undo what a lost event did.
            raise Damaged("The account's or a connection's row differs from the log. Restore a backup.")
        yield work, account
        work.save(account)


def set_role(ledger: Ledger, account_id: str, actor: Actor, role: str) -> None:
    with changing_account(ledger, account_id, actor) as (work, account):
        account.set_role(work.attribution, role)


def set_membership(ledger: Ledger, account_id: str, actor: Actor, tier: str | None, until: str | None) -> None:
    """No `tier` keeps the present one; no `until` means that the membership never ends."""
    with changing_account(ledger, account_id, actor) as (work, account):
        account.set_membership(work.attribution, tier or account.standing.tier, until)


def set_disabled(ledger: Ledger, account_id: str, actor: Actor, disabled: bool) -> None:
    """Disable or enable an account. It starts from the account's row, so that a damaged log cannot prevent it."""
    with ledger.unit_of_work(account_id, actor) as work:
        version = work.log.last_version(ACCOUNT_AGGREGATE)
        account = Account.from_snapshot(ACCOUNT_AGGREGATE, version, work.real_time, standing=work.account.standing)
        account.set_disabled(work.attribution, disabled)
        work.save_despite_damage(account)
        if disabled:
            end_logins(work.transaction, account_id)
