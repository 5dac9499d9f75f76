"""The background thread that removes erased text from a large SQLite file."""

import threading
import time

from ...api.erasure import scrub
from ...api.service import Service
from ...ledger.errors import Refusal
from .logs import describe_exception, log

_POLL_SECONDS = 2
_RETRY_SECONDS = 30
_PATIENCE_SECONDS = 600


def start_scrubbing(service: Service) -> None:
    """Call this in each worker. A lock file lets one of them work, and another take over if that one dies."""
    if service.database.scrubs:
        threading.Thread(target=_scrub_forever, args=(service,), name="scrub", daemon=True).start()


def _scrub_forever(service: Service) -> None:
    """Poll the database, which also tells of erasures by other processes and from before a restart."""
    while True:
        time.sleep(_POLL_SECONDS)
        try:
            scrub(service, _PATIENCE_SECONDS)
        except Refusal as refusal:
            log.warning("scrub postponed", cause=getattr(refusal, "cause", str(refusal)))
            time.sleep(_RETRY_SECONDS)
        except Exception as error:
            log.error("crash", task="scrub", **describe_exception(error))
            time.sleep(_RETRY_SECONDS)
