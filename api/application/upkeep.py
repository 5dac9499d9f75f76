"""Verifying, checking and rebuilding accounts. Each ends in the account's verdict."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from memoledger.ledger.audit.checkpoints import Checkpoint, own_public_key, require_account
from memoledger.ledger.audit.findings import INSTALLATION, Difference, Finding, record_finding
from memoledger.ledger.audit.losses import accept_log, losses
from memoledger.ledger.audit.rows import require_every_account
from memoledger.ledger.audit.verdicts import Verdict, pass_verdict, read_verdicts
from memoledger.ledger.audit.verify import verify_account
from memoledger.ledger.domain.event import Actor
from memoledger.ledger.domain.user import User
from memoledger.ledger.errors import Damaged, Invalid
from memoledger.ledger.progress import Progress, silent
from memoledger.ledger.store.tables.accounts import list_accounts, read_account
from memoledger.projections.rebuild.check import differences, ledger_differences
from memoledger.projections.rebuild.online import rebuild
from memoledger.projections.search import repair_vectors, revisit_vectors

from .service import Service

_MOST_LISTED = 1_000
_PATIENCE_SECONDS = 120

_Examination = Callable[[User, Progress], Finding]


def every_account(service: Service) -> list[User]:
    """The accounts to verify or check when all are meant. It refuses a database that has lost one."""
    require_every_account(service.database)
    return list_accounts(service.database)


def verify_accounts(
    service: Service, accounts: Sequence[User], progress: Progress = silent, checkpoint: Checkpoint | None = None
) -> list[Verdict]:
    """Verify each log, without replaying it. What a check has found in the views stands until a rebuild.

    A checkpoint applies to its own account. If that is not among these, it is refused and nothing is recorded.
    """
    if checkpoint and len(accounts) == 1:
        require_account(checkpoint, accounts[0].id)
    elif checkpoint and checkpoint.account not in [account.id for account in accounts]:
        raise Invalid("The checkpoint's account is not in this database.")

    def verify(account: User, advance: Progress) -> Finding:
        own = checkpoint if checkpoint and checkpoint.account == account.id else None
        try:
            finding = _verify(service, account, advance, own)
        except Damaged as damage:
            finding = _damage_found(service, account, damage)
        return replace(finding, checkpoint=own.signed_head if own else None)

    return _for_each(service, accounts, verify, progress)


def check_accounts(service: Service, accounts: Sequence[User], progress: Progress = silent) -> list[Verdict]:
    """Verify each log, and compare a replay of it with the rows that follow from it. Nothing is mended."""

    def check(account: User, advance: Progress) -> Finding:
        return _finding(service, account.log.seq, differences(service.database, service.views, account.id, advance))

    return _for_each(service, accounts, check, progress)


def rebuild_accounts(
    service: Service,
    accounts: Sequence[User],
    progress: Progress = silent,
    *,
    only_outdated: bool = False,
    may_fork: bool = False,
    loss_accepted_by: Actor | None = None,
) -> list[Verdict]:
    """Verify each log and rebuild its views. They are left as they are if they hold what the log has lost."""
    database = service.database

    def rebuild_one(account: User, advance: Progress) -> Finding:
        if loss_accepted_by:
            _verify(service, account, advance)
            accept_log(service.ledger, account.id, loss_accepted_by)
        else:
            with database.snapshot() as snapshot:
                has_losses = bool(losses(snapshot, read_account(snapshot, account.id).log))
            if has_losses:
                return _verify(service, account, advance)
        rebuild(database, service.views, account.id, advance, only_outdated=only_outdated, may_fork=may_fork)
        if loss_accepted_by:  # New events will take the positions of the lost ones.
            revisit_vectors(database, account.id)
        if embedder := service.models.embedder():
            repair_vectors(database, embedder, account.id)
        with database.snapshot() as snapshot:
            return _finding(service, account.log.seq, ledger_differences(snapshot, account.id))

    service.views.create_tables(database)
    return _for_each(service, accounts, rebuild_one, progress)


def record_run(service: Service, task: str, verdicts: Sequence[Verdict]) -> None:
    """Record that a check or rebuild from the operator's page has ended, and whether an account's row is lost."""
    lost_account = None
    try:
        require_every_account(service.database)
    except Damaged as damage:
        lost_account = damage
    events = sum(verdict.account.log.seq for verdict in verdicts)
    finding = Finding(service.ledger.now(), "failed" if lost_account else "passed", events, events, lost_account)
    record_finding(service.database, INSTALLATION, task, finding, _PATIENCE_SECONDS)


def prepare_views(service: Service, announce: Callable[[str], None] = lambda message: None) -> None:
    """Create the views' tables, and rebuild the views that another version built."""
    service.views.create_tables(service.database)
    for account in list_accounts(service.database):
        if account.log.views_version != service.views.version:
            announce(f"Rebuilding the views of {account.name} from {account.log.seq} events.")
            (earlier,) = read_verdicts(service.database, [account])  # Rows that were found wrong are not kept.
            (verdict,) = rebuild_accounts(service, [account], only_outdated=not earlier.has_failed)
            if verdict.is_damaged or verdict.has_lost_events:
                announce(f"{account.name} stays unavailable: its log is damaged. See `memoledger doctor`.")


def _verify(service: Service, account: User, progress: Progress, checkpoint: Checkpoint | None = None) -> Finding:
    with service.database.snapshot() as snapshot:
        head = verify_account(snapshot, account.id, checkpoint, progress)
        finding = _finding(service, head.seq, ledger_differences(snapshot, account.id))
    return _with_known_differences(service, account, finding)


def _damage_found(service: Service, account: User, damage: Damaged) -> Finding:
    return _with_known_differences(service, account, Finding(service.ledger.now(), "failed", problem=damage))


def _with_known_differences(service: Service, account: User, finding: Finding) -> Finding:
    """Add what a check found in the views to a finding that did not look at them."""
    earlier = read_verdicts(service.database, [account])[0].finding
    in_views = [one for one in earlier.differences if one.is_in_views] if earlier else []
    if earlier is None or not in_views:
        return finding
    return replace(finding, state="failed", differences=(*finding.differences, *in_views), unlisted=earlier.unlisted)


def _finding(service: Service, events: int, found: Iterable[Difference]) -> Finding:
    rest = iter(found)
    listed, unlisted = tuple(islice(rest, _MOST_LISTED)), sum(1 for _ in rest)
    state = "failed" if listed else "passed"
    return Finding(service.ledger.now(), state, events, events, differences=listed, unlisted=unlisted)


def _for_each(service: Service, accounts: Sequence[User], examine: _Examination, progress: Progress) -> list[Verdict]:
    """Examine each account, going on after a damaged one. Progress counts the events of all."""
    total, before, verdicts = sum(account.log.seq for account in accounts), 0, []
    own_key = own_public_key(service.settings)

    def advance(done: int, _: int) -> None:
        progress(before + done, total)

    for account in accounts:
        progress(before, total)
        try:
            finding = examine(account, advance)
        except Damaged as damage:
            finding = _damage_found(service, account, damage)
        verdicts.append(pass_verdict(service.ledger, account, finding, own_key))
        before += account.log.seq
    return verdicts
