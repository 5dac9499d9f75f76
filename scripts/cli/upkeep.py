"""`memoledger rebuild`, `backup`, `restore` and `compact`."""

import time
from collections.abc import Iterator
from pathlib import Path

import click

from ...api.upkeep import Outcome, check_accounts, rebuild_accounts
from ...ledger.store.account_table import account_named, list_accounts
from ...ledger.store.backup import check_backup, write_backup
from ...projections.rebuild.restore import restore as restore_backup
from .terminal import FILE, OUTPUT, Meter, connect, json_option, output, rare_collections, report, say


@click.command()
@click.option("--account", "account_name", metavar="NAME", help="Default: every account.")
@click.option("--check", is_flag=True, help="Only verify, and compare a replay with the live views and claims.")
@json_option
@rare_collections()
def rebuild(account_name: str | None, check: bool, as_json: bool) -> None:
    """Rebuild the projections from the log, while serving goes on."""
    service = connect(views=False)
    accounts = [account_named(service.database, account_name)] if account_name else list_accounts(service.database)
    started = time.perf_counter()
    if check:
        outcomes = check_accounts(service, accounts, Meter("Checking"))
    else:
        outcomes = rebuild_accounts(service, accounts, Meter("Rebuilding"))
    problems = [f"{outcome.account.name}: {problem}" for outcome in outcomes for problem in _problems(outcome)]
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
    if any(outcome.needs_restore for outcome in outcomes):
        raise click.ClickException("The ledger is damaged, and its views are left as they were. Restore a backup.")
    if problems:
        raise click.ClickException("The views differ from the log. Run `memoledger rebuild`.")


def _problems(outcome: Outcome) -> Iterator[str]:
    if outcome.damage:
        yield str(outcome.damage)
    yield from (difference.description for difference in outcome.differences)
    if outcome.unlisted_differences:
        yield f"and {outcome.unlisted_differences} more"


@click.command()
@click.argument("path", metavar="FILE", type=OUTPUT)
def backup(path: Path) -> None:
    """Copy events, keys and credentials to a file that either engine can restore."""
    service = connect(views=False)
    with service.database.snapshot() as snapshot, output(path) as file:
        file.writelines(write_backup(snapshot, service.ledger.now(), Meter("Backing up")))
    say(f"Wrote {path}. It opens every memory, so keep it private. The signing key is not in it: copy that file too.")


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@json_option
def restore(path: Path, as_json: bool) -> None:
    """Load a backup into an empty database, verify it and rebuild."""
    with path.open("rb") as file:
        check_backup(file)
        service = connect(views=False)
        service.views.create_tables(service.database)
        accounts = restore_backup(service.database, service.views, file, Meter("Restoring"))
    counts = {"accounts": len(accounts), "events": sum(account.seq for account in accounts)}
    report(as_json, counts, "Restored and verified {accounts} accounts with {events} events.".format(**counts))


@click.command()
def compact() -> None:
    """Rewrite the database's files without what was erased. Saves wait meanwhile."""
    if not connect(views=False).database.compact():
        raise click.ClickException("A long reader, such as a backup, still holds the old pages. Try again after it.")
    click.echo("Compacted.")
