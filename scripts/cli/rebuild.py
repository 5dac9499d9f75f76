"""`memoledger rebuild`."""

import time

import click

from memoledger.api.application.upkeep import check_accounts, every_account, rebuild_accounts
from memoledger.api.application.verdict_text import advice, contradictions, problems
from memoledger.ledger.audit.rows import require_every_account
from memoledger.ledger.domain.content import printable
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.wording import counted

from .opening import connect
from .terminal import Meter, json_option, rare_collections, report, say


@click.command()
@click.option("--account", "account_name", metavar="NAME", help="Default: every account.")
@click.option("--check", is_flag=True, help="Only verify, and compare a replay with the live views and claims.")
@click.option(
    "--accept-loss", is_flag=True, help="Take one account's log as it is, and drop what only other rows hold."
)
@json_option
@rare_collections()
def rebuild(account_name: str | None, check: bool, accept_loss: bool, as_json: bool) -> None:
    """Rebuild the projections from the log, while serving goes on."""
    if accept_loss and (check or not account_name):
        raise click.UsageError("--accept-loss needs --account, and does not go with --check.")
    service = connect(views=False, create=not (check or account_name))
    if account_name:
        accounts = [service.queries.account_named(account_name)]
    else:
        accounts = every_account(service) if check else service.queries.accounts()
    started = time.perf_counter()
    if check:
        verdicts = check_accounts(service, accounts, Meter("Checking"))
    else:
        actor = COMMAND_LINE if accept_loss else None
        verdicts = rebuild_accounts(service, accounts, Meter("Rebuilding"), may_fork=True, loss_accepted_by=actor)
    found = [f"{verdict.account.name}: {line}" for verdict in verdicts for line in problems(verdict)]
    contradicted = [f"{verdict.account.name}: {line}" for verdict in verdicts for line in contradictions(verdict)]
    events, seconds = sum(account.log.seq for account in accounts), round(time.perf_counter() - started, 2)
    result = {
        "ok": not found,
        "accounts": len(accounts),
        "events": events,
        "seconds": seconds,
        "differences": found,
        "contradicts": [signed for verdict in verdicts for signed in verdict.rewrites],
    }
    extent = f"{counted(len(accounts), 'account')} from {counted(events, 'event')}"
    summary = f"{'Checked' if check else 'Rebuilt'} {extent} in {seconds} s."
    report(as_json, result, *(found or [summary]))
    for line in contradicted:
        say(line)
    if failed := [verdict for verdict in verdicts if verdict.has_failed]:
        raise click.ClickException("\n".join(printable(f"{one.account.name}: {advice(one)}") for one in failed))
    if not (check or account_name):
        require_every_account(service.database)
