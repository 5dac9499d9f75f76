"""The memories that Tidy compares, and which of them may be paired."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from memoledger.projections.search.catalogue import Catalogue
from memoledger.projections.search.words.terms import Integers, Mask

_GLOBAL, _PRIVATE = -1, -2


@dataclass(frozen=True)
class Population:
    """Memories in the order of their places, the global ones first.

    A memory is compared within its place, and a project's also with the global ones. A copy in another project is
    no duplicate, since that project's agents need it; nor is a private note's.
    """

    ids: Integers
    places: Integers

    @classmethod
    def of(cls, catalogue: Catalogue, ids: Integers) -> Self:
        places = catalogue["place"][ids].astype(np.int64)
        for scope, code in (("global", _GLOBAL), ("private", _PRIVATE)):
            places[places == catalogue.places.get((scope, None), 0)] = code
        order = np.lexsort((ids, places, places != _GLOBAL))
        return cls(ids[order], places[order])

    def __len__(self) -> int:
        return len(self.ids)

    def are_comparable(self, earlier: Integers, later: Integers) -> Mask:
        first, second = self.places[earlier], self.places[later]
        comparable: Mask = (earlier != later) & ((first == second) | ((first == _GLOBAL) & (second != _PRIVATE)))
        return comparable

    def groups(self, wanted: Mask) -> Iterator[tuple[Integers, Integers]]:
        """Return each place's wanted rows, and those that they are compared with, which start with themselves."""
        everywhere = (wanted & (self.places == _GLOBAL)).nonzero()[0]
        for place in np.unique(self.places[wanted]).tolist():
            rows = (wanted & (self.places == place)).nonzero()[0]
            yield rows, rows if place in (_GLOBAL, _PRIVATE) else np.concatenate([rows, everywhere])
