"""The `sqlite3` module: the version that we need, and what its errors mean."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing

from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.failures import corrupt, statement_failed, unavailable
from memoledger.ledger.store.engines.database import Parameters, Row

MINIMUM_VERSION = (3, 35, 0)
"""The first with RETURNING."""
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OPERATIONAL_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POLL_SECONDS = 0.0003

sqlite3.register_converter("BOOLEAN", b"0".__ne__)  # So that both engines return True and False.


def require_supported_version() -> None:
    advice = "Use a Python that is built with a newer SQLite, or use PostgreSQL."
    if sqlite3.sqlite_version_info < MINIMUM_VERSION:
        found, needed = (".".join(map(str, version)) for version in (sqlite3.sqlite_version_info, MINIMUM_VERSION))
        raise Misconfigured(f"This Python has SQLite {found}, and memoledger needs {needed} or newer. {advice}")
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT value FROM json_each('[]')")
        except sqlite3.OperationalError:  # They are optional before 3.38.
            raise Misconfigured(f"This Python's SQLite lacks the JSON functions. {advice}") from None


def error_code(error: sqlite3.Error) -> int | None:
    """SQLite's primary result code. Errors that Python's module raises itself have none."""
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else extended & 0xFF


def translate(error: sqlite3.Error, source: str) -> Exception:
    """Turn an operational error into a refusal, and any other into a bug report."""
    code = error_code(error)
    if code in DAMAGE_CODES:
        return corrupt(f"{source}: {error}")
    if code in _OPERATIONAL_CODES:
        return unavailable(f"{source}: {error}")
    if _is_undecodable(error):  # Its message quotes the text.
        return corrupt(f"{source}: a stored text is damaged, and is not UTF-8")
    # Only these name nothing but parts of the statement. Others, such as a bad JSON path, can quote a value.
    safe = code in (None, sqlite3.SQLITE_CONSTRAINT) or str(error).startswith(("no such ", "near ", "table ", "index "))
    return statement_failed(f"SQLite: {error if safe else error.sqlite_errorname}", error)


def fetch_all(connection: sqlite3.Connection, sql: str, parameters: Parameters) -> list[Row]:
    """Run a query. Text that damage has left invalid is read like any altered text, so that verifying names its row."""
    try:
        return connection.execute(sql, parameters).fetchall()
    except sqlite3.Error as error:
        if not (_is_undecodable(error) and sql.startswith("SELECT")):
            raise
    tolerate_invalid_text(connection)
    return connection.execute(sql, parameters).fetchall()


def tolerate_invalid_text(connection: sqlite3.Connection) -> None:
    """Replace bytes that are not UTF-8 instead of failing. That is slower, so it is not the default."""
    connection.text_factory = lambda stored: stored.decode(errors="replace")


def _is_undecodable(error: sqlite3.Error) -> bool:
    return isinstance(error, sqlite3.OperationalError) and error_code(error) is None


def retry_while_busy(attempt: Callable[[], object], deadline: float) -> None:
    """Poll at a steady rate. SQLite's own busy handler backs off, which lets a busy writer starve the others."""
    while True:
        try:
            attempt()
            return
        except BlockingIOError:
            pass
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
        if time.monotonic() >= deadline:
            raise unavailable("timed out waiting for the write lock")
        time.sleep(_POLL_SECONDS)
