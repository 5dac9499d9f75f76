"""Creating accounts, and changing their role, membership and standing.

These changes take turns on the installation's lock, before any account's, and check the actor under it. An operator
cannot demote, disable or reset their own account, so whoever made the last change is an operator who can still sign
in. The command line is not checked: it is the way back in.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self

from memoledger.ledger.clock import stamp
from memoledger.ledger.domain.account import ACCOUNT_AGGREGATE, Account, Standing
from memoledger.ledger.domain.account_log import EMPTY_LOG, AccountLog
from memoledger.ledger.domain.event import COMMAND_LINE, Actor, Attribution
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged, Forbidden, Invalid, Stale
from memoledger.ledger.identity.links import is_invited
from memoledger.ledger.identity.logins import end_logins, has_login
from memoledger.ledger.identity.passwords import hash_password
from memoledger.ledger.identity.tokens import LINKS
from memoledger.ledger.sealing import new_key
from memoledger.ledger.store.engines.database import Transaction
from memoledger.ledger.store.tables.accounts import find_account, insert_account, lock_account, read_account
from memoledger.ledger.store.unit_of_work import Ledger, UnitOfWork


@dataclass(frozen=True)
class Terms:
    """What an operator sets in an account's form."""

    role: str
    tier: str
    until: str | None

    @classmethod
    def of(cls, standing: Standing) -> Self:
        return cls(standing.role, standing.tier, standing.until)

    def changes_from(self, earlier: Self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value != getattr(earlier, name)}

    def rebased(self, seen: Self, present: Self) -> Self:
        """The `present` terms, with the changes that led from `seen` to these."""
        return replace(present, **self.changes_from(seen))


def create_account(ledger: Ledger, actor: Actor, name: str, role: str, password: str | None) -> User:
    password_hash = None if password is None else hash_password(password)
    with ledger.transaction() as transaction:
        transaction.lock_installation()
        _require_operator(transaction, actor)
        return create_within(ledger, transaction, actor, name, role, password_hash)


def invite(ledger: Ledger, actor: Actor, name: str, role: str) -> str:
    """Create an account without a password, and return the token of the link that sets one."""
    with ledger.transaction() as transaction:
        transaction.lock_installation()
        _require_operator(transaction, actor)
        account = create_within(ledger, transaction, actor, name, role, None)
        return LINKS.issue(transaction, account.id, ledger.clock())


def create_within(
    ledger: Ledger, transaction: Transaction, actor: Actor, name: str, role: str, password_hash: str | None
) -> User:
    """Create an account in a transaction that holds the installation's lock."""
    by = Attribution(actor, ledger.clock())
    account = Account.create(by, name, role)
    if existing := find_account(transaction, name):
        if is_invited(transaction, existing):
            raise Invalid(
                "An account named %(text)r exists already, and is invited. You can send its invitation again.",
                field="name",
                text=name,
            )
        raise Invalid("An account named %(text)r exists already.", field="name", text=name)
    log = AccountLog(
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
    row = User(**vars(account.standing), id=log.id, log=log)
    insert_account(transaction, row, password_hash)
    work = UnitOfWork(ledger, transaction, row, actor)
    work.save(account)
    work.flush()
    return work.account


@contextmanager
def changing_account(ledger: Ledger, account_id: str, actor: Actor) -> Iterator[tuple[UnitOfWork, Account]]:
    """Load an account for a change that its own member makes, and save it afterwards."""
    with ledger.unit_of_work(account_id, actor) as work:
        account = _load(work)
        yield work, account
        work.save(account)


@contextmanager
def administering(ledger: Ledger, account_id: str, actor: Actor) -> Iterator[tuple[UnitOfWork, Account]]:
    """Load an account for a change by an operator or the command line, and save it afterwards."""
    with _operators_work(ledger, account_id, actor) as work:
        account = _load(work)
        yield work, account
        work.save(account)


def set_role(ledger: Ledger, account_id: str, actor: Actor, role: str) -> None:
    require_someone_else(account_id, actor)
    with administering(ledger, account_id, actor) as (work, account):
        account.set_role(work.attribution, role)


def set_membership(ledger: Ledger, account_id: str, actor: Actor, tier: str | None, until: str | None) -> None:
    """No `tier` keeps the present one; no `until` means that the membership never ends."""
    with administering(ledger, account_id, actor) as (work, account):
        account.set_membership(work.attribution, tier or account.standing.tier, until)


def amend_terms(ledger: Ledger, account_id: str, actor: Actor, seen: Terms, wanted: Terms) -> None:
    """Change only what differs between `seen` and `wanted`; or nothing, if someone else has changed part of that."""
    mine = wanted.changes_from(seen)
    if "role" in mine:
        require_someone_else(account_id, actor)
    with administering(ledger, account_id, actor) as (work, account):
        present = Terms.of(account.standing)
        for name, theirs in present.changes_from(seen).items():
            if name in mine and mine[name] != theirs:
                raise Stale(
                    "Someone else has changed this since you opened the form, so nothing was saved. "
                    "See how the account stands now, and save again if you still want your change.",
                    field=name,
                )
        merged = wanted.rebased(seen, present)
        account.set_role(work.attribution, merged.role)
        account.set_membership(work.attribution, merged.tier, merged.until)


def set_disabled(ledger: Ledger, account_id: str, actor: Actor, disabled: bool) -> None:
    """Disable or enable an account. It starts from the account's row, so that a damaged log cannot prevent it."""
    require_someone_else(account_id, actor)
    with _operators_work(ledger, account_id, actor) as work:
        version = work.log.last_version(ACCOUNT_AGGREGATE)
        account = Account.from_snapshot(ACCOUNT_AGGREGATE, version, work.real_time, standing=work.account.standing)
        account.set_disabled(work.attribution, disabled)
        work.save_despite_damage(account)
        if disabled:
            end_logins(work.transaction, account_id)


def require_someone_else(account_id: str, actor: Actor) -> None:
    """Refuse the actor's own account, so that the last operator cannot lock everyone out."""
    if account_id == actor.id:
        raise Forbidden("You cannot do this to your own account. Ask another operator.")


@contextmanager
def _operators_work(ledger: Ledger, account_id: str, actor: Actor) -> Iterator[UnitOfWork]:
    with ledger.transaction() as transaction:
        transaction.lock_installation()
        _require_operator(transaction, actor)
        work = UnitOfWork(ledger, transaction, lock_account(transaction, account_id), actor)
        yield work
        work.flush()


def _require_operator(transaction: Transaction, actor: Actor) -> None:
    """Refuse an actor who was demoted, disabled or reset while their request waited for the installation's lock."""
    if actor == COMMAND_LINE:
        return
    if read_account(transaction, actor.id).role != "operator":
        raise Forbidden("You are no longer an operator, so nothing was changed. Ask another operator.")
    if not has_login(transaction, actor.id):  # Disabling and resetting both end every login.
        raise Forbidden("Your login ended while this was waiting, so nothing was changed. Sign in again.")


def _load(work: UnitOfWork) -> Account:
    account = work.aggregates.account()
    if account.standing != work.account.standing:  # Saving would undo what a lost event did.
        raise Damaged("The account's or a connection's row differs from the log. See `memoledger doctor`.")
    return account
