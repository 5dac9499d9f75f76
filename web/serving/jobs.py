"""A worker's periodic jobs. Each has its own thread, so that a long one delays no other.

They poll the database, which also tells of what other processes have done, and of what a restart left unfinished.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...api.application.erasure import scrub
from ...api.application.restore import SERVING_LOCK
from ...api.service import Service
from ...ledger.errors import Refusal
from ...ledger.store.reads.retention import apply_retention
from .logs import describe_exception, log

_SCRUB_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Job:
    name: str
    work: Callable[[], object]
    seconds: float
    retry_seconds: float

    def start(self) -> None:
        threading.Thread(target=self._repeat, name=self.name, daemon=True).start()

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

    def _repeat(self) -> None:
        succeeded = True
        while True:
            succeeded = self.attempt(quietly=not succeeded)  # An outage is logged once.
            time.sleep(self.seconds if succeeded else self.retry_seconds)


def writing_reads(service: Service) -> Job:
    return Job("writing reads", service.reads.flush, seconds=2, retry_seconds=2)


def upkeep_jobs(service: Service) -> list[Job]:
    """Locks let one worker scrub, and one show that the database is served. Another takes over if that one dies."""
    database = service.database
    serving = database.task_lock(SERVING_LOCK)

    def prune_reads() -> None:
        apply_retention(database, service.ledger.clock(), service.settings.read_log_days)

    def show_serving() -> None:
        if not (serving.is_held() or serving.acquire()):
            serving.release()

    jobs = [writing_reads(service), Job("pruning reads", prune_reads, seconds=600, retry_seconds=30)]
    if database.scrubs:
        jobs.append(Job("scrub", partial(scrub, service, _SCRUB_PATIENCE_SECONDS), seconds=2, retry_seconds=30))
    if service.settings.database_url:
        jobs.append(Job("taking the servers' lock", show_serving, seconds=2, retry_seconds=2))
    return [] if database.is_read_only else jobs
