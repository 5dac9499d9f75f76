"""`memoledger project`."""

from pathlib import Path

import click

from ...ledger.domain.content import is_key, printable
from ...mcp.bridge.errors import BridgeError
from ...mcp.bridge.project import SETTING
from ...mcp.bridge.repository import find_repository


@click.group()
def project() -> None:
    """Work with projects."""


@project.command()
@click.argument("key")
def use(key: str) -> None:
    """Make KEY the project of this repository and its worktrees. Memories that are already saved do not move."""
    if not is_key(key):
        raise click.BadParameter("Use 1 to 64 letters A-Z or a-z, digits, _ or -.", param_hint="KEY")
    try:
        repository = find_repository(Path.cwd())
        if repository is None:
            raise BridgeError("Run this in a git repository. The home folder does not count as one.")
        repository.configure(SETTING, key)
    except BridgeError as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo(printable(f"{repository.top} now uses the project {key}."))
