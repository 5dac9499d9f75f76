"""What the operator can start from their page: a check or a rebuild of every account's views."""

from collections.abc import Callable

from ..ledger.errors import Damaged
from ..ledger.progress import Progress
from ..ledger.store.account_table import AccountRow, list_accounts
from ..projections.rebuild.check import differences
from ..projections.rebuild.online import rebuild
from .service import Service


def check_all(service: Service, progress: Progress) -> None:
    def check(account: AccountRow, advance: Progress) -> None:
        if count := sum(1 for _ in differences(service.database, service.views, account.id, advance)):
            raise Damaged("The views differ from the log in %(count)d places. Rebuild them.", count=count)

    _for_each_account(service, check, progress)


def rebuild_all(service: Service, progress: Progress) -> None:
    service.views.create_tables(service.database)
    _for_each_account(service, lambda one, advance: rebuild(service.database, service.views, one.id, advance), progress)


def _for_each_account(service: Service, work: Callable[[AccountRow, Progress], None], progress: Progress) -> None:
    """One damaged account does not keep the others waiting; the first damage is raised at the end."""
    accounts = list_accounts(service.database)
    total, before, damages = sum(account.seq for account in accounts), 0, []

    def advance(done: int, _: int) -> None:
        progress(before + done, total)

    for account in accounts:
        try:
            work(account, advance)
        except Damaged as damage:
            damages.append(damage)
        before += account.seq
    if damages:
        raise damages[0]
