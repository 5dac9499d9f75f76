"""A write that is added to each transaction of the current thread, and so is stored if and only if that is."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .database import Transaction


class CommitHook(threading.local):
    """Each thread sees its own hook, so work that a request hands to another thread has none."""

    write: Callable[[Transaction], None] | None = None
    """The engines call this just before a commit. If it raises, the transaction is rolled back."""

    def run(self, transaction: Transaction) -> None:
        if self.write:
            self.write(transaction)

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """For bookkeeping that is committed even if the request is then refused."""
        write, self.write = self.write, None
        try:
            yield
        finally:
            self.write = write


commit_hook = CommitHook()
