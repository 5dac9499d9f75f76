"""The orders in which the member can list memories."""

import numpy as np
import orjson

from memoledger.ledger.store.engines.database import Database
from memoledger.projections.projection import LIVE

from .catalogue import Catalogue
from .words.folding import fold
from .words.terms import Integers

ORDERS = ("changed", "unchanged", "newest", "oldest", "title")
MOST_SORTED_MATCHES = 1_000
"""Of a query. Beyond its best matches come ever weaker ones, which sorting would put among the first."""


def sorted_ids(database: Database, account_id: str, catalogue: Catalogue, ids: Integers, order: str) -> Integers:
    """Return ids in one of `ORDERS`, with the retired memories after all others."""
    if order == "title":
        keys = _title_ranks(database, account_id, ids)
    elif order in ("changed", "unchanged"):
        keys = catalogue["updated"][ids]
    else:
        keys = ids
    sign = -1 if order in ("changed", "newest") else 1
    ordered: Integers = ids[np.lexsort((sign * ids, sign * keys, catalogue.retired[ids]))]
    return ordered


def _title_ranks(database: Database, account_id: str, ids: Integers) -> Integers:
    """The engines would each collate in their own way. GB 18030 has the common Chinese characters in pinyin order."""
    sql = f"SELECT id, title FROM view_current WHERE {LIVE} AND id {database.among}"
    numbers = ids.tolist()
    titles: dict[int, str] = dict(database.rows(sql, [account_id, orjson.dumps(numbers).decode()]))
    keys = [fold(titles.get(number, "")).strip().encode("gb18030") for number in numbers]
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    return np.array([ranks[key] for key in keys], np.int64)
