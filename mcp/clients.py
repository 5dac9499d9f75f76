"""Ready-to-paste configuration for MCP clients. The set-up page, the command line and the checks share it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

KEY_PLACEHOLDER = "<KEY>"
MCP_REMOTE = "mcp-remote@0.15.1"


@dataclass(frozen=True)
class Client:
    title: str
    place: str | None
    """The file that the text goes into. A command, or text for the client's own settings, has none."""
    configuration: Callable[[str, str], str]
    """The text, for an MCP address and a key."""
    is_command: bool = False


def _json(section: str, server: dict[str, object]) -> str:
    # The name has no underscore, which Gemini CLI would misread.
    return json.dumps({section: {"memory": server}}, indent=2)


def _remote(section: str = "mcpServers", address_field: str = "url", **fields: object) -> Callable[[str, str], str]:
    return lambda url, key: _json(
        section, {**fields, address_field: url, "headers": {"Authorization": f"Bearer {key}"}}
    )


def _claude_code(url: str, key: str) -> str:
    return f'claude mcp add --transport http --scope user memory "{url}" --header "Authorization: Bearer {key}"'


def _codex(url: str, key: str) -> str:
    return f'[mcp_servers.memory]\nurl = "{url}"\nhttp_headers = {{ Authorization = "Bearer {key}" }}'


def _claude_desktop(url: str, key: str) -> str:
    """Claude Desktop speaks only stdio, so it goes through a bridge. Spaces in `args` break on Windows."""
    address = urlsplit(url)
    is_plain_remote = address.scheme == "http" and address.hostname not in ("localhost", "127.0.0.1")
    arguments = ["-y", MCP_REMOTE, url, "--transport", "http-only", "--header", "Authorization:${AUTH}"]
    arguments += ["--allow-http"] if is_plain_remote else []
    return _json("mcpServers", {"command": "npx", "args": arguments, "env": {"AUTH": f"Bearer {key}"}})


def _inspector(url: str, key: str) -> str:
    return f'mcp-inspector --cli "{url}" --transport http --header "Authorization: Bearer {key}" --method tools/list'


CLIENTS = {
    "claude-code": Client("Claude Code", None, _claude_code, is_command=True),
    "codex": Client("Codex CLI", "~/.codex/config.toml", _codex),
    "gemini": Client("Gemini CLI", "~/.gemini/settings.json", _remote(type="http")),
    "opencode": Client("opencode", "~/.config/opencode/opencode.json", _remote("mcp", type="remote", oauth=False)),
    "cursor": Client("Cursor", "~/.cursor/mcp.json", _remote()),
    "vscode": Client("VS Code", "mcp.json (MCP: Open User Configuration)", _remote("servers", type="http")),
    "claude-desktop": Client("Claude Desktop", "claude_desktop_config.json", _claude_desktop),
    "cherry-studio": Client("Cherry Studio", None, _remote(address_field="baseUrl", type="streamableHttp")),
    "trae": Client("Trae", None, _remote()),
    "inspector": Client("MCP Inspector", None, _inspector, is_command=True),
}
