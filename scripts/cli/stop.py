"""`memoledger stop`."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import click

from memoledger.ledger.domain.content import printable
from memoledger.ledger.settings import Settings
from memoledger.mcp.client.bridge.errors import BridgeError
from memoledger.mcp.client.bridge.installation import Installation
from memoledger.mcp.client.bridge.record import default_path, read_records

from .terminal import say

_PATIENCE_SECONDS = 30


@click.command()
def stop() -> None:
    """End this data folder's server. Clients do not start it again until the next `serve`."""
    settings = Settings.from_environment()
    installation = Installation(settings.data_dir)
    for folder in _connected_folders() - {settings.data_dir.resolve()}:
        say(f"Clients use the data folder {folder}. To stop its server, set MEMOLEDGER_DATA_DIR to that.")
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


def _connected_folders() -> set[Path]:
    """Clients start their server with the recorded settings, which this terminal may lack."""
    try:
        records = read_records(default_path()).values()
    except BridgeError:
        return set()
    return {Path(record.local.settings["MEMOLEDGER_DATA_DIR"]).resolve() for record in records if record.local}
