"""`memoledger project`."""

from pathlib import Path

import click

from memoledger.api.application.project_list import list_projects
from memoledger.ledger.commands.rename import rename_project
from memoledger.ledger.domain.content import is_key, printable
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.mcp.client.bridge.project import SETTING
from memoledger.mcp.client.bridge.repository import find_repository

from .opening import open_account
from .terminal import account_argument, json_option, report, table


@click.group()
def project() -> None:
    """Work with projects."""


@project.command("list")
@account_argument
@json_option
def list_(account_name: str, as_json: bool) -> None:
    """List an account's projects, with their memories, live connections and former names."""
    found = list_projects(*open_account(account_name))
    described = [
        {
            "project_key": one.name,
            "count": one.memories,
            "archived": one.archived,
            "connections": one.connections,
            "former_names": one.former_names,
        }
        for one in found
    ]
    rows = [
        (one.name, one.memories, one.archived, one.connections, ",".join(one.former_names) or None) for one in found
    ]
    report(as_json, described, *table(("PROJECT", "MEMORIES", "ARCHIVED", "CONNECTIONS", "FORMERLY"), rows))


@project.command()
@account_argument
@click.argument("old")
@click.argument("new")
@json_option
def rename(account_name: str, old: str, new: str, as_json: bool) -> None:
    """Give a project a new name. The old one goes on working. Another project's name, past or present, is refused."""
    for hint, name in (("OLD", old), ("NEW", new)):
        _require_key(name, hint)
    service, account = open_account(account_name, views=False)
    rename_project(service.ledger, account.id, COMMAND_LINE, old, new)
    report(as_json, {"old_name": old, "new_name": new}, f"{old} is now called {new}. Agents can use either name.")


@project.command()
@click.argument("key")
def use(key: str) -> None:
    """Make KEY the project of this repository and its worktrees. Memories that are already saved do not move."""
    _require_key(key, "KEY")
    repository = find_repository(Path.cwd())
    if repository is None:
        raise click.ClickException("Run this in a git repository. The home folder does not count as one.")
    repository.configure(SETTING, key)
    click.echo(printable(f"{repository.top} now uses the project {key}."))


def _require_key(text: str, argument: str) -> None:
    if not is_key(text):
        raise click.BadParameter("Use 1 to 64 letters A-Z or a-z, digits, _ or -.", param_hint=argument)
