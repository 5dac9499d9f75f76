"""Running periodic jobs in a server's worker. Each has its own thread, so that a long one delays no other."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from memoledger.api.application.logs import describe_exception, log
from memoledger.ledger.errors import Refusal

_PATIENCE_AT_EXIT_SECONDS = 5


@dataclass(frozen=True)
class Job:
    name: str
    work: Callable[[], object]
    seconds: float
    retry_seconds: float
    runs_at_exit: bool = False
    """Once more, when the worker has answered its last request."""
    is_awaited: bool = False
    """The process must not end in the middle of it."""
    prepare: Callable[[], None] = lambda: None
    """It is called once, on the job's thread."""

    def attempt(self, *, quietly: bool = False) -> bool:
        try:
            self.work()
        except Refusal as refusal:
            if not quietly:
                log.warning(f"{self.name} postponed", cause=getattr(refusal, "cause", str(refusal)))
            return False
        except Exception as error:
            if not quietly:
                log.error("crash", task=self.name, **describe_exception(error))
            return False
        return True


class Runner:
    """It is filled before the workers are forked, and started in each of them."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self.stopping = threading.Event()
        self._awaited: list[threading.Thread] = []

    def start(self) -> None:
        for job in self.jobs:
            thread = threading.Thread(target=self._repeat, args=[job], name=job.name, daemon=True)
            thread.start()
            if job.is_awaited:
                self._awaited.append(thread)

    def stop(self) -> None:
        self.stopping.set()
        for job in self.jobs:
            if job.runs_at_exit:
                job.attempt()
        for thread in self._awaited:
            thread.join(_PATIENCE_AT_EXIT_SECONDS)

    def _repeat(self, job: Job) -> None:
        job.prepare()
        succeeded = True
        while not self.stopping.is_set():
            succeeded = job.attempt(quietly=not succeeded)  # An outage is logged once.
            self.stopping.wait(job.seconds if succeeded else job.retry_seconds)
