"""One worker's shelves, kept under a size cap by dropping the least recently used."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ...ledger.domain.grant import ReadAccess
from ...ledger.store.account_table import AccountRow
from ...ledger.store.engines.database import Reader
from .cached_view import Shelf

_BYTES_PER_SHELF = 4_000
_Key = tuple[int, ReadAccess | None, bool]


class ShelfCache:
    def __init__(self, reader: Reader, cap_bytes: int) -> None:
        self.size = 0
        self._reader = reader
        self._cap = cap_bytes
        self._lock = threading.Lock()
        self._shelves: OrderedDict[_Key, Shelf] = OrderedDict()
        self._counted: dict[_Key, int] = {}

    @contextmanager
    def open(self, account: AccountRow, read_access: ReadAccess | None, *, with_text: bool) -> Iterator[Shelf]:
        """The shelf as of `account.seq` or later. Loading one holds up only those who need the same one.

        Listing and counting need no text, and so need not wait for an index to be built.
        """
        key = (account.generation, read_access, with_text)
        with self._lock:
            shelf = self._shelves.get(key)
            if shelf is None:
                shelf = self._shelves[key] = Shelf(account.id, read_access, with_text=with_text)
            self._shelves.move_to_end(key)
        with shelf.lock:
            shelf.refresh(self._reader, account.seq)
            self._account_for(key, shelf)
            yield shelf

    def _account_for(self, key: _Key, shelf: Shelf) -> None:
        size = shelf.size + _BYTES_PER_SHELF
        with self._lock:
            if self._shelves.get(key) is not shelf:
                return
            self.size += size - self._counted.get(key, 0)
            self._counted[key] = size
            if size > self._cap:
                self._evict(key)  # It serves this call, and does not push out all the others.
            while self.size > self._cap:
                self._evict(next(iter(self._shelves)))

    def _evict(self, key: _Key) -> None:
        del self._shelves[key]
        self.size -= self._counted.pop(key, 0)
