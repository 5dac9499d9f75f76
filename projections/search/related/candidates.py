"""The pairs of a population that are worth measuring, found without measuring each memory against all others."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from memoledger.projections.search.meaning.index import Floats
from memoledger.projections.search.words.terms import Integers

from .population import Population
from .sketches import Sketches
from .vectors import Vectors

_RAREST_TERMS, _LEAST_SHARED, _MOST_PAIRS_EACH = 12, 2, 4
_NEIGHBOURS = 3
"""Of the memories that hold one term, each is paired with only so many. Copies still form a chain."""
_NEAREST, _LEAST_LEAD = 5, 0.08
"""A candidate is nearer by this much than the last of the nearest few. Texts from one template are all equally near."""
_DIRECTIONS, _SAMPLED_VECTORS = 48, 1_000
_MOST_UNCLUSTERED, _CLUSTERS, _CLUSTERS_EACH, _CLUSTERING_ROUNDS = 3_000, 32, 7, 3
_PRODUCTS_AT_ONCE, _ROWS_AT_ONCE = 500_000, 250
_ROW_BITS = 32

Pairs = NDArray[np.int64]
"""One number for each pair, with its lower row in the high bits, so that pairs are quickly sorted and counted."""
NO_PAIRS: Pairs = np.empty(0, np.int64)


def pairs_by_terms(population: Population, sketches: Sketches, holders: NDArray[np.int32]) -> Pairs:
    """Pair memories with the same sketch, and those that share the most of their rarest terms.

    `holders` says for each term how many other sketches have it.
    """
    rows = sketches.present[:, 0].nonzero()[0]
    identical = _sharing(population, sketches.hashes.sum(axis=1, dtype=np.uint32)[rows], rows)
    # Wrapping round puts the terms that no other memory holds last. numpy sorts two bytes fastest.
    rarest = (holders - 1).astype(np.uint16).argsort(axis=1, kind="stable")[:, :_RAREST_TERMS].copy()
    is_shared = np.take_along_axis(holders, rarest, axis=1) > 0
    hashes = np.take_along_axis(sketches.hashes, rarest, axis=1)[is_shared]
    pairs, shared = np.unique(_sharing(population, hashes, is_shared.nonzero()[0]), return_counts=True)
    pairs, shared = pairs[shared >= _LEAST_SHARED], shared[shared >= _LEAST_SHARED]
    return np.append(identical, pairs[(-shared).argsort(kind="stable")[: _MOST_PAIRS_EACH * len(population)]])


def pairs_by_vectors(population: Population, vectors: Vectors, least_cosine: float) -> Pairs:
    """Pair each memory with its nearest few. They are sought along the vectors' main directions, which is quicker."""
    if not vectors.present.any():
        return NO_PAIRS
    reduced, pairs = _reduced(vectors), [NO_PAIRS]
    groups = population.groups(vectors.present)
    for rows, others in (cluster for group in groups for cluster in _clusters(reduced, *group)):
        columns, step = reduced[others].T.copy(), min(_PRODUCTS_AT_ONCE // len(others), _ROWS_AT_ONCE)
        for start in range(0, len(rows) if len(others) > 1 else 0, step):
            some = rows[start : start + step]
            nearest = others[_nearest(reduced[some] @ columns, start)]
            cosines = vectors.cosines(some, nearest)
            is_close = cosines >= least_cosine
            if nearest.shape[1] == _NEAREST:
                is_close &= cosines >= cosines.min(axis=1, keepdims=True) + _LEAST_LEAD
            pairs.append(_packed(some[:, None], nearest)[is_close])
    return np.concatenate(pairs)


def rows_of(pairs: Pairs) -> tuple[Integers, Integers]:
    """Return each pair's first row, and its second."""
    return pairs >> _ROW_BITS, pairs & (2**_ROW_BITS - 1)


def _packed(rows: Integers, others: Integers) -> Pairs:
    pairs: Pairs = np.minimum(rows, others) << _ROW_BITS | np.maximum(rows, others)
    return pairs


def _sharing(population: Population, values: NDArray[np.uint32], rows: Integers) -> Pairs:
    """Pair rows that have the same value: each with the few before it, and with the first few, which may be global."""
    ordered, rows = rows_of(np.sort(values.astype(np.int64) << _ROW_BITS | rows))
    ranks, pairs = np.arange(len(ordered)) - ordered.searchsorted(ordered), []
    for step in range(1, _NEIGHBOURS + 1):
        near, far = (ranks >= step).nonzero()[0], (ranks >= step + _NEIGHBOURS).nonzero()[0]
        first, second = rows[np.append(near - step, far - ranks[far] + step - 1)], rows[np.append(near, far)]
        pairs.append(_packed(first, second)[population.are_comparable(first, second)])
    return np.concatenate(pairs)


def _reduced(vectors: Vectors) -> Floats:
    """Return the vectors along the principal components of a sample of them."""
    rows = vectors.present.nonzero()[0]
    sample = vectors[rows[:: len(rows) // _SAMPLED_VECTORS + 1]]
    directions = np.linalg.eigh(sample.T @ sample)[1][:, -_DIRECTIONS:].astype(np.float32)
    batches = np.array_split(np.arange(len(vectors.stored)), len(vectors.stored) // _ROWS_AT_ONCE + 1)
    return np.concatenate([_unit(vectors[batch] @ directions) for batch in batches])


def _clusters(reduced: Floats, rows: Integers, others: Integers) -> Iterator[tuple[Integers, Integers]]:
    """Divide a group by k-means. Each row is compared only with those that lie near its own cluster."""
    if len(others) <= _MOST_UNCLUSTERED or len(rows) <= _ROWS_AT_ONCE:
        yield rows, others
        return
    points = reduced[others]
    points -= points.mean(axis=0)
    centres = points[:: len(points) // _CLUSTERS][:_CLUSTERS].copy()
    for _ in range(_CLUSTERING_ROUNDS):
        homes = (points @ _unit(centres).T).argmax(axis=1)
        centres = (homes == np.arange(_CLUSTERS)[:, None]).astype(np.float32) @ points
    closeness = points @ _unit(centres).T
    is_near = closeness >= np.sort(closeness, axis=1)[:, -_CLUSTERS_EACH, None]
    homes = closeness.argmax(axis=1)
    homes[len(rows) :] = -1  # The global memories have their own turn.
    for cluster in np.unique(homes[: len(rows)]):
        at_home = others[homes == cluster]
        yield at_home, np.concatenate([at_home, others[is_near[:, cluster] & (homes != cluster)]])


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
