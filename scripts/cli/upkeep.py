"""`memoledger rebuild`."""

import time
from itertools import islice

import click

from ...api.service import Service
from ...ledger.errors import Damaged
from ...ledger.store.account_table import AccountRow, account_named, list_accounts
from ...projections.rebuild.check import differences
from ...projections.rebuild.online import rebuild as rebuild_account
from .terminal import Meter, connect, json_option, rare_collections, report

_MOST_LISTED = 1_000


@click.command()
@click.option("--account", "account_name", metavar="NAME", help="Default: every account.")
@click.option("--check", is_flag=True, help="Only compare a replay with the live views and key claims.")
@json_option
@rare_collections()
def rebuild(account_name: str | None, check: bool, as_json: bool) -> None:
    """Rebuild the projections from the log, while serving goes on."""
    service = connect(views=False)
    accounts = [account_named(service.database, account_name)] if account_name else list_accounts(service.database)
    started = time.perf_counter()
    if not check:
        service.views.create_tables(service.database)
    problems = [
        f"{one.name}: {problem}" for one in accounts for problem in (_check if check else _rebuild)(service, one)
    ]
    events, seconds = sum(account.seq for account in accounts), round(time.perf_counter() - started, 2)
    result = {
        "ok": not problems,
        "accounts": len(accounts),
        "events": events,
        "seconds": seconds,
        "differences": problems,
    }
    summary = f"{'Checked' if check else 'Rebuilt'} {len(accounts)} accounts from {events} events in {seconds} s."
    report(as_json, result, *(problems or [summary]))
    if problems:
        advice = "Run `memoledger rebuild`; if that does not mend it, restore a backup."
        raise click.ClickException(f"The views differ from the log. {advice}" if check else "The log is damaged.")


def _check(service: Service, account: AccountRow) -> list[str]:
    try:
        found = differences(service.database, service.views, account.id, Meter(f"Checking {account.name}"))
        listed = list(islice(found, _MOST_LISTED))
        more = sum(1 for _ in found)
    except Damaged as damage:
        return [str(damage)]
    return [*listed, f"and {more} more"] if more else listed


def _rebuild(service: Service, account: AccountRow) -> list[str]:
    try:
        rebuild_account(service.database, service.views, account.id, Meter(f"Rebuilding {account.name}"), may_fork=True)
    except Damaged as damage:
        return [str(damage)]
    return []
