"""The background thread that makes the vectors for search by meaning."""

import atexit
import threading

from ...api.service import Service
from ...ledger.errors import Refusal
from ...projections.search import accounts_behind, embed_turn, yield_to_requests
from .logs import describe_exception, log

_LOCK = 0x766563746F72
_POLL_SECONDS, _RETRY_SECONDS, _STOP_SECONDS = 0.5, 10, 5
_STOPPING = threading.Event()


def start_embedding(service: Service) -> None:
    """Call this in each worker. A lock lets one of all hosts' workers work, and another take over if that one dies."""
    thread = threading.Thread(target=_embed_until_stopped, args=(service,), name="embed", daemon=True)
    thread.start()
    atexit.register(_stop, thread)


def _stop(thread: threading.Thread) -> None:
    """The process would abort if Python ended while the thread was inside the model's runtime."""
    _STOPPING.set()
    thread.join(_STOP_SECONDS)


def _embed_until_stopped(service: Service) -> None:
    """Poll, which also notices other processes' saves and a model that was installed meanwhile."""
    yield_to_requests()
    while not _STOPPING.wait(_POLL_SECONDS):
        try:
            embed_waiting(service)
        except Refusal as refusal:
            log.warning("embedding postponed", cause=getattr(refusal, "cause", str(refusal)))
            _STOPPING.wait(_RETRY_SECONDS)
        except Exception as error:
            log.error("crash", task="embed", **describe_exception(error))
            _STOPPING.wait(_RETRY_SECONDS)


def embed_waiting(service: Service) -> None:
    """Embed until nothing waits, unless another worker is at it. Accounts take turns.

    An account that fails is passed over, so that it holds no other up. Its error is raised at the end.
    """
    database, model = service.database, service.models.identity()
    if model is None or not accounts_behind(database, model, service.views.version):
        return
    lock = database.task_lock(_LOCK)
    failures: dict[str, Exception] = {}
    try:
        while not _STOPPING.is_set() and lock.acquire() and (embedder := service.models.embedder()):
            behind = accounts_behind(database, embedder.identity, service.views.version)
            if not (accounts := [account_id for account_id in behind if account_id not in failures]):
                break
            for account_id in accounts:
                try:
                    embed_turn(database, embedder, account_id, _STOPPING)
                except Exception as error:
                    failures[account_id] = error
    finally:
        lock.release()
    if failures:
        raise next(iter(failures.values()))
