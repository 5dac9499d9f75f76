"""Collecting reads in a worker's memory, and writing them in batches, so that no read waits for the database."""

import threading
import time
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from memoledger.ledger.clock import Clock, stamp
from memoledger.ledger.limits import UNWRITTEN_READS
from memoledger.ledger.store.engines.database import Database, Row, Transaction, placeholders

from .table import COVERAGE, LOCK_WAIT_SECONDS, PAUSE_SECONDS, READS, ROWS_PER_TRANSACTION, day_of

_GROWTH = 0.01
"""Asking for room for this share of the table keeps it out of the disk space that is left for saves."""

_Tally = tuple[str, str, int]
"""An entry's first time, last time and count."""


class Shown(NamedTuple):
    """A memory as a reply gives it. It is a tuple, since a hand-over makes a hundred."""

    memory: int
    revision: int
    title_only: bool


class ReadRecorder:
    def __init__(self, database: Database, clock: Clock, *, is_on: bool) -> None:
        self._database, self._clock, self._is_on = database, clock, is_on
        self._lock, self._flush_lock = threading.Lock(), threading.Lock()
        self._unwritten: dict[Row, _Tally] = {}
        self._lost_at: dict[str, str] = {}
        """By account, when an entry last found no room here."""

    def note(self, account_id: str, connection: int, tool: str, shown: Sequence[Shown]) -> None:
        """Remember what a reply gives. This never touches the database."""
        if not self._is_on or not shown:
            return
        now = stamp(self._clock())
        day, once = day_of(now), (now, now, 1)
        with self._lock:
            for memory, revision, title_only in shown:
                self._add((account_id, day, connection, memory, revision, tool, title_only), once)

    def flush(self) -> None:
        """Write what has been noted. If that fails, the rest is kept for the next call, as far as there is room."""
        with self._flush_lock:
            with self._lock:
                taken, self._unwritten = self._unwritten, {}
            # In the order of the key, so that two workers cannot deadlock on PostgreSQL.
            rows = [key + tally for key, tally in sorted(taken.items())]
            try:
                self._write_losses()
                self._write(rows)
            finally:
                with self._lock:
                    for row in rows:
                        self._add(row[: READS.key_length], row[READS.key_length :])

    def _add(self, key: Row, tally: _Tally) -> None:
        if known := self._unwritten.get(key):
            self._unwritten[key] = (min(known[0], tally[0]), max(known[1], tally[1]), known[2] + tally[2])
        elif len(self._unwritten) < UNWRITTEN_READS:
            self._unwritten[key] = tally
        else:
            self._lost_at[key[0]] = max(self._lost_at.get(key[0], ""), tally[1])

    def _write_losses(self) -> None:
        """Record that these accounts' entries are complete only after their last loss."""
        with self._lock:
            losses = sorted(self._lost_at.items())
        if not losses:
            return
        with self._database.transaction(LOCK_WAIT_SECONDS) as transaction:
            transaction.put(COVERAGE, losses)
        with self._lock:
            self._lost_at = dict(self._lost_at.items() - losses)

    def _write(self, rows: list[Row]) -> None:
        """Write in short transactions, and take from the list what has been committed."""
        if rows:
            self._database.require_room([READS.name], _GROWTH)
        while rows:
            with self._database.transaction(LOCK_WAIT_SECONDS) as transaction:
                _merge(transaction, rows[:ROWS_PER_TRANSACTION])
            del rows[:ROWS_PER_TRANSACTION]
            if rows:
                time.sleep(PAUSE_SECONDS)


def _merge(transaction: Transaction, rows: list[Row]) -> None:
    """Each statement takes a power of two of the rows, so that the few different ones stay prepared."""
    while rows:
        count = 1 << (len(rows).bit_length() - 1)
        transaction.run(_upsert(count), list(chain.from_iterable(rows[:count])))
        rows = rows[count:]


@cache
def _upsert(count: int) -> str:
    values = ", ".join([f"({placeholders(len(READS.columns))})"] * count)
    return (
        f"INSERT INTO reads ({READS.column_list}) VALUES {values} ON CONFLICT ({READS.key_list}) DO UPDATE SET "
        "first_at = CASE WHEN excluded.first_at < reads.first_at THEN excluded.first_at ELSE reads.first_at END, "
        "last_at = CASE WHEN excluded.last_at > reads.last_at THEN excluded.last_at ELSE reads.last_at END, "
        "times = reads.times + excluded.times"
    )
