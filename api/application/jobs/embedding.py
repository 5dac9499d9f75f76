"""The job that makes the vectors for search by meaning."""

import threading

from memoledger.api.application.service import Service
from memoledger.projections.search import accounts_behind, embed_turn

_LOCK = 0x766563746F72


def embed_waiting(service: Service, stopping: threading.Event) -> None:
    """Embed until nothing waits, unless another worker is at it. Accounts take turns.

    An account that fails is passed over, so that it holds no other up. Its error is raised at the end.
    """
    database, model = service.database, service.models.identity()
    if model is None or not accounts_behind(database, model, service.views.version):
        return
    lock = database.task_lock(_LOCK)
    failures: dict[str, Exception] = {}
    try:
        while not stopping.is_set() and lock.acquire() and (embedder := service.models.embedder()):
            behind = accounts_behind(database, embedder.identity, service.views.version)
            if not (accounts := [account_id for account_id in behind if account_id not in failures]):
                break
            for account_id in accounts:
                try:
                    embed_turn(database, embedder, account_id, stopping)
                except Exception as error:
                    failures[account_id] = error
    finally:
        lock.release()
    if failures:
        raise next(iter(failures.values()))
