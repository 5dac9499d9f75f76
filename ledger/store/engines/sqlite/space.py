"""Checking that the disk has room before large writes, so that they never take what saves need."""

import math
import shutil
from pathlib import Path

from ....errors import Unavailable
from ..database import Reader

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
    sizes = {"needed": math.ceil((free + missing) / 10**6), "free": free // 10**6}
    raise Unavailable(
        "This needs %(needed)d MB of disk space, and %(free)d MB are free. Make room, then try again.",
        cause=f"{sizes['needed']} MB of disk space are needed in {folder}, and {sizes['free']} MB are free",
        **sizes,
    )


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
    columns = reader.rows("SELECT name FROM pragma_table_info(?)", [table])
    row_bytes = " + ".join(f'coalesce(length(CAST("{name}" AS BLOB)), 0)' for (name,) in columns)
    if "WITHOUT ROWID" in definition:
        sample = f"LIMIT {_SAMPLED_ROWS}"
    else:
        sample = f"WHERE rowid IN (SELECT rowid FROM {table} WHERE rowid % {count // _SAMPLED_ROWS | 1} = 0)"
    average = reader.value(f"SELECT avg(size) FROM (SELECT {row_bytes} AS size FROM {table} {sample})") or 0
    return int(count * average * _PAGE_OVERHEAD)
