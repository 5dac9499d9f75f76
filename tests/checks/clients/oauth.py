"""Signing real clients in through OAuth. A script stands in for the browser, and this module for the member."""

import html
import os
import pty
import re
import subprocess
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from rig.corpus import direct
from rig.processes import wait_until
from rig.server import Installation

from .drivers import _conversation, _require
from .tools import Home

_PASSWORD = "only for this check"
_NOWHERE = "http://127.0.0.1:9"
_HIDDEN_FIELD = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')
_CLAUDE_SWITCHES = {
    **dict.fromkeys(["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY"], "1"),
    "ENABLE_CLAUDEAI_MCP_SERVERS": "false",
    "ANTHROPIC_BASE_URL": _NOWHERE,
}
_CODEX_CONFIGURATION = f"""
mcp_oauth_credentials_store = "file"
check_for_update_on_startup = false
chatgpt_base_url = "{_NOWHERE}"
model = "none"
model_provider = "none"
model_providers.none = {{ name = "none", base_url = "{_NOWHERE}", wire_api = "responses" }}
analytics.enabled = false
features = {{ plugins = false, apps = false }}
"""


def _consent(address: str, account: str) -> None:
    """Sign in, allow one project, and follow the redirect to the client."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    page = opener.open(address, timeout=60)
    for typed in ({"name": account, "password": _PASSWORD}, {"project_key": "check", "allow": "1"}):
        form = page.read().decode().rpartition("<form ")[2]
        hidden = {name: html.unescape(value) for name, value in _HIDDEN_FIELD.findall(form)}
        page = opener.open(page.url, urlencode(hidden | typed).encode(), timeout=60)


def _log_in(home: Home, installation: Installation, command: list[str], **switches: str) -> None:
    """Run a client's login command, on a terminal because Claude Code wants one."""
    account = home.path.name
    installation.run("account", "create", account, "--password-stdin", stdin=_PASSWORD)
    opened, output, browser = home.path / "opened", home.path / "login.log", home.path / "bin/xdg-open"
    home.write("bin/xdg-open", '#!/bin/sh\nprintf %s "$1" > "$HOME/opening" && mv "$HOME/opening" "$HOME/opened"\n')
    browser.chmod(0o755)
    environment = home.environment(BROWSER=str(browser), **switches)
    environment["PATH"] = f"{browser.parent}:{environment['PATH']}"
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, env=environment, cwd=home.path, stdin=theirs, stdout=theirs, stderr=theirs) as login:
        os.close(theirs)
        with output.open("wb") as log:
            reader = subprocess.Popen(["cat"], stdin=ours, stdout=log, stderr=subprocess.DEVNULL)
        try:
            wait_until(opened.exists, "the client to open a browser", login, output)
            _consent(opened.read_text(), account)
            if login.wait(60):
                raise RuntimeError(f"The login failed:\n{output.read_text()[-2000:]}")
        except OSError as error:
            raise RuntimeError(f"Consent failed: {error}") from error
        finally:
            login.terminate()
            reader.terminate()
            reader.wait()
            os.close(ours)


def _use_and_refresh(installation: Installation, use: Callable[[], object]) -> None:
    """The client must work with its first token, and again after that has stopped working."""
    use()
    with direct(installation) as service, service.database.transaction() as transaction:
        transaction.run("UPDATE oauth_tokens SET access_hash = NULL")
    use()


def claude_code(home: Home, installation: Installation, url: str) -> str:
    address = f"http://localhost:{url.rpartition(':')[2]}/mcp"  # Not the issuer's spelling.
    home.run(["claude", "mcp", "add", "--transport", "http", "memoledger", address], **_CLAUDE_SWITCHES)
    _log_in(home, installation, ["claude", "mcp", "login", "memoledger"], **_CLAUDE_SWITCHES)
    _use_and_refresh(installation, partial(home.run, ["claude", "mcp", "list"], "Connected", **_CLAUDE_SWITCHES))
    return "signed in, listed tools, and refreshed its token"


def codex(home: Home, installation: Installation, url: str) -> str:
    home.write(
        "~/.codex/config.toml", f'{_CODEX_CONFIGURATION}mcp_servers.memoledger.url = "{url}/mcp?project=check"\n'
    )
    _log_in(home, installation, ["codex", "mcp", "login", "memoledger"])

    def call_status() -> None:
        with _conversation(home, ["codex", "app-server"], "initialized") as ask:
            ask(
                "initialize",
                {"clientInfo": {"name": "check", "version": "1"}, "capabilities": {"experimentalApi": True}},
            )
            thread = ask("thread/start", {})["thread"]["id"]
            call = {"threadId": thread, "server": "memoledger", "tool": "memory_status", "arguments": {}}
            _require(ask("mcpServer/tool/call", call), "expires_at")

    _use_and_refresh(installation, call_status)
    return "signed in, called a tool, and refreshed its token"


CHECKS = {"claude-code-oauth": claude_code, "codex-oauth": codex}
