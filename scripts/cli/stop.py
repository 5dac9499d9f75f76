"""`memoledger stop`."""

import os
import signal
import time
from contextlib import suppress

import click

from ...ledger.domain.content import printable
from ...ledger.settings import Settings
from ...mcp.bridge.installation import Installation

_PATIENCE_SECONDS = 30


@click.command()
def stop() -> None:
    """End this data folder's server. Clients do not start it again until the next `serve`."""
    settings = Settings.from_environment()
    installation = Installation(settings.data_dir)
    if settings.database_url:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not installation.data_dir.is_dir():
        raise click.ClickException(
            printable(f"There is no installation in {installation.data_dir}. Check MEMOLEDGER_DATA_DIR.")
        )
    installation.stop_mark.touch(0o600)  # First, so that a server that is just starting sees it.
    servers = installation.running_servers()
    for server in servers:
        if not server.is_in_reach and server.is_running:
            raise click.ClickException(
                printable(f"The server at {server.address} runs in a container or on another machine. Stop it there.")
            )
        with suppress(ProcessLookupError):
            if server.is_in_reach:
                os.kill(server.pid, signal.SIGTERM)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while any(server.is_running for server in servers):
        if time.monotonic() > deadline:
            raise click.ClickException("The server was told to stop, but has not ended yet. Run this again.")
        time.sleep(0.05)
    outcome = "has stopped" if servers else "was not running"
    click.echo(f"memoledger {outcome}. Clients will not start it until you run `memoledger serve`.")
