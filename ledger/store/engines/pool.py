"""A pool of database connections."""

import threading
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from memoledger.ledger.failures import unavailable
from memoledger.ledger.limits import WRITE_WAIT_SECONDS


class Closable(Protocol):
    def close(self) -> None: ...


Connection = TypeVar("Connection", bound=Closable)


class Pool(Generic[Connection]):
    """Opens a connection when a caller needs one, so that an outage fails at once and recovery has no back-off."""

    def __init__(self, connect: Callable[[], Connection], size: int) -> None:
        self._connect = connect
        self._idle: list[Connection] = []
        self._slots = threading.BoundedSemaphore(size)

    def take(self) -> Connection:
        if not self._slots.acquire(timeout=WRITE_WAIT_SECONDS):
            raise unavailable("every database connection of this worker is in use")
        try:
            return self._pop() or self._connect()
        except BaseException:
            self._slots.release()
            raise

    def give_back(self, connection: Connection, *, usable: bool = True) -> None:
        if usable:
            self._idle.append(connection)
        else:
            connection.close()
        self._slots.release()

    def close_idle(self) -> None:
        while connection := self._pop():
            connection.close()

    def _pop(self) -> Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None
