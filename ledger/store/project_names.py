"""The row that sums up an account's renames, so that a call can read them in the statement that finds its key."""

from functools import lru_cache

from ..domain.project import NO_RENAMES, ProjectNames
from .engines.database import Reader


def read_project_names(reader: Reader, account_id: str) -> ProjectNames:
    return names_from(reader.value("SELECT renames FROM project_names WHERE account = ?", [account_id]))


@lru_cache(maxsize=256)
def names_from(renames: str | None) -> ProjectNames:
    """The column reads `key=name key=name`. No key or name holds a space or an equals sign."""
    if not renames:
        return NO_RENAMES
    return ProjectNames(tuple(pair.partition("=")[::2] for pair in renames.split()))
