"""Transactions on a PostgreSQL connection, with as few round trips as possible."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count

from memoledger.ledger.store.engines.database import Parameters, Row, Transaction

from .connection import Connection

_INSTALLATION_LOCK = int.from_bytes(b"memo")
_TYPES = {"BLOB": "BYTEA", "INTEGER": "BIGINT", "TEXT": 'TEXT COLLATE "C"', "WITHOUT ROWID": ""}


class PostgresTransaction(Transaction):
    for_update = " FOR UPDATE"

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._streams = count()
        self._deferred: dict[str, tuple[str, Parameters]] = {}

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        self.flush()
        return self._connection.execute(sql, parameters).fetchall()

    def run(self, sql: str, parameters: Parameters = ()) -> None:
        self.flush()
        self._connection.execute(sql, parameters)

    def defer(self, table_name: str, sql: str, parameters: Parameters) -> None:
        if table_name in self._deferred:
            self.flush()
        self._deferred[table_name] = (sql, parameters)

    def flush(self) -> None:
        """Send the deferred writes as one statement, which saves a save six round trips."""
        if self._deferred:
            statements, parameters = zip(*self._deferred.values(), strict=True)
            self._deferred = {}
            self._connection.execute(_as_one(statements), list(chain.from_iterable(parameters)))

    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        name = f"stream_{next(self._streams)}"
        self.run(f"DECLARE {name} NO SCROLL CURSOR FOR {sql}", parameters)
        while batch := self.rows(f"FETCH 500 FROM {name}"):
            yield from batch
        self.run(f"CLOSE {name}")

    def define(self, statement: str) -> None:
        self.run(re.sub(rf"\b({'|'.join(_TYPES)})\b", lambda found: _TYPES[found[0]], statement))

    def lock_installation(self) -> None:
        self.run(f"SELECT pg_advisory_xact_lock({_INSTALLATION_LOCK})")

    def table_names(self) -> set[str]:
        found = self.rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {name for (name,) in found}


@lru_cache
def _as_one(statements: tuple[str, ...]) -> str:
    return "WITH " + ", ".join(f"write_{n} AS ({sql})" for n, sql in enumerate(statements)) + " SELECT"
