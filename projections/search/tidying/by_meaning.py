"""Pairs of memories whose stored vectors are close, which finds translations and paraphrases. No model is loaded.

Each memory's nearest few are looked for along the main directions of the vectors only, and then measured in full.
Among many memories, they are also looked for only in its own *cell*, one of some overlapping clusters.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
import orjson
from numpy.typing import NDArray

from ....ledger.store.engines.database import Database
from ...models.manifest import Manifest
from ..catalogue import Catalogue
from ..meaning.index import Floats
from ..meaning.table import passage_type
from ..words.terms import Integers, Mask
from .pairs import PAIR, Pairs, Population, pairs_of

_ACROSS_LANGUAGES, _IN_ONE_LANGUAGE = 0.70, 0.83
"""The least cosine. Within a language, texts that only share a subject come closer."""
_NEAREST, _LEAST_LEAD = 5, 0.08
"""A duplicate is nearer by this much than the last of the nearest few. Texts from one template are all equally near."""
_DIRECTIONS, _SAMPLE = 48, 2_000
_MOST_IN_ONE_CELL, _CELLS, _CELLS_EACH, _CLUSTERING_ROUNDS = 3_000, 32, 7, 3
_PRODUCTS_AT_ONCE, _ROWS_AT_ONCE = 250_000, 250


@dataclass(frozen=True)
class Vectors:
    """The vector of each memory's title and first passage, by its row in a population."""

    stored: NDArray[np.int8]
    scales: Floats
    """What gives each length 1; or 0 where it is missing, cut short, or of an earlier text."""

    @classmethod
    def read(
        cls, database: Database, account_id: str, model: Manifest, catalogue: Catalogue, population: Population
    ) -> Self:
        kind, row_of = passage_type(model.dimensions), population.rows_by_id()
        stored = np.zeros((len(population), model.dimensions), np.int8)
        sql = (
            f"SELECT id, text_hash, substr(passages, 1, {kind.itemsize}) FROM vectors "
            f"WHERE account = ? AND id {database.among} AND model = ? AND length(passages) >= {kind.itemsize}"
        )
        for start in range(0, len(population), _ROWS_AT_ONCE):
            ids = orjson.dumps(population.ids[start : start + _ROWS_AT_ONCE].tolist()).decode()
            current = {
                row_of[number]: passage
                for number, text_hash, passage in database.rows(sql, [account_id, ids, model.identity])
                if int.from_bytes(text_hash[:8], signed=True) == catalogue["text_hash"][number]
            }
            stored[list(current)] = np.frombuffer(b"".join(current.values()), kind)["vector"]
        lengths = np.sqrt(np.einsum("ij,ij->i", stored, stored, dtype=np.float32))
        return cls(stored, (lengths > 0) / lengths.clip(1))

    def __getitem__(self, rows: Integers | slice) -> Floats:
        return self.stored[rows].astype(np.float32)

    def cosines(self, rows: Integers, others: Integers) -> Floats:
        """Return the cosine of each row with each of its own few others."""
        products = (self[others] @ self[rows][:, :, None])[:, :, 0]
        cosines: Floats = products * self.scales[others] * self.scales[rows, None]
        return cosines


def pairs_by_meaning(population: Population, vectors: Vectors, is_cjk: Mask) -> Pairs:
    found = [np.empty(0, PAIR)]
    present = vectors.scales > 0
    if not present.any():
        return found[0]
    reduced = _reduced(vectors)
    for rows, others in (cell for group in population.groups(present) for cell in _cells(reduced, *group)):
        columns = reduced[others].T.copy()
        step = min(_PRODUCTS_AT_ONCE // len(others), _ROWS_AT_ONCE)
        for start in range(0, len(rows) if len(others) > 1 else 0, step):
            some = rows[start : start + step]
            nearest = others[_nearest(reduced[some] @ columns, start)]
            cosines = vectors.cosines(some, nearest)
            least = np.where(is_cjk[some, None] == is_cjk[nearest], _IN_ONE_LANGUAGE, _ACROSS_LANGUAGES)
            if nearest.shape[1] == _NEAREST:
                least = np.maximum(least, cosines.min(axis=1, keepdims=True) + _LEAST_LEAD)
            is_close = cosines >= least
            found.append(pairs_of(some[is_close.nonzero()[0]], nearest[is_close], cosines[is_close]))
    return np.concatenate(found)


def _reduced(vectors: Vectors) -> Floats:
    """Return the vectors along the directions in which a sample of them reaches furthest."""
    rows = vectors.scales.nonzero()[0]
    sample = vectors[rows[:: -(-len(rows) // _SAMPLE)]]
    directions = np.linalg.eigh(sample.T @ sample)[1][:, -_DIRECTIONS:].astype(np.float32)
    starts = range(0, len(vectors.stored), _ROWS_AT_ONCE)
    return np.concatenate([_unit(vectors[start : start + _ROWS_AT_ONCE] @ directions) for start in starts])


def _cells(reduced: Floats, rows: Integers, others: Integers) -> Iterator[tuple[Integers, Integers]]:
    """Divide a group by k-means. Each row is in its nearest cell, and is compared with all that lie near that cell."""
    if len(others) <= _MOST_IN_ONE_CELL or len(rows) <= _ROWS_AT_ONCE:
        yield rows, others
        return
    points = reduced[others]
    points -= points.mean(axis=0)
    centres = points[:: len(points) // _CELLS][:_CELLS].copy()
    for _ in range(_CLUSTERING_ROUNDS):
        homes = (points @ _unit(centres).T).argmax(axis=1)
        centres = (homes == np.arange(_CELLS)[:, None]).astype(np.float32) @ points
    closeness = points @ _unit(centres).T
    is_near = closeness >= np.sort(closeness, axis=1)[:, -_CELLS_EACH, None]
    homes = closeness.argmax(axis=1)
    homes[len(rows) :] = -1  # The global memories have their own turn.
    for cell in np.unique(homes[: len(rows)]):
        at_home = others[homes == cell]
        yield at_home, np.concatenate([at_home, others[is_near[:, cell] & (homes != cell)]])


def _nearest(products: Floats, first_column: int) -> Integers:
    """Return the columns of each row's largest products, but for its own. A few passes beat partitioning."""
    rows, nearest = np.arange(len(products)), []
    columns = rows + first_column
    for _ in range(min(_NEAREST, products.shape[1] - 1)):
        products[rows, columns] = -np.inf
        columns = products.argmax(axis=1)
        nearest.append(columns)
    return np.stack(nearest, axis=1)


def _unit(vectors: Floats) -> Floats:
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors)).clip(1e-6)[:, None]
    return vectors
