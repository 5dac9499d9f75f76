"""A task's lock as an advisory lock, which the server releases when the holder's connection ends."""

from collections.abc import Callable
from contextlib import suppress

import psycopg

from memoledger.ledger.store.engines.database import Reader, TaskLock

from .connection import Connection, translate

# The lock belongs to a transaction, so that it works through a pooler. At this isolation level an idle one holds no
# vacuum up. The keepalives notice a host that has vanished; the kernel answers them however busy the task is.
_BEGIN = (
    "BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0; "
    "SET LOCAL tcp_keepalives_idle = 4; SET LOCAL tcp_keepalives_interval = 2; SET LOCAL tcp_keepalives_count = 3; "
    "SET LOCAL tcp_user_timeout = 10000"
)
_IS_HELD = (
    "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND granted AND objsubid = 1 "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) "
    "AND (classid::bigint << 32 | objid::bigint) = ?"
)


class AdvisoryTaskLock(TaskLock):
    """It has a connection of its own, so that long tasks do not use up the pool."""

    def __init__(self, reader: Reader, connect: Callable[[], Connection], number: int) -> None:
        self._reader, self._connect, self._number = reader, connect, number
        self._connection: Connection | None = None

    def acquire(self) -> bool:
        if self._connection:
            with suppress(psycopg.Error):
                return self._try_lock(self._connection)
            self.release()
        try:
            self._connection = self._connect()
            self._connection.execute(_BEGIN)
            return self._try_lock(self._connection)
        except psycopg.Error as error:
            self.release()
            raise translate(error) from None

    def release(self) -> None:
        if self._connection:
            with suppress(psycopg.Error):
                self._connection.driver.rollback()
            self._connection.close()
            self._connection = None

    def is_held(self) -> bool:
        return self._reader.row(_IS_HELD, [self._number]) is not None

    def _try_lock(self, connection: Connection) -> bool:
        return connection.execute(f"SELECT pg_try_advisory_xact_lock({self._number})").fetchone() == (True,)
