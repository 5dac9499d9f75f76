"""Verifying, checking and rebuilding accounts, for the pages and the command line alike."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ..ledger.audit.checkpoints import Checkpoint
from ..ledger.audit.rows import require_every_account
from ..ledger.audit.verify import verify_account
from ..ledger.errors import Damaged, Unavailable
from ..ledger.progress import Progress, silent
from ..ledger.store.account_table import AccountRow, list_accounts
from ..ledger.store.findings import Finding, record_finding
from ..ledger.store.record import Head
from ..projections.rebuild.check import Difference, differences
from ..projections.rebuild.online import rebuild
from .service import Service

_MOST_LISTED = 1_000


@dataclass(frozen=True)
class Outcome:
    """What the work found in one account."""

    account: AccountRow
    head: Head | None = None
    """Of a log that was verified."""
    damage: Damaged | None = None
    """The first place where the log does not verify."""
    differences: tuple[Difference, ...] = ()
    unlisted_differences: int = 0

    @property
    def problem(self) -> Damaged | None:
        """The damage, or a summary of the differences."""
        if self.damage or not self.differences:
            return self.damage
        if self.needs_restore:
            return Damaged("The account's or a connection's row differs from the log. Restore a backup.")
        count = len(self.differences) + self.unlisted_differences
        return Damaged("The views differ from the log in %(count)d places. Rebuild them.", count=count)

    @property
    def needs_restore(self) -> bool:
        return self.damage is not None or any(difference.needs_restore for difference in self.differences)


def every_account(service: Service) -> list[AccountRow]:
    """The accounts to verify or check when all are meant. It refuses a database that has lost one."""
    require_every_account(service.database)
    return list_accounts(service.database)


def verify_accounts(
    service: Service, accounts: Sequence[AccountRow], progress: Progress = silent, checkpoint: Checkpoint | None = None
) -> list[Outcome]:
    """Verify each log, and record the outcome where the audit pages show it."""
    if checkpoint and checkpoint.account not in [account.id for account in accounts] and len(accounts) != 1:
        raise Damaged("The checkpoint's account is not in this database.")

    def verify(account: AccountRow, advance: Progress) -> Outcome:
        applies = checkpoint and (len(accounts) == 1 or checkpoint.account == account.id)
        with service.database.snapshot() as snapshot:
            return Outcome(account, verify_account(snapshot, account.id, checkpoint if applies else None, advance))

    outcomes = _for_each(accounts, verify, progress)
    for outcome in outcomes:
        events = outcome.head.seq if outcome.head else 0
        state = "failed" if outcome.damage else "passed"
        finding = Finding(service.ledger.now(), state, events, events, outcome.damage)
        with suppress(Unavailable):  # An auditor's access to the database may be read-only.
            record_finding(service.database, outcome.account.id, "verify", finding)
    return outcomes


def check_accounts(service: Service, accounts: Sequence[AccountRow], progress: Progress = silent) -> list[Outcome]:
    """Verify each log, and compare a replay of it with the rows that follow from it. Nothing is changed."""

    def check(account: AccountRow, advance: Progress) -> Outcome:
        found = differences(service.database, service.views, account.id, advance)
        listed = tuple(islice(found, _MOST_LISTED))
        return Outcome(account, differences=listed, unlisted_differences=sum(1 for _ in found))

    return _for_each(accounts, check, progress)


def rebuild_accounts(
    service: Service, accounts: Sequence[AccountRow], progress: Progress = silent, *, may_fork: bool = False
) -> list[Outcome]:
    """Verify each log and rebuild its views. The views of a damaged log are left as they are."""

    def rebuild_one(account: AccountRow, advance: Progress) -> Outcome:
        rebuild(service.database, service.views, account.id, advance, may_fork=may_fork)
        return Outcome(account)

    service.views.create_tables(service.database)
    return _for_each(accounts, rebuild_one, progress)


def prepare_views(service: Service, announce: Callable[[str], None] = lambda message: None) -> None:
    """Create the views' tables, and rebuild the views that another version built."""
    service.views.create_tables(service.database)
    for account in list_accounts(service.database):
        if account.views_version != service.views.version:
            announce(f"Rebuilding the views of {account.name} from {account.seq} events.")
            (outcome,) = rebuild_accounts(service, [account])
            if outcome.damage:
                announce(f"{account.name} stays unavailable. {outcome.damage}")


def _for_each(
    accounts: Sequence[AccountRow], work: Callable[[AccountRow, Progress], Outcome], progress: Progress
) -> list[Outcome]:
    """Do the work on each account, going on after a damaged one. Progress counts the events of all."""
    total, before, outcomes = sum(account.seq for account in accounts), 0, []

    def advance(done: int, _: int) -> None:
        progress(before + done, total)

    for account in accounts:
        try:
            outcomes.append(work(account, advance))
        except Damaged as damage:
            outcomes.append(Outcome(account, damage=damage))
        before += account.seq
    return outcomes
