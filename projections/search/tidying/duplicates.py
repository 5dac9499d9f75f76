"""Likely duplicates among a member's memories. The result holds only ids, and is cached until a memory changes."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....ledger.store.engines.database import Database
from ....ledger.store.tables.accounts import AccountRow
from ...heap import release_free_memory
from ...models.manifest import Manifest
from ..cache import CacheEntry, Key, SearchCache
from ..catalogue import Catalogue, Selection
from ..meaning.table import read_progress
from ..words.terms import Integers
from .by_meaning import Vectors, pairs_by_meaning
from .by_words import Sketches, pairs_by_words
from .pairs import Population

_MOST_COMPARED, _ALWAYS_COMPARED = 20_000, 1_000
"""Comparing vectors takes time in the square of their number. The smaller number needs no room in the cache."""
_WORKING_BYTES_EACH = 2_500


class Duplicate(NamedTuple):
    older: int
    newer: int
    by_meaning: bool
    """Their words alone would not have paired them."""


@dataclass(frozen=True)
class Duplicates:
    found: Integers
    """A row like a `Duplicate` for each pair, the likeliest first. A pair can occur more than once."""
    compared: int
    total: int
    """If more than were compared, those that were changed longest ago were left out."""

    def without(self, distinct: Collection[tuple[int, int]]) -> list[Duplicate]:
        """Return the pairs but those known to be distinct. Each brings a new memory, so many copies make few pairs."""
        pairs, seen = [], set[int]()
        for older, newer, by_meaning in self.found.tolist():
            if (older not in seen or newer not in seen) and (older, newer) not in distinct:
                seen.update((older, newer))
                pairs.append(Duplicate(older, newer, bool(by_meaning)))
        return pairs


class _Cached(CacheEntry):
    made_from: object = None
    duplicates: Duplicates


@dataclass(frozen=True)
class Comparer:
    database: Database
    cache: SearchCache
    account: AccountRow
    catalogue: Catalogue
    model: Manifest | None

    def duplicates(self, project_key: str | None) -> Duplicates:
        """Compare the memories in use: all of them, or a project's with each other and with the global ones."""
        catalogue, last_change = self.catalogue, int(self.catalogue["seq"].max())
        own = catalogue.select(None, Selection(project_key=project_key))
        ids = catalogue.by_change((own | catalogue.select(None, Selection(scope="global"))) & ~catalogue.retired)
        progress = self.model and min(read_progress(self.database, self.account.id, self.model.identity), last_change)
        key = Key(self.account.id, self.account.generation, ("duplicates", project_key))
        with self.cache.using(key, _Cached) as entry, entry.lock:
            if entry.made_from == (last_change, self.model, progress):
                return entry.duplicates
            count = min(len(ids), _MOST_COMPARED, max(self.cache.spare() // _WORKING_BYTES_EACH - 1, _ALWAYS_COMPARED))
            if count > _ALWAYS_COMPARED and not self.cache.resize(entry, count * _WORKING_BYTES_EACH):
                count = _ALWAYS_COMPARED
            found = self._compare(Population.of(catalogue, ids[len(ids) - count :]))
            duplicates = Duplicates(found[own[found[:, :2]].any(axis=1)], count, len(ids))
            if self.cache.resize(entry, duplicates.found.nbytes):
                entry.made_from, entry.duplicates = (last_change, self.model, progress), duplicates
        release_free_memory()
        return duplicates

    def _compare(self, population: Population) -> Integers:
        sketches = Sketches.read(self.database, self.account.id, population)
        by_method = [pairs_by_words(population, sketches)]
        if self.model:
            vectors = Vectors.read(self.database, self.account.id, self.model, self.catalogue, population)
            by_method.append(pairs_by_meaning(population, vectors, sketches.is_cjk))
        found = []
        for by_meaning, pairs in enumerate(by_method):
            ids = np.sort(population.ids[np.stack([pairs["first"], pairs["second"]], axis=1)], axis=1)
            # Pairs in one place come first, since they can be merged.
            is_across = population.places[pairs["first"]] != population.places[pairs["second"]]
            order = np.lexsort((-ids[:, 0], -ids[:, 1], -pairs["score"].round(3), is_across))
            found.append(np.column_stack([ids[order], np.full(len(ids), by_meaning)]))
        return np.concatenate(found)
