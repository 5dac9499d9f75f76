"""The time limit of a request, which the database engines enforce."""

from collections.abc import Iterator
from contextlib import contextmanager

from memoledger.ledger.limits import SLOWEST_UPLOAD_BYTES_PER_SECOND
from memoledger.ledger.store.engines.deadline import request_deadline


@contextmanager
def time_limit(body_bytes: float) -> Iterator[None]:
    """Limit the request that this thread serves. The time that its body may take to arrive is added."""
    request_deadline.start(extra_seconds=body_bytes / SLOWEST_UPLOAD_BYTES_PER_SECOND)
    try:
        yield
    finally:
        request_deadline.end()


allow_long_work = request_deadline.allow_long_work
