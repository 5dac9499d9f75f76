"""Time limits for the request that the current thread serves. Commands and background work have none."""

import math
import threading
import time

from memoledger.ledger.failures import unavailable

COMMIT_SECONDS = 10
"""A request may begin a commit for this long. Later, its caller may have given up and moved on."""
SILENCE_SECONDS = 9
"""How long a request waits for one answer from PostgreSQL. With a wait for a connection, that stays under 15."""


class RequestDeadline(threading.local):
    """Each thread sees its own values, so work that a request hands to another thread has no limit."""

    applies = False
    _commit_by = math.inf
    _outage: str | None = None

    def start(self, extra_seconds: float = 0) -> None:
        self.applies = True
        self._commit_by = time.monotonic() + COMMIT_SECONDS + extra_seconds

    def allow_long_work(self) -> None:
        """Let the request commit however long it takes. A silent database still ends it."""
        self._commit_by = math.inf

    def end(self) -> None:
        self.applies, self._commit_by, self._outage = False, math.inf, None

    def note_outage(self, cause: str) -> None:
        """Make the request's later statements fail at once, so that their waits do not add up."""
        if self.applies:
            self._outage = cause

    def require_no_outage(self) -> None:
        if self._outage:
            raise unavailable(self._outage)

    def require_time_to_commit(self) -> None:
        if time.monotonic() > self._commit_by:
            raise unavailable("the request was past its deadline, so nothing was committed")


request_deadline = RequestDeadline()
