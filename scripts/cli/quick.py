"""`memoledger stdio` and `memoledger context`, which clients wait for, so they start without click or server code."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from ...mcp.bridge.errors import BridgeError
from ...mcp.bridge.handover import hand_over, visible
from ...mcp.bridge.hook import hook_output
from ...mcp.bridge.messages import Json
from ...mcp.bridge.record import default_path
from ...mcp.bridge.session import Session
from ...mcp.bridge.stdio import Bridge
from ...mcp.bridge.workspace import Workspace


def run_stdio(client: str | None, config: Path | None, folder: str | None, cross_project: bool) -> None:
    session = Session(config or default_path(), client)
    Bridge(session, folder, cross_project, _describe, sys.stdout.buffer).serve(sys.stdin.buffer)


def run_context(hook: str | None, config: Path | None) -> None:
    session = Session(config or default_path(), hook)
    if hook is not None:
        output = hook_output(session)
    else:
        try:
            project = Workspace(None, None).project_among([])
            output = hand_over(session, project, lambda text: f"{text}\n".encode(errors="backslashreplace"))
        except BridgeError as error:
            sys.exit(f"Error: {visible(str(error))}")
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(output)
        sys.stdout.buffer.flush()


def run_quickly(command: str, arguments: list[str]) -> bool:
    """Run a command, unless it is for click to show its help or to say what is wrong with its options."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--config", type=Path)
    if command == "stdio":
        parser.add_argument("--client")
        parser.add_argument("--folder", nargs="?")
        parser.add_argument("--cross-project", action="store_true")
    else:
        parser.add_argument("--hook")
    try:
        options, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError:
        return False
    # A hook does not fail even for an option that it does not know.
    if unknown and (not getattr(options, "hook", None) or {"-h", "--help"} & set(unknown)):
        return False
    if command == "stdio":
        run_stdio(**vars(options))
    else:
        run_context(**vars(options))
    return True


def _describe(request: Json, headers: dict[str, str]) -> Json:
    from ...mcp.offline import describe  # Server code, so it is loaded only when the server cannot answer.

    return describe(request, headers)
