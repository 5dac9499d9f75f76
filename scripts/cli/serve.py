"""`memoledger serve`."""

import gc
import os
import shutil
import socket
import tempfile
from ipaddress import ip_address

import click

from ...api.service import Service
from ...ledger.identity.links import claim_link
from ...projections.heap import share_one_heap
from .terminal import connect, say


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 serves the local network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8420, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), help="Worker processes.  [default: 2 to 4, by CPU count]")
def serve(host: str, port: int, workers: int | None) -> None:
    """Serve the pages, MCP and the REST API."""
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    # The metrics library reads this when it is imported; and other commands start sooner without Flask.
    metrics_folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(
        prefix="memoledger-metrics-", dir=in_memory
    )
    from ...web.app import create_app
    from ...web.serving import server
    from ...web.serving.embedding import start_embedding
    from ...web.serving.scrubbing import start_scrubbing

    def start_background_work() -> None:
        share_one_heap()
        start_scrubbing(service)
        start_embedding(service)

    master = os.getpid()
    try:
        listener = server.listen(host, port)
        service = connect(create=True)
        app = create_app(service, listener.getsockname()[:2])
        _greet(service, listener)
        service.database.close()
        gc.freeze()  # What is loaded now stays shared with the workers, and out of their collections.
        workers = workers or server.default_workers()
        server.run(app, listener, workers, service.database.close, start_background_work)
    finally:
        if os.getpid() == master:
            shutil.rmtree(metrics_folder, ignore_errors=True)


def _greet(service: Service, listener: socket.socket) -> None:
    settings = service.settings
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if bound.is_unspecified:
        # Loopback also reaches a container's published port, where its host name means nothing.
        host = "::1" if bound.version == 6 else "127.0.0.1"
    shown = f"[{host}]" if bound.version == 6 else host
    address = settings.public_url or f"http://{shown}:{port}"
    click.echo(f"memoledger is running.\n  Web:  {address}/\n  MCP:  {address}/mcp\n  API:  {address}/api/v1")
    click.echo(f"  Data: {'PostgreSQL' if settings.database_url else settings.data_dir}")
    if token := claim_link(service.ledger):
        click.echo(f"Next: open this one-time link to create the first account.\n  {address}/welcome/{token}")
    else:
        click.echo("Next: sign in, and create a connection for each agent.")
    if bound.is_unspecified and not settings.public_url:
        click.echo(
            f"From another machine, or through another published port, put that address in place of {shown}:{port}."
        )
    if not bound.is_loopback and not address.startswith("https://"):
        say(
            "Warning: this is plain HTTP on a network, where others can read passwords, keys and memories. "
            "Put an HTTPS proxy in front, and set MEMOLEDGER_PUBLIC_URL."
        )
