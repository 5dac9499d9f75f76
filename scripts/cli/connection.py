"""`memoledger connection …`."""

import click

from ...ledger.connection import LIFETIMES
from ...ledger.connections import create_connection, list_connections, revoke_connection
from ...ledger.event import COMMAND_LINE
from ...ledger.grant import GLOBAL_ACCESS, MODES, Grant
from .terminal import NUMBER, account_argument, json_option, open_account, report, say, short_time, table


@click.group()
def connection() -> None:
    """Give agents keys, and take them back."""


@connection.command()
@account_argument
@click.option("--name", required=True, help="Shown as the source of what this agent saves.")
@click.option("--project", metavar="KEY", help="The one project that it may use.")
@click.option("--mode", type=click.Choice(MODES), default="write", show_default=True)
@click.option("--global", "global_access", type=click.Choice(GLOBAL_ACCESS), default="none", show_default=True)
@click.option("--days", type=click.Choice(LIFETIMES), default=90, show_default=True)
@json_option
def create(
    account_name: str, name: str, project: str | None, mode: str, global_access: str, days: int, as_json: bool
) -> None:
    """Create a connection and print its key, which is shown only this once."""
    service, account = open_account(account_name)
    grant = Grant(project, mode, global_access)
    issued = create_connection(service.ledger, account.id, COMMAND_LINE, name, grant, days)
    say(f"Created connection {issued.connection.id}. Keep its key now; it cannot be shown again.")
    report(as_json, {**vars(issued.connection), "key": issued.key}, issued.key)


@connection.command("list")
@account_argument
@json_option
def list_(account_name: str, as_json: bool) -> None:
    """List an account's connections."""
    service, account = open_account(account_name)
    found, now = list_connections(service.database, account.id), service.ledger.now()
    headings = ("ID", "NAME", "PROJECT", "MODE", "GLOBAL", "KEY", "STATE", "EXPIRES", "LAST USED")
    rows = [
        (
            *(one.id, one.name, one.project_key, one.mode, one.global_access, f"…{one.key_hint}"),
            *(one.status_at(now), short_time(one.expires_at), short_time(one.last_used_at)),
        )
        for one in found
    ]
    report(as_json, [{**vars(one), "status": one.status_at(now)} for one in found], *table(headings, rows))


@connection.command()
@account_argument
@click.argument("number", metavar="ID", type=NUMBER)
@json_option
def revoke(account_name: str, number: int, as_json: bool) -> None:
    """Stop a key from working, for good."""
    service, account = open_account(account_name)
    revoked = revoke_connection(service.ledger, account.id, COMMAND_LINE, number)
    report(as_json, revoked, f"Revoked connection {number} ({revoked.name}).")
