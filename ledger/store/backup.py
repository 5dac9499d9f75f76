"""The truth as one engine-neutral file: JSON Lines, closed by the SHA-256 of all before it.

Claims, projects' names, the table of proposals and views are left out, because the events yield them.
"""

import base64
import hashlib
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import IO, Any

import orjson

from ..errors import Damaged, Invalid, Misconfigured
from ..limits import LONGEST_LINE_BYTES
from ..progress import Progress
from .engines.database import Row, Table, Transaction
from .log import BATCH
from .reads.table import COVERAGE, READ_TABLES
from .record import DATA_KEYS, EVENTS
from .tables.accounts import has_accounts
from .tables.oauth import OAUTH_TABLES

_FORMAT = "memoledger-backup"
_ACCOUNT_COLUMNS = (
    *("folded_name", "password_hash", "name", "role", "disabled", "tier", "until", "reset_at", "reset_by", "id"),
    *("secret", "seq", "head_hash", "head_time", "last_memory", "memory_count", "generation", "views_version"),
)
_CONNECTION_COLUMNS = (
    *("key_hash", "key_hint", "account", "project_key", "mode", "global_access"),
    *("id", "name", "created_at", "expires_at", "revoked_at"),
)
TABLES = {
    table.name: table
    for table in (
        Table("installation", ("cookie_secret",), 1),
        Table("accounts", _ACCOUNT_COLUMNS, 1),
        Table("connections", _CONNECTION_COLUMNS, 1),
        Table("connection_use", ("account", "id", "last_used_at", "minute", "calls"), 2),
        Table("logins", ("token_hash", "account", "expires_at"), 1),
        Table("links", ("token_hash", "account", "expires_at"), 1),
        *OAUTH_TABLES,
        *READ_TABLES,
        DATA_KEYS,
        EVENTS,
    )
}
_BINARY = {"secret", "data_key", "sealed"}


def _add_oauth(table_name: str, row: dict[str, Any]) -> None:
    """Version 2 only adds tables, so older rows stay as they are."""


UPCASTS: list[Callable[[str, dict[str, Any]], None]] = [_add_oauth]
"""Each takes a table's name and a row, and brings the row from one version to the next, starting at version 1.

Whoever changes `TABLES` appends one, which also raises the version that is written.
"""


def write_backup(snapshot: Transaction, now: str, progress: Progress) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for item in _items(snapshot, now, progress):
        line = orjson.dumps(item, default=_base64, option=orjson.OPT_APPEND_NEWLINE)
        digest.update(line)
        yield line
    yield _closing_line(digest.hexdigest())


def check_backup(file: IO[bytes]) -> None:
    """Read the whole file, so that a damaged one is refused before the database is touched."""
    first = line = file.readline(LONGEST_LINE_BYTES)
    if not first.startswith(orjson.dumps({"format": _FORMAT})[:-1]):
        raise Damaged("This file is not a memoledger backup, or its first line is damaged.")
    digest = hashlib.sha256()
    while following := file.readline(LONGEST_LINE_BYTES):
        digest.update(line)
        line = following
    if line != _closing_line(digest.hexdigest()):
        raise Damaged("The backup is damaged or incomplete: it does not match its checksum.")
    if orjson.loads(first)["version"] > _version():
        raise Misconfigured("This backup was made by a newer memoledger. Upgrade to restore it.")
    file.seek(0)


def load_backup(transaction: Transaction, file: IO[bytes], progress: Progress) -> None:
    """Put a checked backup into a database that has no accounts."""
    transaction.lock_installation()
    if has_accounts(transaction):
        raise Invalid("This database is in use: it has accounts. Restore into an empty one.")
    for name in ("installation", "links", COVERAGE.name):
        transaction.run(f"DELETE FROM {name}")
    try:
        heading, done = orjson.loads(file.readline()), 0
        total, version = heading["events"], heading["version"]
        items = (item for item in map(orjson.loads, file) if "table" in item)
        for name, group in groupby(items, key=lambda item: item["table"]):
            while rows := [_row(TABLES[name], item["row"], version) for item in islice(group, BATCH)]:
                transaction.put(TABLES[name], rows)
                done += len(rows) if name == EVENTS.name else 0
                progress(done, total)
    except (ValueError, TypeError, KeyError):
        raise Damaged("The backup holds a row that this memoledger cannot read.") from None


def _items(snapshot: Transaction, now: str, progress: Progress) -> Iterator[dict[str, object]]:
    total = int(snapshot.value("SELECT sum(seq) FROM accounts") or 0)
    yield {"format": _FORMAT, "version": _version(), "created_at": now, "events": total}
    present = snapshot.table_names()
    for table in TABLES.values():
        if table in (*OAUTH_TABLES, *READ_TABLES) and table.name not in present:
            continue  # A read-only database may not have been migrated.
        rows = snapshot.stream(f"SELECT {table.column_list} FROM {table.name} ORDER BY {table.key_list}")
        for done, row in enumerate(rows, start=1):
            yield {"table": table.name, "row": dict(zip(table.columns, row, strict=True))}
            if table is EVENTS:
                progress(done, total)


def _version() -> int:
    return len(UPCASTS) + 1


def _row(table: Table, values: dict[str, Any], version: int) -> Row:
    for upcast in UPCASTS[version - 1 :]:
        upcast(table.name, values)
    for name in _BINARY.intersection(values):
        values[name] = values[name] and base64.b64decode(values[name])
    return tuple(values[column] for column in table.columns)


def _base64(value: bytes) -> str:
    return base64.b64encode(value).decode()


def _closing_line(checksum: str) -> bytes:
    return orjson.dumps({"sha256": checksum}, option=orjson.OPT_APPEND_NEWLINE)
