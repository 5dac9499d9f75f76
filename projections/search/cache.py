"""A worker's cached views, kept under a size cap by dropping the least recently used."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ...ledger.domain.grant import ReadAccess
from ...ledger.store.account_table import AccountRow
from ...ledger.store.engines.database import Reader
from ..projection import LIVE
from .cached_view import CachedView

_EMPTY_VIEW_BYTES = 4_000
_FEW_EVENTS, _QUICK_ROWS, _QUICK_BYTES = 20, 2_000, 3_000_000
"""An index takes in this much in about a tenth of a second."""
_Key = tuple[int, ReadAccess | None, bool]
"""The generation of the views, what the caller may read, and whether the text is indexed."""


class SearchCache:
    """Holds a view for each grant in use. `size` is an estimate in bytes."""

    def __init__(self, reader: Reader, cap_bytes: int) -> None:
        self.size = 0
        self._reader = reader
        self._cap = cap_bytes
        self._lock = threading.Lock()
        self._views: OrderedDict[_Key, CachedView] = OrderedDict()
        self._sizes: dict[_Key, int] = {}
        self._warming: set[_Key] = set()

    @contextmanager
    def open(self, account: AccountRow, read_access: ReadAccess | None, *, with_text: bool) -> Iterator[CachedView]:
        """Lock a caller's view and bring it up to `account.seq` or later. Only callers of the same view wait.

        Listing and counting use a view without text, so that they never wait for an index to be built.
        """
        key = (account.generation, read_access, with_text)
        with self._lock:
            view = self._views.get(key)
            if view is None:
                view = self._views[key] = CachedView(account.id, read_access, with_text=with_text)
            self._views.move_to_end(key)
        with view.lock:
            view.refresh(self._reader, account.seq)
            self._enforce_cap(key, view)
            yield view

    def warm_up(self, account: AccountRow, read_access: ReadAccess | None) -> bool:
        """Return whether a caller's index can be opened without a long wait. If not, load it in the background."""
        key = (account.generation, read_access, True)
        view = self._views.get(key)
        if self._is_quick(account, view.ready_to if view else 0):
            return True
        with self._lock:
            if key not in self._warming:
                threading.Thread(target=self._load, args=(account, key), name="load index", daemon=True).start()
                self._warming.add(key)
        return False

    def _is_quick(self, account: AccountRow, position: int) -> bool:
        """Whether there is little to read after a position in the log."""
        if account.seq - position <= _FEW_EVENTS:
            return True
        sizes = f"SELECT LENGTH(text) AS size FROM view_search WHERE {LIVE} AND seq > ? LIMIT {_QUICK_ROWS + 1}"
        ((rows, size),) = self._reader.rows(f"SELECT COUNT(*), SUM(size) FROM ({sizes}) sizes", [account.id, position])
        return bool(rows <= _QUICK_ROWS and (size or 0) <= _QUICK_BYTES)

    def _load(self, account: AccountRow, key: _Key) -> None:
        try:
            with self.open(account, key[1], with_text=True) as view:
                if view.size + _EMPTY_VIEW_BYTES > self._cap:
                    return  # It cannot be kept, so it stays marked, or every create would load it again.
        except Exception:
            logging.getLogger(__name__).exception("loading a search index failed")
        with self._lock:
            self._warming.discard(key)

    def _enforce_cap(self, key: _Key, view: CachedView) -> None:
        """Record the view's new size, and evict until the cache fits."""
        size = view.size + _EMPTY_VIEW_BYTES
        with self._lock:
            if self._views.get(key) is not view:  # Another thread evicted it while it loaded.
                return
            self.size += size - self._sizes.get(key, 0)
            self._sizes[key] = size
            if size > self._cap:
                self._evict(key)  # It serves this call, and does not push out all the others.
            while self.size > self._cap:
                self._evict(next(iter(self._views)))

    def _evict(self, key: _Key) -> None:
        del self._views[key]
        self.size -= self._sizes.pop(key, 0)
