"""Making the vectors of what has changed, in the order of each account's log."""

import time
from threading import Event

import numpy as np
import orjson

from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.ledger.store.engines.database import Database, Row
from memoledger.ledger.store.tables.accounts import lock_account
from memoledger.projections.current import Current
from memoledger.projections.projection import LIVE
from memoledger.projections.search.encoders import Embedder
from memoledger.projections.search.projection import short_hash, text_hash

from .passages import passage_text, passages_of
from .table import PROGRESS, VECTORS, Passages, passage_type, quantised, read_progress, read_vectors, vector_row

_MEMORIES_PER_TURN, _SECONDS_PER_TURN = 50, 0.5
"""A turn ends in one short transaction, and lets the other accounts have theirs."""


def accounts_behind(database: Database, model: str, views_version: str) -> list[str]:
    sql = (
        "SELECT id FROM accounts LEFT JOIN vector_progress ON account = id AND model = ? "
        "WHERE seq > coalesce(position, 0) AND views_version = ? ORDER BY id"
    )
    return [account_id for (account_id,) in database.rows(sql, [model, views_version])]


def count_waiting(database: Database, model: str) -> int:
    """Return how many memories of all accounts wait for their vectors."""
    sql = (
        "SELECT count(*) FROM accounts JOIN view_search ON view_search.generation = accounts.generation "
        "LEFT JOIN vector_progress ON account = accounts.id AND model = ? "
        "WHERE view_search.seq > coalesce(position, 0) AND scope IS NOT NULL"
    )
    return int(database.value(sql, [model]))


def repair_vectors(database: Database, embedder: Embedder, account_id: str) -> None:
    """If vectors have been lost or cut short, start embedding the account again. The sound ones are reused."""
    cut_short = "FROM vectors WHERE account = ? AND model = ? AND length(passages) % ? > 0"
    parameters = [account_id, embedder.identity, passage_type(embedder.dimensions).itemsize]
    if database.row(f"SELECT 1 {cut_short} LIMIT 1", parameters):
        with database.transaction() as transaction:
            transaction.run(f"DELETE {cut_short}", parameters)
    sql = (
        f"SELECT 1 FROM view_search, vector_progress progress WHERE {LIVE} AND progress.account = ? "
        "AND seq <= position AND scope IS NOT NULL AND NOT EXISTS "
        "(SELECT 1 FROM vectors WHERE vectors.account = progress.account AND vectors.id = view_search.id) LIMIT 1"
    )
    if database.row(sql, [account_id, account_id]):
        revisit_vectors(database, account_id)


def revisit_vectors(database: Database, account_id: str) -> None:
    """Make embedding go through the account again from its start."""
    with database.transaction() as transaction:
        transaction.run("DELETE FROM vector_progress WHERE account = ?", [account_id])


def embed_turn(database: Database, embedder: Embedder, account_id: str, stopping: Event) -> None:
    """Embed an account's next few changes. It is safe to kill, and to run twice at once, which only wastes the work."""
    start, due = read_progress(database, account_id, embedder.identity), time.monotonic() + _SECONDS_PER_TURN
    head = int(database.value("SELECT seq FROM accounts WHERE id = ?", [account_id]))
    sql = f"SELECT id, seq FROM view_search WHERE {LIVE} AND seq > ? ORDER BY seq LIMIT {_MEMORIES_PER_TURN}"
    changes: dict[int, int] = dict(database.rows(sql, [account_id, start]))
    stored = {row[0]: row[1:] for row in read_vectors(database, account_id, embedder.identity, list(changes))}
    reached = max([start, *changes.values(), head if len(changes) < _MEMORIES_PER_TURN else 0])
    rows: list[Row] = []
    for memory in Current(database, account_id).by_ids(list(changes), ("TRUE", [])):
        known_hash, known = stored.get(memory.id, (None, b""))
        if (new_hash := text_hash(memory)) != known_hash:
            if (passages := _embedded(memory, embedder, known, stopping)) is None:
                return
            rows.append(vector_row(account_id, memory.id, embedder.identity, new_hash, passages.tobytes()))
            if time.monotonic() > due:
                reached = changes[memory.id]
                break
    with database.transaction() as transaction:
        lock_account(transaction, account_id)
        if read_progress(transaction, account_id, embedder.identity) != start:
            return
        # A memory that was erased meanwhile must not get its vectors back.
        sql = f"SELECT id FROM view_current WHERE {LIVE} AND id {database.among}"
        left = transaction.rows(sql, [account_id, orjson.dumps([row[1] for row in rows]).decode()])
        transaction.put(VECTORS, [row for row in rows if (row[1],) in left])
        transaction.put(PROGRESS, [(account_id, embedder.identity, reached)])


def _embedded(memory: MemoryState, embedder: Embedder, earlier: bytes, stopping: Event) -> Passages | None:
    """Return a memory's passages, or None if told to stop. Those that an earlier version had are not embedded again."""
    kind = passage_type(embedder.dimensions)
    reusable = np.frombuffer(earlier, kind) if len(earlier) % kind.itemsize == 0 else ()
    known = {int(passage["hash"]): (passage["scale"], passage["vector"]) for passage in reusable}
    passages = []
    for stretch in passages_of(memory.body, embedder):
        if stopping.is_set():
            return None
        text = passage_text(memory, stretch)
        if (passage_hash := short_hash(text)) not in known:
            known[passage_hash] = quantised(embedder.embed(text))
        passages.append((*stretch, passage_hash, *known[passage_hash]))
    return np.array(passages, kind)
