"""How the database fails. An operational fault is a refusal, and anything else is a bug."""

from .errors import Misconfigured, Unavailable


class Blocked(Unavailable):
    """Upkeep cannot go on, though the database works. `cause` says what is in the way and what to do about it."""


class Corrupt(Unavailable):
    """The engine found its own files damaged."""


class NoInstallation(Misconfigured):
    """The settings name a place that holds no memoledger database."""


class DatabaseLost(NoInstallation):
    """There was a database here, and its file has been emptied or removed."""


class StatementFailed(Exception):
    """The database rejected our SQL: a bug, or a schema that was changed by hand. The message holds no values."""


def unavailable(cause: str) -> Unavailable:
    return Unavailable("The database is busy or cannot be reached. Try again in a moment.", cause=cause)


def blocked(cause: str) -> Blocked:
    return Blocked("The database is busy or cannot be reached. Try again in a moment.", cause=cause)


def corrupt(cause: str) -> Corrupt:
    return Corrupt("The database is busy or cannot be reached. Try again in a moment.", cause=cause)


def no_installation(location: str) -> NoInstallation:
    return NoInstallation(
        f"There is no memoledger installation in {location}. Check MEMOLEDGER_DATA_DIR and MEMOLEDGER_DATABASE_URL. "
        "A new one is started by `memoledger serve`, `account create` or `restore`."
    )


def statement_failed(description: str, error: Exception) -> StatementFailed:
    """Keep the driver's stack, which shows the statement's place, but not its message, which may quote a row."""
    return StatementFailed(description).with_traceback(error.__traceback__)
