"""The background threads that write a worker's reads to the database, and prune them there."""

import threading
import time
from collections.abc import Callable

from ...api.service import Service
from ...ledger.errors import Refusal
from ...ledger.store.reads.retention import apply_retention
from .logs import describe_exception, log

_FLUSH_SECONDS = 2
_PRUNE_SECONDS = 600
_PRUNE_RETRY_SECONDS = 30


def start_recording(service: Service) -> None:
    """Call this in each worker. Pruning has its own thread, so that a long run delays no entry."""

    def prune() -> None:
        apply_retention(service.database, service.ledger.clock(), service.settings.read_log_days)

    if service.database.is_read_only:
        return
    for task in (
        ("writing reads", service.reads.flush, _FLUSH_SECONDS, _FLUSH_SECONDS),
        ("pruning reads", prune, _PRUNE_SECONDS, _PRUNE_RETRY_SECONDS),
    ):
        threading.Thread(target=_repeat, args=task, name=task[0], daemon=True).start()


def finish_recording(service: Service) -> None:
    """Call this when a worker has answered its last request."""
    _attempt("writing the last reads", service.reads.flush)


def _repeat(name: str, work: Callable[[], None], seconds: float, retry_seconds: float) -> None:
    succeeded = True
    while True:
        succeeded = _attempt(name, work, quietly=not succeeded)  # An outage is logged once.
        time.sleep(seconds if succeeded else retry_seconds)


def _attempt(name: str, work: Callable[[], None], *, quietly: bool = False) -> bool:
    try:
        work()
    except Refusal as refusal:
        if not quietly:
            log.warning(f"{name} failed", cause=getattr(refusal, "cause", str(refusal)))
        return False
    except Exception as error:
        if not quietly:
            log.error("crash", task=name, **describe_exception(error))
        return False
    return True
