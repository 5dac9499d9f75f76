"""Verifying, checking and rebuilding accounts, for the pages and the command line alike."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ..ledger.audit.checkpoints import Checkpoint, own_public_key, require_account
from ..ledger.audit.rows import require_every_account
from ..ledger.audit.verdicts import VERIFY, forget_rewrite, note_damage, proven_rewrites, record_rewrite
from ..ledger.audit.verify import verify_account
from ..ledger.errors import Damaged, Invalid, Unavailable
from ..ledger.progress import Progress, silent
from ..ledger.store.log import Log
from ..ledger.store.record import Head
from ..ledger.store.tables.accounts import AccountRow, list_accounts
from ..ledger.store.tables.findings import INSTALLATION, AccountReport, Difference, Finding, SignedHead, record_finding
from ..projections.rebuild.check import differences
from ..projections.rebuild.online import rebuild
from ..projections.search import mend_vectors
from .service import Service

_MOST_LISTED = 1_000
_MOST_REPORTED = 10
_PATIENCE_SECONDS = 120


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
    rewrites: tuple[SignedHead, ...] = ()
    """The checkpoints that the log contradicts, from this verification or an earlier one."""

    @property
    def is_sound(self) -> bool:
        return self.damage is None and not self.differences

    @property
    def needs_restore(self) -> bool:
        return self.damage is not None or any(difference.needs_restore for difference in self.differences)

    @property
    def report(self) -> AccountReport:
        count = len(self.differences) + self.unlisted_differences
        return AccountReport(
            self.account.name, self.damage, self.differences[:_MOST_REPORTED], count, self.needs_restore
        )


def every_account(service: Service) -> list[AccountRow]:
    """The accounts to verify or check when all are meant. It refuses a database that has lost one."""
    require_every_account(service.database)
    return list_accounts(service.database)


def verify_accounts(
    service: Service, accounts: Sequence[AccountRow], progress: Progress = silent, checkpoint: Checkpoint | None = None
) -> list[Outcome]:
    """Verify each log, and record the outcome where the audit pages show it.

    A checkpoint applies to its own account. If that is not among these, it is refused and nothing is recorded.
    """
    if checkpoint and len(accounts) == 1:
        require_account(checkpoint, accounts[0].id)
    elif checkpoint and checkpoint.account not in [account.id for account in accounts]:
        raise Invalid("The checkpoint's account is not in this database.")

    def verify(account: AccountRow, advance: Progress) -> Outcome:
        return _verify(
            service, account, checkpoint if checkpoint and checkpoint.account == account.id else None, advance
        )

    return _for_each(service, accounts, verify, progress)


def _verify(service: Service, account: AccountRow, checkpoint: Checkpoint | None, progress: Progress) -> Outcome:
    """Verify one log. A checkpoint that it contradicts is kept until the log verifies and leads to it again."""
    database, given = service.database, checkpoint.signed_head if checkpoint else None
    head, damage = None, None
    with database.snapshot() as snapshot:
        try:
            head = verify_account(snapshot, account.id, checkpoint, progress)
        except Damaged as found:
            damage = found
        log, known = Log(snapshot, account.id), proven_rewrites(snapshot).get(account.id, [])
        mended = [signed for signed in known if head and log.hash_at(signed.seq) == signed.hash]
        proven = [given] if given and given not in known and log.hash_at(given.seq) != given.hash else []
    events = head.seq if head else 0
    finding = Finding(service.ledger.now(), "failed" if damage else "passed", events, events, damage, given)
    with suppress(Unavailable):  # An auditor's access to the database may be read-only.
        record_finding(database, account.id, VERIFY, finding, _PATIENCE_SECONDS)
        for signed in proven:
            record_rewrite(service.ledger, signed, own_public_key(service.settings))
        for signed in mended:
            forget_rewrite(database, signed)
    return Outcome(account, head, damage, rewrites=tuple(one for one in known + proven if one not in mended))


def check_accounts(service: Service, accounts: Sequence[AccountRow], progress: Progress = silent) -> list[Outcome]:
    """Verify each log, and compare a replay of it with the rows that follow from it. Nothing is mended."""

    def check(account: AccountRow, advance: Progress) -> Outcome:
        found = differences(service.database, service.views, account.id, advance)
        listed = tuple(islice(found, _MOST_LISTED))
        return Outcome(account, differences=listed, unlisted_differences=sum(1 for _ in found))

    return _for_each(service, accounts, check, progress)


def rebuild_accounts(
    service: Service, accounts: Sequence[AccountRow], progress: Progress = silent, *, may_fork: bool = False
) -> list[Outcome]:
    """Verify each log and rebuild its views. The views of a damaged log are left as they are."""

    def rebuild_one(account: AccountRow, advance: Progress) -> Outcome:
        rebuild(service.database, service.views, account.id, advance, may_fork=may_fork)
        if embedder := service.models.embedder():
            mend_vectors(service.database, embedder, account.id)
        return Outcome(account)

    service.views.create_tables(service.database)
    return _for_each(service, accounts, rebuild_one, progress)


def check_installation(service: Service, progress: Progress) -> None:
    """Check every account, and record the result where the operator's page shows it."""
    outcomes = check_accounts(service, list_accounts(service.database), progress)
    _record_for_installation(service, "check", outcomes)


def rebuild_installation(service: Service, progress: Progress) -> None:
    """Rebuild every account, and record the result where the operator's page shows it."""
    outcomes = rebuild_accounts(service, list_accounts(service.database), progress)
    _record_for_installation(service, "rebuild", outcomes)


def _record_for_installation(service: Service, task: str, outcomes: Sequence[Outcome]) -> None:
    lost_account = None
    try:
        require_every_account(service.database)
    except Damaged as damage:
        lost_account = damage
    events = sum(outcome.account.seq for outcome in outcomes)
    reports = tuple(outcome.report for outcome in outcomes if not outcome.is_sound)
    state = "failed" if reports or lost_account else "passed"
    finding = Finding(service.ledger.now(), state, events, events, lost_account, accounts=reports)
    record_finding(service.database, INSTALLATION, task, finding, _PATIENCE_SECONDS)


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
    service: Service,
    accounts: Sequence[AccountRow],
    work: Callable[[AccountRow, Progress], Outcome],
    progress: Progress,
) -> list[Outcome]:
    """Do the work on each account, going on after a damaged one. Progress counts the events of all."""
    total, before, outcomes = sum(account.seq for account in accounts), 0, []

    def advance(done: int, _: int) -> None:
        progress(before + done, total)

    for account in accounts:
        progress(before, total)
        try:
            outcomes.append(work(account, advance))
        except Damaged as damage:
            note_damage(service.ledger, account.id, damage)
            outcomes.append(Outcome(account, damage=damage))
        before += account.seq
    return outcomes
