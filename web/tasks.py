"""Long work started from a page. It runs beside the requests, and reports through the database."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from ..api.upkeep import Outcome
from ..ledger.clock import stamp
from ..ledger.errors import Damaged, Refusal, Unavailable
from ..ledger.progress import Progress
from ..ledger.store.findings import INSTALLATION, Finding, read_findings, record_finding
from ..ledger.store.unit_of_work import Ledger
from .serving.logs import describe_exception, log

_REPORT_SECONDS = 2
_SILENCE = timedelta(minutes=2)
_QUICK_SECONDS = 1.5

Work = Callable[[Progress], list[Outcome]]


def task_findings(ledger: Ledger, task: str) -> dict[str, Finding]:
    """The latest finding for each subject. A task without a report near the present time died with its worker."""
    earliest, latest = stamp(ledger.clock() - _SILENCE), stamp(ledger.clock() + _SILENCE)
    cut_short = Damaged("It was cut short. Start it again.")
    return {
        subject: Finding(found.time, "failed", problem=cut_short)
        if found.state == "running" and not earliest < found.time < latest
        else found
        for subject, found in read_findings(ledger.database, task).items()
    }


def start_task(ledger: Ledger, subject: str, task: str, work: Work) -> None:
    """Start a task unless it is running, and wait a moment, so that a short task has its outcome on the next page."""
    earlier = task_findings(ledger, task).get(subject)
    if earlier and earlier.state == "running":
        return
    record_finding(ledger.database, subject, task, Finding(ledger.now(), "running"))
    thread = threading.Thread(target=_run, args=(ledger, subject, task, work), daemon=True)
    thread.start()
    thread.join(_QUICK_SECONDS)


def _run(ledger: Ledger, subject: str, task: str, work: Work) -> None:
    reported, reached = time.monotonic(), (0, 0)

    def report(state: str, problem: Refusal | None = None, account: str | None = None) -> None:
        with suppress(Unavailable):
            record_finding(ledger.database, subject, task, Finding(ledger.now(), state, *reached, problem, account))

    def progress(done: int, total: int) -> None:
        nonlocal reported, reached
        reached = (done, total)
        if time.monotonic() > reported + _REPORT_SECONDS:
            reported = time.monotonic()
            report("running")

    try:
        failed = next((outcome for outcome in work(progress) if outcome.problem), None)
    except Refusal as refusal:
        report("failed", refusal)
    except Exception as error:
        log.error("crash", task=task, **describe_exception(error))
        report("failed", Damaged("The server failed. Its log has the details."))
    else:
        if failed:
            report("failed", failed.problem, failed.account.name if subject == INSTALLATION else None)
        else:
            report("passed")
