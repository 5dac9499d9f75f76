"""`memoledger export`."""

from pathlib import Path

import click

from ...projections.export import json_export, live_memories
from .terminal import OUTPUT, account_argument, open_account, output


@click.command()
@account_argument
@click.option("--format", "form", type=click.Choice(("json",)), default="json", show_default=True)
@click.option("--output", "path", type=OUTPUT, help="Default: stdout.")
def export(account_name: str, form: str, path: Path | None) -> None:
    """Export the current revision of every memory."""
    service, account = open_account(account_name)
    with output(path) as file:
        file.writelines(json_export(live_memories(service.database, account.id), service.ledger.now()))
