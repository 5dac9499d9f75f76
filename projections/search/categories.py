"""Going through memories by category, from which a hand-over takes its turns."""

from collections.abc import Iterator

from .catalogue import Catalogue
from .projection import CATEGORIES
from .words.terms import Mask

_CODES = {category: code for code, category in enumerate(CATEGORIES, start=1)}
"""Zero stands for a memory that is not selected."""


class Categories:
    """Some memories, by `CATEGORIES`. It keeps a byte for each, since `bytes.find` gets to the next one at once."""

    def __init__(self, catalogue: Catalogue, selected: Mask) -> None:
        codes = (catalogue["category"] + 1) * selected
        self._ids_by_change = catalogue.ids_by_change.data
        self._by_id, self._by_change = codes.tobytes(), codes.take(catalogue.ids_by_change).tobytes()

    def newest(self, category: str) -> Iterator[int]:
        """Return a category's ids, the last changed first."""
        code, position = _CODES[category], len(self._by_change)
        while (position := self._by_change.rfind(code, 0, position)) >= 0:
            yield self._ids_by_change[position]

    def oldest(self, category: str) -> Iterator[int]:
        """Return a category's ids, the first created first."""
        code, number = _CODES[category], 0
        while (number := self._by_id.find(code, number + 1)) >= 0:
            yield number
