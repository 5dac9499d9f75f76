"""Checking that the disk has room before large writes, so that they never take what saves need."""

import math
import os
import shutil
from pathlib import Path

from memoledger.ledger.failures import Blocked
from memoledger.ledger.store.engines.database import Reader

_MARGIN_BYTES = 32_000_000
_SAMPLED_ROWS = 500
_PAGE_OVERHEAD = 1.4
"""Indexes and partly filled pages, as a factor on the bytes of the values."""


def spare_bytes(folder: Path) -> int:
    """Free space beyond the margin that is kept for saves and for cleaning up. It can be negative."""
    disk = shutil.disk_usage(folder)
    return disk.free - min(_MARGIN_BYTES, disk.total // 8)


def require_space(folder: Path, needed: int) -> None:
    """Refuse unless `needed` more bytes fit into the folder and leave the margin free."""
    missing = needed - spare_bytes(folder)
    if needed <= 0 or missing <= 0:
        return
    free = shutil.disk_usage(folder).free
    needed_mb, free_mb = math.ceil((free + missing) / 10**6), free // 10**6
    cause = f"This needs {needed_mb} MB of disk space in {folder}, and {free_mb} MB are free. Make room there."
    raise Blocked(
        "This needs %(needed)d MB of disk space, and %(free)d MB are free. Make room, then try again.",
        cause=cause,
        needed=needed_mb,
        free=free_mb,
    )


def require_space_to_vacuum(reader: Reader, folder: Path) -> None:
    """VACUUM writes the used pages twice: to a temporary file, and from there to the write-ahead log."""
    used = file_bytes(reader) - reusable_bytes(reader)
    temporary = _temporary_folder()
    if temporary.stat().st_dev == folder.stat().st_dev:
        require_space(folder, 2 * used)
    else:
        require_space(folder, used)
        require_space(temporary, used)


def _temporary_folder() -> Path:
    """Where SQLite puts temporary files. Python's `tempfile` searches in another order."""
    for name in (os.environ.get("SQLITE_TMPDIR"), os.environ.get("TMPDIR"), "/var/tmp", "/usr/tmp", "/tmp"):
        if name and Path(name).is_dir() and os.access(name, os.W_OK | os.X_OK):
            return Path(name)
    return Path()


def file_bytes(reader: Reader) -> int:
    """The size that the file has once the write-ahead log is copied into it."""
    return int(reader.value("PRAGMA page_count") * reader.value("PRAGMA page_size"))


def reusable_bytes(reader: Reader) -> int:
    """Free pages inside the file, which are filled before it grows."""
    return int(reader.value("PRAGMA freelist_count") * reader.value("PRAGMA page_size"))


def table_bytes(reader: Reader, table: str) -> int:
    """Estimate a table's size from evenly spaced rows, because reading all of a large one takes long."""
    definition = reader.value("SELECT sql FROM sqlite_master WHERE type = 'table' AND name = ?", [table])
    if definition is None:
        return 0
    count = reader.value(f"SELECT count(*) FROM {table}")
    if "WITHOUT ROWID" in definition:
        sample = f"LIMIT {_SAMPLED_ROWS}"
    else:
        sample = f"WHERE rowid IN (SELECT rowid FROM {table} WHERE rowid % {count // _SAMPLED_ROWS | 1} = 0)"
    size = row_bytes_sql(reader, table)
    average = reader.value(f"SELECT avg(size) FROM (SELECT {size} AS size FROM {table} {sample})") or 0
    return int(count * average * _PAGE_OVERHEAD)


def row_bytes_sql(reader: Reader, table: str) -> str:
    """An SQL expression for the size of one of the table's rows."""
    columns = reader.rows("SELECT name FROM pragma_table_info(?)", [table])
    return " + ".join(f'coalesce(length(CAST("{name}" AS BLOB)), 0)' for (name,) in columns)
