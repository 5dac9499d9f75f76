"""Naming a folder's project."""

import hashlib
import os
import re
from pathlib import Path
from urllib.parse import unquote

from .errors import BridgeError
from .repository import Repository, find_repository

SETTING = "memoledger.project"
NO_PROJECT = "(none)"
_KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")
_NAME_CHARS, _HASH_CHARS = 40, 10
_HOST = r"(?P<host>\[[^\]/]+\]|[^:/]+)"
_URL = re.compile(rf"(?P<scheme>[A-Za-z][A-Za-z0-9+.-]*)://(?:[^/]*@)?{_HOST}(?::[0-9]*)?(?P<path>/.*)?", re.DOTALL)
_SCP_STYLE = re.compile(rf"(?P<scheme>)(?:[^/:]*@)?{_HOST}:(?P<path>.*)", re.DOTALL)


def project_of(folder: Path) -> str | None:
    """The project's key, or None outside a repository. Whatever makes it uncertain is an error."""
    try:
        repository = find_repository(folder.resolve(strict=True))
        return _key(repository) if repository else None
    except OSError as error:
        raise BridgeError(f"Cannot look into {folder}: {error.strerror}. Start the client in another folder.") from None


def _key(repository: Repository) -> str:
    configuration = repository.configuration()
    if SETTING in configuration:
        if not _KEY.fullmatch(configuration[SETTING]):
            raise BridgeError(
                f"`git config {SETTING}` in {repository.top} must be 1 to 64 letters A-Z or a-z, digits, _ or -. "
                "Run `memoledger project use KEY` there."
            )
        return configuration[SETTING]
    return _derived_key(repository, configuration)


def derived_project(repository: Repository) -> str:
    """The key that the repository has unless it is given one. Repositories that share a project differ in this."""
    return _derived_key(repository, repository.configuration())


def local_project(repository: Repository) -> str:
    """The key that it would derive without a remote."""
    return _derived_key(repository, {})


def _derived_key(repository: Repository, configuration: dict[str, str]) -> str:
    urls = [url for name, url in configuration.items() if re.fullmatch(r"remote\..+\.url", name)]
    remote = configuration.get("remote.origin.url") or next(filter(None, urls), None)
    place = main_folder(repository.git_dir)
    identity = _remote_identity(remote, place) if remote else str(place)
    name = identity.rpartition("/")[2].removesuffix(".git").lower()
    readable = re.sub(r"[^a-z0-9_]+", "-", name).strip("-")[:_NAME_CHARS].rstrip("-")
    return f"{readable or 'project'}-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:_HASH_CHARS]}"


def main_folder(git_dir: Path) -> Path:
    return git_dir.parent if git_dir.name in (".git", ".bare") else git_dir


def _remote_identity(remote: str, place: Path) -> str:
    """Host, owner and name, the same for every way to reach them; or the path of a remote on this machine."""
    found = None if remote.startswith("file://") else _URL.fullmatch(remote) or _SCP_STYLE.fullmatch(remote)
    if found is None:
        return str(main_folder((place / remote.removeprefix("file://")).resolve()))
    # Some hosts serve ssh under a name of its own.
    host = re.sub(r"^(ssh|altssh|www)\.(?=.+\.)", "", found["host"].lower())
    path = unquote(found["path"] or "") if found["scheme"] else found["path"]
    parts = [part for part in path.lower().rstrip("/").removesuffix(".git").split("/") if part]
    if host == "dev.azure.com":
        parts = [part for part in parts[parts[:1] == ["v3"] :] if part != "_git"]
    # Bitbucket Server serves https under /scm. On other hosts that may be an owner.
    if "bitbucket" in host and len(parts) > 2 and parts[-3] == "scm":
        parts = parts[-2:]
    return "/".join([host, *parts])
