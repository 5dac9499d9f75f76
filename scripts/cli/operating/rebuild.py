"""`memoledger rebuild`."""

import time
from collections.abc import Iterator

import click

from ....api.upkeep import Outcome, check_accounts, every_account, rebuild_accounts
from ....ledger.store.tables.accounts import account_named, list_accounts
from ..terminal import Meter, connect, counted, json_option, rare_collections, report


@click.command()
@click.option("--account", "account_name", metavar="NAME", help="Default: every account.")
@click.option("--check", is_flag=True, help="Only verify, and compare a replay with the live views and claims.")
@json_option
@rare_collections()
def rebuild(account_name: str | None, check: bool, as_json: bool) -> None:
    """Rebuild the projections from the log, while serving goes on."""
    service = connect(views=False, create=not (check or account_name))
    if account_name:
        accounts = [account_named(service.database, account_name)]
    else:
        accounts = every_account(service) if check else list_accounts(service.database)
    started = time.perf_counter()
    if check:
        outcomes = check_accounts(service, accounts, Meter("Checking"))
    else:
        outcomes = rebuild_accounts(service, accounts, Meter("Rebuilding"), may_fork=True)
    problems = [f"{outcome.account.name}: {problem}" for outcome in outcomes for problem in _problems(outcome)]
    events, seconds = sum(account.seq for account in accounts), round(time.perf_counter() - started, 2)
    result = {
        "ok": not problems,
        "accounts": len(accounts),
        "events": events,
        "seconds": seconds,
        "differences": problems,
    }
    extent = f"{counted(len(accounts), 'account')} from {counted(events, 'event')}"
    summary = f"{'Checked' if check else 'Rebuilt'} {extent} in {seconds} s."
    report(as_json, result, *(problems or [summary]))
    if any(outcome.needs_restore for outcome in outcomes):
        raise click.ClickException("The ledger is damaged, and its views are left as they were. Restore a backup.")
    if problems:
        raise click.ClickException("The views differ from the log. Run `memoledger rebuild`.")


def _problems(outcome: Outcome) -> Iterator[str]:
    if outcome.damage:
        yield str(outcome.damage)
    yield from map(str, outcome.differences)
    if outcome.unlisted_differences:
        yield f"and {outcome.unlisted_differences} more"
