"""The shared engine. It relies on no state in a session, so it also works through a transaction pooler."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from itertools import chain, count

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from ....errors import Misconfigured, Unavailable
from ....limits import WRITE_WAIT_SECONDS
from ..database import Database, Parameters, Pool, Row, Table, Transaction, unavailable

_CONNECTIONS = 10
_INSTALLATION_LOCK = 0x6D656D6F  # "memo"
_ROWS_PER_INSERT = 100
_TYPES = {"BLOB": "BYTEA", "INTEGER": "BIGINT", "TEXT": 'TEXT COLLATE "C"', "WITHOUT ROWID": ""}
_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10, "keepalives_interval": 2}


@lru_cache(maxsize=512)
def _numbered(sql: str) -> bytes:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()


def _unavailable(error: psycopg.Error) -> Unavailable:
    # Only the first line: the detail of a constraint violation quotes the row.
    return unavailable("PostgreSQL: " + (error.diag.message_primary or str(error).partition("\n")[0]))


def _timeouts(reach: str, wait: float) -> str:
    """The second frees an account whose lock is held by a host that has vanished."""
    lock_timeout = max(int(wait * 1000), 50)
    return f"; SET {reach} lock_timeout = {lock_timeout}; SET {reach} idle_in_transaction_session_timeout = '120s'"


class _Link:
    def __init__(self, address: str) -> None:
        self.connection = psycopg.connect(address, autocommit=True, prepare_threshold=None)
        self.cursor = psycopg.RawCursor(self.connection)
        if self.connection.info.parameter_status("server_encoding") != "UTF8":
            self.close()
            raise Misconfigured("The PostgreSQL database must be created with ENCODING 'UTF8'.")
        # A pooler invents the process id that it announces. Without one, the session is ours alone,
        # and can keep prepared statements. Their plans must not assume that a small table stays small.
        self.is_direct = self.execute("SELECT pg_backend_pid()").fetchone() == (self.connection.info.backend_pid,)
        if self.is_direct:
            # A bitmap scan would read and sort all remaining rows for each page of a long result.
            planning = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off; "
            planning += "SET plan_cache_mode = force_generic_plan"
            self.execute(planning + _timeouts("SESSION", WRITE_WAIT_SECONDS))
            self.connection.prepare_threshold = 2

    def execute(self, sql: str, parameters: Parameters = ()) -> "psycopg.RawCursor[Row]":
        if not parameters:
            return self.cursor.execute(sql.encode(), prepare=False)
        return self.cursor.execute(_numbered(sql), parameters, binary=True)

    @property
    def idle(self) -> bool:
        return self.connection.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE

    def close(self) -> None:
        self.connection.close()


_Opening = Callable[[_Link], object]


class PostgresTransaction(Transaction):
    for_update = " FOR UPDATE"

    def __init__(self, link: _Link) -> None:
        self._link = link
        self._streams = count()
        self._deferred: dict[str, tuple[str, Parameters]] = {}

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        self.flush()
        return self._link.execute(sql, parameters).fetchall()

    def run(self, sql: str, parameters: Parameters = ()) -> None:
        self.flush()
        self._link.execute(sql, parameters)

    def defer(self, table_name: str, sql: str, parameters: Parameters) -> None:
        if table_name in self._deferred:
            self.flush()
        self._deferred[table_name] = (sql, parameters)

    def flush(self) -> None:
        """Send the deferred writes as one statement, which saves a save six round trips."""
        if self._deferred:
            statements, parameters = zip(*self._deferred.values(), strict=True)
            self._deferred = {}
            self._link.execute(_as_one(statements), list(chain.from_iterable(parameters)))

    def put(self, table: Table, rows: Sequence[Row]) -> None:
        if table.replace_if:  # One statement may not change a row twice.
            rows = list({row[: table.key_length]: row for row in rows}.values())
        whole = len(rows) - len(rows) % _ROWS_PER_INSERT
        for start in range(0, whole, _ROWS_PER_INSERT):
            self.run(_insert_many(table), list(chain.from_iterable(rows[start : start + _ROWS_PER_INSERT])))
        for row in rows[whole:]:
            self.defer(table.name, table.insert, row)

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


@lru_cache
def _insert_many(table: Table) -> str:
    one_row = "(" + ", ".join("?" * len(table.columns)) + ")"
    return table.insert.replace(one_row, ", ".join([one_row] * _ROWS_PER_INSERT))


class Postgres(Database):
    engine = "postgresql"
    among = "= ANY(translate(?, '[]', '{}')::bigint[])"

    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The parser's message quotes the URL, password included.
            raise Misconfigured(
                "MEMOLEDGER_DATABASE_URL is malformed. Write it like postgresql://user:password@host/database."
            ) from None
        address = make_conninfo("", **{**_DEFAULTS, **given, "client_encoding": "UTF8"})
        self._pool = Pool(lambda: _Link(address), _CONNECTIONS)

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        link = self._start(lambda link: link.execute(sql, parameters))
        try:
            return link.cursor.fetchall()
        finally:
            self._pool.give_back(link)

    def transaction(self, wait: float = WRITE_WAIT_SECONDS) -> AbstractContextManager[Transaction]:
        def begin(link: _Link) -> None:
            has_timeouts = link.is_direct and wait == WRITE_WAIT_SECONDS
            link.execute("BEGIN ISOLATION LEVEL READ COMMITTED" + ("" if has_timeouts else _timeouts("LOCAL", wait)))

        return self._block(begin)

    def snapshot(self) -> AbstractContextManager[Transaction]:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
        return self._block(lambda link: link.execute(begin))

    def scrub(self) -> bool:
        """PostgreSQL drops deleted rows on its own schedule, by VACUUM and WAL expiry."""
        return True

    def compact(self) -> bool:
        vacuum = "VACUUM FULL data_keys, view_current, view_history, view_search"
        self._pool.give_back(self._start(lambda link: link.execute(vacuum)))
        return True

    def require_room(self, table_names: Sequence[str], share: float) -> None:
        """PostgreSQL cannot tell a client how much of its disk is free."""

    def release_room(self) -> None:
        """Autovacuum makes the space of deleted rows reusable."""

    def close(self) -> None:
        self._pool.drain()

    @contextmanager
    def _block(self, begin: _Opening) -> Iterator[Transaction]:
        link = self._start(begin)
        try:
            transaction = PostgresTransaction(link)
            yield transaction
            transaction.flush()
            link.connection.commit()
        except psycopg.Error as error:
            raise _unavailable(error) from error
        finally:
            if not link.idle:
                with suppress(psycopg.Error):
                    link.connection.rollback()
            self._pool.give_back(link, usable=link.idle)

    def _start(self, opening: _Opening, *, retry: bool = True) -> _Link:
        """Take a connection and run a first statement, which changes nothing and so can be repeated."""
        try:
            link = self._pool.take()
        except psycopg.Error as error:
            raise _unavailable(error) from error
        try:
            opening(link)
        except BaseException as error:
            lost = link.connection.broken
            self._pool.give_back(link, usable=link.idle)
            if not isinstance(error, psycopg.Error):
                raise
            if not (lost and retry):
                raise _unavailable(error) from error
            self._pool.drain()  # After a restart of the server, the other idle connections are dead too.
            return self._start(opening, retry=False)
        return link
