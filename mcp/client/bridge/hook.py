"""The hand-over as a client's start hook, which must neither fail nor hold the client up."""

import os
import select
import sys
import threading
import time
from functools import partial
from pathlib import Path

from .errors import BridgeError
from .handover import hand_over, visible
from .messages import Json, decode, encode, part
from .project import project_of
from .session import Session
from .workspace import Workspace, folder_named

_WORK_SECONDS = 2.2  # The rest of three is for starting and ending Python on a busy machine.
_INPUT_SECONDS = 0.5
_MOST_CAUSE_CHARS = 600
_TOO_SLOW = (
    "The server did not answer in time, and may still be starting. Call memory_context to try again; if that fails, "
    "run `memoledger doctor`."
)


def hook_output(session: Session) -> bytes:
    """What to print. The work is left behind on its thread if it is late, since no timeout covers all that can hang."""
    outputs = [_unavailable(session, _TOO_SLOW)]
    worker = threading.Thread(target=lambda: outputs.append(_attempt(session)), daemon=True)
    worker.start()
    worker.join(_WORK_SECONDS)
    return outputs[-1]


def _attempt(session: Session) -> bytes:
    try:
        folder = _folder_in(_read_input())
        project = project_of(folder) if folder else Workspace(session.client, None).project_among([])
        return hand_over(session, project, partial(_wrapped, session.client))
    except BridgeError as error:
        return _unavailable(session, str(error))
    except Exception as error:  # Its text might hold a key or a memory.
        return _unavailable(session, f"The hook failed: {type(error).__name__}. Run `memoledger connect` again.")


def _unavailable(session: Session, cause: str) -> bytes:
    line = visible(" ".join(cause.split()))[:_MOST_CAUSE_CHARS]
    return _wrapped(session.client, f"memoledger: memory is unavailable. {line}")


def _wrapped(client: str | None, text: str) -> bytes:
    if client == "cursor":
        return encode({"additional_context": text}) + b"\n"
    return encode({"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}) + b"\n"


def _folder_in(given: Json) -> Path | None:
    """Cursor runs hooks in its own folder, and names the workspace's."""
    roots = given.get("workspace_roots")
    return folder_named(roots[0] if isinstance(roots, list) and roots else given.get("cwd"))


def _read_input() -> Json:
    """Read up to the end of one JSON value, since a client may leave the pipe open, or write nothing."""
    if sys.stdin is None or sys.stdin.isatty():
        return {}
    descriptor = sys.stdin.fileno()
    received, deadline = b"", time.monotonic() + _INPUT_SECONDS
    while (left := deadline - time.monotonic()) > 0 and select.select([descriptor], [], [], left)[0]:
        chunk = os.read(descriptor, 65_536)
        received += chunk
        if not chunk or decode(received) is not None:
            break
    return part(decode(received))
