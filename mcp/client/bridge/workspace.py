"""Which folder a client is working in. Many do not start their servers there."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from .errors import BridgeError
from .project import project_of

WITHOUT_FOLDER = "claude-desktop"
_START_IN_THEIR_FOLDER = ("claude-code", "codex", "gemini", "opencode")
_FOLDER_VARIABLES = {"claude-code": "CLAUDE_PROJECT_DIR", "cursor": "WORKSPACE_FOLDER_PATHS"}


def folder_named(text: object) -> Path | None:
    """The folder for an absolute path or a file: URI. Anything else, such as an unexpanded variable, names none."""
    if not isinstance(text, str) or "\0" in text:
        return None
    if text.startswith(("file:///", "file://localhost/")):
        return folder_named(unquote(urlsplit(text).path, errors="surrogateescape"))
    return Path(text).expanduser() if text.startswith(("/", "~/")) else None


def given_folder(option: str | None) -> Path | None:
    return None if not option or "${" in option else folder_named(option) or Path(option)


class Workspace:
    """Finds the project from `--folder`, the client's roots or the working folder."""

    def __init__(self, client: str | None, option: str | None) -> None:
        self._client, self._given = client, given_folder(option)

    def certain_project(self) -> str | None:
        """The project, if there is no need to ask the client for its roots."""
        if self._given:
            return project_of(self._given)
        return project_of(self._own_folder()) if self._client in _START_IN_THEIR_FOLDER else None

    def project_among(self, roots: list[Path]) -> str | None:
        """The project of the root that the bridge was started in, or else of the first."""
        if not roots:
            return None if self._given or self._client == WITHOUT_FOLDER else project_of(self._own_folder())
        try:
            own = self._own_folder().resolve()
        except BridgeError:
            return project_of(roots[0])
        return project_of(next((root for root in roots if root.resolve() == own), roots[0]))

    def _own_folder(self) -> Path:
        # Only the client's own variable counts. Another's may be inherited from a client that started this one.
        named = os.environ.get(_FOLDER_VARIABLES.get(self._client or "", ""), "")
        for folder in map(folder_named, (named, named.partition(",")[0])):
            if folder and folder.is_dir():
                return folder
        try:
            return Path.cwd()
        except OSError:
            raise BridgeError("The working folder is gone. Start the client again in the project's folder.") from None
