"""One connection to PostgreSQL: its settings, its time limit, and what its errors mean."""

import re
import time
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

from memoledger.ledger.errors import Misconfigured
from memoledger.ledger.failures import corrupt, statement_failed, unavailable
from memoledger.ledger.limits import WRITE_WAIT_SECONDS
from memoledger.ledger.store.engines import deadline
from memoledger.ledger.store.engines.database import Parameters, Row
from memoledger.ledger.store.engines.deadline import request_deadline

MINIMUM_VERSION = 12
"""The first with `plan_cache_mode`."""

# A plan must not assume that a small table stays small, and a bitmap scan would read and sort all remaining rows
# for each page of a long result.
_PLANNER = {"enable_seqscan": "off", "enable_bitmapscan": "off", "jit": "off"}
_PLANNER_FOR_ONE_STATEMENT = "SELECT " + ", ".join(f"set_config('{name}', 'off', true)" for name in _PLANNER)

_OPERATIONAL_STATES = (
    *("08", "28", "3D", "3F", "42501"),  # no connection, login, database, schema or privilege
    *("25006", "25P03", "25P04"),  # read-only, or a transaction that timed out
    *("40", "55P03", "55006", "72"),  # in conflict with another transaction
    *("53", "57", "58", "F0", "XX"),  # out of resources, shut down, failing I/O, or an internal error
)
_DAMAGE_STATES = ("XX001", "XX002")
_STATES_THAT_QUOTE_NO_VALUE = ("42", "23", "P0001")

Result = TypeVar("Result")


def translate(error: psycopg.Error) -> Exception:
    """Turn an operational error into a refusal, and any other into a bug report."""
    # Only the first line: the detail of a constraint violation quotes the row.
    message, state = error.diag.message_primary or str(error).partition("\n")[0], error.sqlstate or ""
    if state in _DAMAGE_STATES:
        return corrupt(f"PostgreSQL: {message}")
    if state.startswith(_OPERATIONAL_STATES) or (not state and isinstance(error, psycopg.OperationalError)):
        return unavailable(f"PostgreSQL: {message}")
    description = message if state.startswith(_STATES_THAT_QUOTE_NO_VALUE) else f"{type(error).__name__} {state}"
    return statement_failed(f"PostgreSQL: {description}".rstrip(), error)


@lru_cache(maxsize=512)
def _numbered(sql: str) -> bytes:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()


def _settings(scope: str, wait: float) -> str:
    """The idle timeout frees an account whose lock is held by a host that has vanished."""
    timeouts = {"lock_timeout": max(int(wait * 1000), 50), "idle_in_transaction_session_timeout": "'120s'"}
    return "; ".join(f"SET {scope} {name} = {value}" for name, value in (_PLANNER | timeouts).items())


class _TimeLimitedConnection(psycopg.Connection[Row]):
    """Gives up on a silent server during a request. A frozen server trips neither its own timeouts nor TCP's."""

    def wait(self, gen: PQGen[Result], *arguments: Any, **options: Any) -> Result:
        return super().wait(self._until_silence(gen) if request_deadline.applies else gen, *arguments, **options)

    def _until_silence(self, exchange: PQGen[Result]) -> PQGen[Result]:
        """psycopg resumes this when the socket is ready, and also ten times a second while it is not."""
        last_heard = time.monotonic()
        try:
            awaited = next(exchange)
            while True:
                ready = yield awaited
                if ready:
                    last_heard = time.monotonic()
                elif time.monotonic() - last_heard > deadline.SILENCE_SECONDS:
                    break
                awaited = exchange.send(ready)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        self.pgconn.finish()  # When the server wakes, it rolls back what it has not been told to commit.
        cause = f"no answer in {deadline.SILENCE_SECONDS} seconds"
        request_deadline.note_outage(f"PostgreSQL: {cause}")
        raise psycopg.OperationalError(cause)


class Connection:
    def __init__(self, address: str) -> None:
        self.driver = _TimeLimitedConnection.connect(address, autocommit=True, prepare_threshold=None)
        self._cursor = psycopg.RawCursor(self.driver)
        try:
            self._require_suitable_server()
            # A pooler invents the process id that it announces. Without one, the session is ours alone, and can
            # keep settings and prepared statements. With one, each transaction brings its settings along.
            self._is_direct = self.execute("SELECT pg_backend_pid()").fetchone() == (self.driver.info.backend_pid,)
            if self._is_direct:
                self.execute(_settings("SESSION", WRITE_WAIT_SECONDS) + "; SET plan_cache_mode = force_generic_plan")
                self.driver.prepare_threshold = 2
        except BaseException:
            self.close()
            raise

    def execute(self, sql: str, parameters: Parameters = ()) -> "psycopg.RawCursor[Row]":
        if not parameters:
            return self._cursor.execute(sql.encode(), prepare=False)
        return self._cursor.execute(_numbered(sql), parameters, binary=True)

    def query(self, sql: str, parameters: Parameters) -> list[Row]:
        """Run one statement outside a transaction."""
        if self._is_direct:
            return self.execute(sql, parameters).fetchall()
        with self.driver.pipeline():  # One round trip and one implicit transaction for both.
            self.driver.execute(_PLANNER_FOR_ONE_STATEMENT.encode())
            cursor = self.execute(sql, parameters)
        return cursor.fetchall()

    def begin(self, wait: float) -> None:
        has_settings = self._is_direct and wait == WRITE_WAIT_SECONDS
        self.execute("BEGIN ISOLATION LEVEL READ COMMITTED" + ("" if has_settings else f"; {_settings('LOCAL', wait)}"))

    def begin_snapshot(self) -> None:
        self.execute(
            f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_settings('LOCAL', WRITE_WAIT_SECONDS)}; "
            "SET LOCAL idle_in_transaction_session_timeout = 0"
        )

    @property
    def is_idle(self) -> bool:
        return self.driver.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE

    def close(self) -> None:
        self.driver.close()

    def _require_suitable_server(self) -> None:
        version = self.driver.info.server_version // 10_000
        if version < MINIMUM_VERSION:
            raise Misconfigured(
                f"The server runs PostgreSQL {version}, and memoledger needs {MINIMUM_VERSION} or newer. Upgrade it."
            )
        if self.driver.info.parameter_status("server_encoding") != "UTF8":
            raise Misconfigured("The PostgreSQL database must be created with ENCODING 'UTF8'.")
