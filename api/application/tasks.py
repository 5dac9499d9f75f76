"""Long work started from a page. It runs beside the requests, and reports through the database.

A task holds a lock for as long as it runs. So it is known to be dead as soon as its process is, and no time limit
has to guess whether it is only slow.
"""

import hashlib
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from memoledger.ledger.audit.findings import Finding, delete_finding, read_findings, record_finding
from memoledger.ledger.errors import Refusal, Unavailable, Unfinished
from memoledger.ledger.progress import Progress
from memoledger.ledger.store.engines.database import Database, TaskLock
from memoledger.ledger.store.unit_of_work import Ledger

from .logs import describe_exception, log

_REPORT_SECONDS = 0.5
_QUICK_SECONDS = 1.5
_PROGRESS_WAIT_SECONDS = 0.2
_PATIENCE_SECONDS = 120

Work = Callable[[Progress], object]
"""It records its own result, under the task's subject and name."""


@dataclass(frozen=True)
class Status:
    result: Finding | None = None
    """Of the last run that came to an end."""
    run: Finding | None = None
    """A later run, which is `running` or has `stopped` without a result."""


def task_statuses(ledger: Ledger, task: str) -> dict[str, Status]:
    """The status of a task for each subject that has one."""
    database = ledger.database
    earlier = read_findings(database, _run_of(task))
    unlocked = {subject: run for subject, run in earlier.items() if not _lock(database, subject, task).is_held()}
    # Read again: a run that ended in good order has changed its row before it let go of the lock.
    runs, results = read_findings(database, _run_of(task)), read_findings(database, task)
    statuses = {}
    for subject in runs.keys() | results.keys():
        run, result = runs.get(subject), results.get(subject)
        if run and run.state == "running" and subject in unlocked and unlocked[subject].time == run.time:
            run = replace(run, state="stopped")
        if run and result and run.state == "stopped" and run.time < result.time <= ledger.now():
            run = None
        statuses[subject] = Status(result, run)
    return statuses


def start_task(ledger: Ledger, subject: str, task: str, work: Work) -> bool:
    """Start a task, and wait a moment, so that a short one has its result on the next page. False if it is running."""
    lock = _lock(ledger.database, subject, task)
    try:
        if not lock.acquire():
            lock.release()
            return False
        with ledger.transaction():  # Starting is the form's effect, so a repeat of the form starts nothing.
            pass
        record_finding(ledger.database, subject, _run_of(task), Finding(ledger.now(), "running"))
        thread = threading.Thread(target=_Run(ledger, subject, task, lock).perform, args=(work,), daemon=True)
        thread.start()
    except BaseException:
        lock.release()
        raise
    thread.join(_QUICK_SECONDS)
    return True


class _Run:
    def __init__(self, ledger: Ledger, subject: str, task: str, lock: TaskLock) -> None:
        self._ledger, self._subject, self._task, self._lock = ledger, subject, task, lock
        self._next_report = 0.0

    def perform(self, work: Work) -> None:
        try:
            work(self._report_progress)
            delete_finding(self._ledger.database, self._subject, _run_of(self._task), _PATIENCE_SECONDS)
        except Refusal as refusal:
            self._stop(refusal)
        except Exception as error:
            log.error("crash", task=self._task, **describe_exception(error))
            self._stop(Unfinished("The server failed. Its log has the details."))
        finally:
            self._lock.release()

    def _report_progress(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next_report:
            with suppress(Unavailable):
                self._lock.acquire()  # In case the connection that held it was lost.
                self._record(Finding(self._ledger.now(), "running", done, total), _PROGRESS_WAIT_SECONDS)
            self._next_report = time.monotonic() + _REPORT_SECONDS

    def _stop(self, cause: Refusal) -> None:
        with suppress(Unavailable):
            self._record(Finding(self._ledger.now(), "stopped", problem=cause), _PATIENCE_SECONDS)

    def _record(self, run: Finding, wait: float) -> None:
        record_finding(self._ledger.database, self._subject, _run_of(self._task), run, wait)


def _run_of(task: str) -> str:
    """A run has a row of its own, so that starting one hides no earlier failure."""
    return f"{task} run"


def _lock(database: Database, subject: str, task: str) -> TaskLock:
    return database.task_lock(int.from_bytes(hashlib.sha256(f"{task} {subject}".encode()).digest()[:7]))
