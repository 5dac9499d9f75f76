"""`memoledger serve`."""

import gc
import os
import shutil
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from ipaddress import ip_address

import click
from click.core import ParameterSource

from memoledger.api.application.backups.copies import backup_files
from memoledger.api.application.backups.restore import RESTORING_LOCK
from memoledger.api.application.jobs.runner import Job
from memoledger.api.application.jobs.schedule import schedule
from memoledger.api.application.service import Service
from memoledger.ledger.identity.links import claim_link
from memoledger.ledger.settings import Settings
from memoledger.mcp.client.bridge.installation import Installation
from memoledger.projections.heap import share_one_heap

from .opening import connect
from .terminal import say

_TRIM_SECONDS = 10
_BACKUP_COMMAND = (sys.executable, "-P", "-m", "memoledger.scripts.cli", "backup")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 serves the local network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8420, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), help="Worker processes.  [default: 2 to 4, by CPU count]")
@click.option("--on-demand", is_flag=True, help="As clients start it: create no database, and do not undo `stop`.")
def serve(host: str, port: int, workers: int | None, on_demand: bool) -> None:
    """Serve the pages, MCP and the REST API. If this data folder is being served already, say where."""
    installation = Installation(Settings.from_environment().data_dir)
    if not on_demand:
        with suppress(OSError):
            installation.stop_mark.unlink()
    if _is_up_already(installation, host, port):
        return
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    # The metrics library reads this when it is imported.
    metrics_folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(
        prefix="memoledger-metrics-", dir=in_memory
    )
    from memoledger.web.app import create_app
    from memoledger.web.gunicorn import server

    def start_worker() -> None:
        share_one_heap()
        runner.start()

    def stop_worker() -> None:
        runner.stop()
        service.database.close()

    master, registration = os.getpid(), ExitStack()
    try:
        listener = server.listen(host, port)
        _require_no_restore(installation)
        service = connect(create=not on_demand)
        address = _address(service, listener)
        with suppress(OSError):  # A read-only or full data folder is no reason not to serve.
            registration.enter_context(installation.registered(host, listener.getsockname()[1], address))
        _require_no_restore(installation, service)  # One that starts from now on sees the registration.
        if on_demand and installation.stop_mark.exists():
            raise click.ClickException("The server was stopped with `memoledger stop`. Run `memoledger serve`.")
        runner = schedule(service, master, _BACKUP_COMMAND)
        if on_demand:
            runner.jobs.append(Job("trimming the log", installation.trim_log, _TRIM_SECONDS, _TRIM_SECONDS))
        app = create_app(service, listener.getsockname()[:2])
        _greet(service, listener, address)
        service.database.close()
        gc.freeze()  # What is loaded now stays shared with the workers, and out of their collections.
        workers = workers or server.default_workers()
        server.run(app, listener, workers, stop_worker, start_worker)
    finally:
        registration.close()
        if os.getpid() == master:
            shutil.rmtree(metrics_folder, ignore_errors=True)


def _is_up_already(installation: Installation, host: str, port: int) -> bool:
    """Say so if it is. A second server can still be started, by naming another port."""
    source = click.get_current_context().get_parameter_source
    for server in installation.running_servers():
        if server.port != port and source("port") is not ParameterSource.DEFAULT:
            continue
        if server.host == host or source("host") is ParameterSource.DEFAULT:
            click.echo(
                f"memoledger is already running at {server.address}/\nTo restart it, run `memoledger stop` first."
            )
            return True
        if server.port == port:
            raise click.ClickException(
                f"memoledger is already running on {server.host} port {port}. Run `memoledger stop` first."
            )
    return False


def _require_no_restore(installation: Installation, service: Service | None = None) -> None:
    if installation.is_being_restored or (service and service.database.task_lock(RESTORING_LOCK).is_held()):
        raise click.ClickException("A backup is being restored. Start the server when that has ended.")


def _address(service: Service, listener: socket.socket) -> str:
    return service.settings.public_url or f"http://{_own_address(listener)}"


def _own_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if bound.is_unspecified:
        # Loopback also reaches a container's published port, where its host name means nothing.
        host = "::1" if bound.version == 6 else "127.0.0.1"
    return f"[{host}]:{port}" if bound.version == 6 else f"{host}:{port}"


def _greet(service: Service, listener: socket.socket, address: str) -> None:
    settings, bound = service.settings, ip_address(listener.getsockname()[0])
    click.echo(f"memoledger is running.\n  Web:  {address}/\n  MCP:  {address}/mcp\n  API:  {address}/api/v1")
    click.echo(f"  Data: {'PostgreSQL' if settings.database_url else settings.data_dir}")
    if token := claim_link(service.ledger):
        click.echo(f"Next: open this one-time link to create the first account.\n  {address}/welcome/{token}")
        if backup_files(settings):
            say("This database is empty, but there is a backup. To use it, stop and run `memoledger restore`.")
    else:
        click.echo("Next: sign in, and create a connection for each agent.")
    if bound.is_unspecified and not settings.public_url:
        shown = _own_address(listener)
        click.echo(f"From another machine, or through another published port, put that address in place of {shown}.")
    if not bound.is_loopback and not address.startswith("https://"):
        say(
            "Warning: this is plain HTTP on a network, where others can read passwords, keys and memories. "
            "Put an HTTPS proxy in front, and set MEMOLEDGER_PUBLIC_URL."
        )
