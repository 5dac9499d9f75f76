"""`memoledger stdio` and `memoledger context` as click knows them. They usually start from `quick` directly."""

from pathlib import Path

import click

_config_option = click.option(
    "--config",
    type=click.Path(path_type=Path, readable=False),
    help="The file that `connect` wrote.  [default: ~/.config/memoledger/connect.json]",
)


@click.command()
@click.option("--client", metavar="NAME", help="Whose key to use.  [default: the first that was connected]")
@_config_option
@click.option("--folder", metavar="PATH", help="The project's folder, for a client that starts servers elsewhere.")
@click.option("--cross-project", is_flag=True, help="Let the model name other projects.")
def stdio(client: str | None, config: Path | None, folder: str | None, cross_project: bool) -> None:
    """Serve MCP on stdin and stdout, for the project of the working folder. Clients launch this."""
    from .quick import run_stdio  # Other commands start sooner without an HTTP client.

    run_stdio(client, config, folder, cross_project)


@click.command()
@click.option("--hook", metavar="CLIENT", help="Act as this client's start hook, which never fails.")
@_config_option
def context(hook: str | None, config: Path | None) -> None:
    """Print the hand-over for the project of the working folder."""
    from .quick import run_context

    run_context(hook, config)
