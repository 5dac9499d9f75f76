import html
import re
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import click
from rig.engines import fresh_installation
from rig.server import Server

from . import connected, oauth, suites, tools
from .drivers import DRIVERS, mcp_remote

_PASSWORD = "only for this check"
_OTHER_CHECKS = ("claude-desktop", "mcp-remote", "conformance", "schemathesis")


def _key_page(url: str) -> dict[str, str]:
    """Create a connection as a member does, and return the texts on the page that shows its key."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def submit(path: str, **fields: str) -> str:
        token = re.findall(r'name="csrf_token" value="([^"]+)"', opener.open(url + path).read().decode())[0]
        return str(opener.open(url + path, urlencode({**fields, "csrf_token": token}).encode()).read().decode())

    submit("/sign-in", name="member", password=_PASSWORD)
    page = submit("/connections", name="client", project_key="check")
    return {name: html.unescape(text) for name, text in re.findall(r'<pre id="([\w-]+)">([^<]*)</pre>', page)}


def _run_all(folder: Path, only: tuple[str, ...]) -> bool:
    passed = True
    with fresh_installation("sqlite", rate_limit=0) as (installation, _), Server(installation) as server:
        installation.run("account", "create", "member", "--password-stdin", stdin=_PASSWORD)
        texts = _key_page(server.url)
        checks: dict[str, Callable[[tools.Home], str]] = {
            **{name: partial(drive, text=texts[f"client-{name}"]) for name, drive in DRIVERS.items()},
            **{name: partial(check, installation=installation, url=server.url) for name, check in oauth.CHECKS.items()},
            "conformance": partial(suites.conformance, installation=installation, key=texts["key"]),
            "schemathesis": partial(suites.schemathesis, url=server.url, key=texts["key"]),
            "mcp-remote": partial(mcp_remote, url=server.url, key=texts["key"]),
            "claude-desktop": partial(connected.claude_desktop, text=texts["client-claude-desktop"], key=texts["key"]),
            **{name: partial(check, installation=installation) for name, check in connected.CHECKS.items()},
        }
        for name in only or checks:
            home = tools.Home(installation.folder / name, folder)
            home.path.mkdir()
            try:
                with (home.path / "requests.log").open("w") as log, redirect_stderr(log):
                    click.echo(f"{name}: {checks[name](home)}")
            except (RuntimeError, subprocess.TimeoutExpired) as failure:
                click.echo(f"{name}: FAILED: {failure}")
                passed = False
    return passed


@click.command()
@click.option(
    "--tools",
    "folder",
    type=click.Path(path_type=Path, resolve_path=True),
    default=Path(__file__).parents[3] / "build/clients",
)
@click.option("--only", type=click.Choice([*DRIVERS, *connected.CHECKS, *oauth.CHECKS, *_OTHER_CHECKS]), multiple=True)
@click.option("--isolated", is_flag=True, hidden=True)
def main(folder: Path, only: tuple[str, ...], isolated: bool) -> None:
    """Install pinned clients, then run them in a network namespace that has only loopback. Needs Linux."""
    if not isolated:
        tools.install(folder)
        again = [sys.executable, "-P", "-m", str(__package__), *sys.argv[1:], "--isolated"]
        script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"'
        sys.exit(subprocess.call(["unshare", "--net", "--map-root-user", "sh", "-c", script, "sh", *again]))
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise click.ClickException("The namespace has other interfaces than loopback.")
    sys.exit(0 if _run_all(folder, only) else 1)


main()
