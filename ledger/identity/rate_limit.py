"""Counting each connection's calls, for its rate limit and its time of last use.

A worker counts on its own and reports to the shared row at the first call of a minute, and then once per
hundredth of the limit. So reads are not writes, and the limit holds across hosts to within 1% per worker.
"""

import threading
from contextlib import suppress
from dataclasses import dataclass

from memoledger.ledger.errors import RateLimited, Unavailable
from memoledger.ledger.store.unit_of_work import Ledger

from .keys import Agent

_REPORT = (
    "INSERT INTO connection_use (account, id, last_used_at, minute, calls) VALUES (?, ?, ?, ?, ?) "
    "ON CONFLICT (account, id) DO UPDATE SET "
    "calls = excluded.calls + CASE WHEN connection_use.minute = excluded.minute THEN connection_use.calls ELSE 0 END, "
    "minute = excluded.minute, last_used_at = excluded.last_used_at RETURNING calls"
)
_REPORT_WAIT_SECONDS = 0.02


@dataclass
class _Tally:
    shared: int = 0
    unreported: int = 0
    report_at: int = 1


class Usage:
    """One worker's count of each connection's calls in this minute."""

    def __init__(self, ledger: Ledger, limit: int) -> None:
        self._ledger = ledger
        self._limit = limit
        self._step = max(1, limit // 100) if limit else 10_000
        self._lock = threading.Lock()
        self._minute = 0
        self._tallies: dict[tuple[str, int], _Tally] = {}

    def count(self, agent: Agent) -> None:
        minute, second = divmod(int(self._ledger.clock().timestamp()), 60)
        subject = (agent.account.id, agent.connection.id)
        with self._lock:
            if minute != self._minute:
                self._minute, self._tallies = minute, {}
            tally = self._tallies.setdefault(subject, _Tally())
            used = tally.shared + tally.unreported + 1
            to_report = 0
            if not self._is_over(used):
                tally.unreported += 1
                if tally.unreported >= tally.report_at:
                    to_report, tally.unreported = tally.unreported, 0
                    tally.shared += to_report
                    tally.report_at = self._step
        if to_report:
            used = self._report(subject, minute, tally, to_report) or used
        if self._is_over(used):
            raise RateLimited(
                "This connection is over its limit of %(limit)d calls a minute. Retry in %(seconds)d seconds.",
                limit=self._limit,
                seconds=60 - second,
            )

    def _is_over(self, used: int) -> bool:
        return 0 < self._limit < used

    def _report(self, subject: tuple[str, int], minute: int, tally: _Tally, calls: int) -> int | None:
        # A held write lock or a full disk must not stop reads: these calls go with the next report.
        with suppress(Unavailable):
            with self._ledger.database.transaction(wait=_REPORT_WAIT_SECONDS) as transaction:
                total: int = transaction.value(_REPORT, [*subject, self._ledger.now(), minute, calls])
            with self._lock:
                tally.shared = max(tally.shared, total)
            return total
        with self._lock:
            tally.shared -= calls
            tally.unreported += calls
            tally.report_at = tally.unreported + self._step
        return None
