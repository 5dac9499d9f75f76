"""Moving a table to fresh pages while it is in use.

Triggers repeat each write in a copy, which is filled in short transactions and then takes the table's name. The old
table is emptied in the same way. SQLite overwrites every page that it frees (`secure_delete`), so nothing is left of
rows that were deleted before the copy began. A killed run leaves the live table whole, and the next one tidies up.
"""

import re
import secrets
from collections.abc import Callable, Iterator

from memoledger.ledger.failures import blocked
from memoledger.ledger.store.engines.database import Database, Reader, Row, Transaction, placeholders

from .space import row_bytes_sql

_COPY, _OLD = "scrub_copy", "scrub_old"
_ACTIONS = ("insert", "update", "delete")
_STEP_BYTES, _STEP_ROWS = 1_000_000, 500
_WAIT_SECONDS = 60


class TableRewriter:
    """Only one may work on a database at a time. `pause` is called before each step."""

    def __init__(self, database: Database, pause: Callable[[], None]) -> None:
        self._database, self._pause = database, pause

    def rewrite(self, table: str) -> None:
        with self._database.transaction(_WAIT_SECONDS) as transaction:
            if table not in transaction.table_names():
                return
            _create_copy(transaction, table)
            _create_triggers(transaction, table)
            schema = _schema(transaction, table)
        for condition, bounds in self._steps(table):
            with self._database.transaction(_WAIT_SECONDS) as transaction:
                transaction.run(f"INSERT OR IGNORE INTO {_COPY} SELECT * FROM {table} WHERE {condition}", bounds)
        with self._database.transaction(_WAIT_SECONDS) as transaction:
            if _schema(transaction, table) != schema:
                raise blocked(f"The table {table} was replaced while it was being copied. Try again.")
            _drop_triggers(transaction)
            transaction.run(f"ALTER TABLE {table} RENAME TO {_OLD}")
            transaction.run(f"ALTER TABLE {_COPY} RENAME TO {table}")
        self.tidy_up()

    def tidy_up(self) -> None:
        """Remove the old table, or an unfinished copy."""
        for (table,) in self._database.rows("SELECT name FROM sqlite_master WHERE name IN (?, ?)", [_COPY, _OLD]):
            self._pause()
            with self._database.transaction(_WAIT_SECONDS) as transaction:
                _drop_triggers(transaction)
            for condition, bounds in self._steps(table):
                with self._database.transaction(_WAIT_SECONDS) as transaction:
                    transaction.run(f"DELETE FROM {table} WHERE {condition}", bounds)
            with self._database.transaction(_WAIT_SECONDS) as transaction:
                transaction.run(f"DROP TABLE {table}")

    def _steps(self, table: str) -> Iterator[tuple[str, Row]]:
        """Divide a table into ranges of its key that are quick to write, each as a condition and its parameters."""
        columns = _key_columns(self._database, table)
        key, marks = ", ".join(columns), placeholders(len(columns))
        select = f"SELECT {row_bytes_sql(self._database, table)}, {key} FROM {table}"
        after, start = "TRUE", Row()
        while True:
            self._pause()
            size, end, is_last = 0, None, True
            with self._database.snapshot() as snapshot:
                rows = snapshot.stream(f"{select} WHERE {after} ORDER BY {key}", start)
                for count, row in enumerate(rows, start=1):
                    size, end = size + row[0], row[1:]
                    if size >= _STEP_BYTES or count >= _STEP_ROWS:
                        is_last = False
                        break
                del rows  # An unfinished statement would keep its snapshot, and the WAL with it.
            if end is not None:
                yield f"{after} AND ({key}) <= ({marks})", start + end
                after, start = f"({key}) > ({marks})", end
            if is_last:
                return


def _key_columns(reader: Reader, table: str) -> list[str]:
    found = reader.rows("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [table])
    return [f'"{name}"' for (name,) in found]


def _schema(reader: Reader, table: str) -> list[Row]:
    sql = "SELECT type, name, sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL ORDER BY type DESC, name"
    return reader.rows(sql, [table])


def _create_copy(transaction: Transaction, table: str) -> None:
    for kind, name, sql in _schema(transaction, table):
        definition = sql[sql.find("(") :]
        if kind == "table":
            transaction.run(f"CREATE TABLE {_COPY} {definition}")
        elif kind == "index":  # An index cannot be renamed, so the copy's gets a name of its own.
            new_name = re.sub(r"__[0-9a-f]{8}$", "", name) + f"__{secrets.token_hex(4)}"
            unique = "UNIQUE" if sql.startswith("CREATE UNIQUE") else ""
            transaction.run(f'CREATE {unique} INDEX "{new_name}" ON {_COPY} {definition}')


def _create_triggers(transaction: Transaction, table: str) -> None:
    """An update deletes and inserts, because an upsert would override the trigger's own OR REPLACE."""
    columns = _key_columns(transaction, table)

    def same_key(row: str) -> str:
        return " AND ".join(f"{column} = {row}.{column}" for column in columns)

    delete = f"DELETE FROM {_COPY} WHERE {same_key('OLD')};"
    insert = f"INSERT INTO {_COPY} SELECT * FROM {table} WHERE {same_key('NEW')};"
    for action, body in zip(_ACTIONS, (insert, delete + insert, delete), strict=True):
        transaction.run(f"CREATE TRIGGER scrub_{action} AFTER {action} ON {table} BEGIN {body} END")


def _drop_triggers(transaction: Transaction) -> None:
    for action in _ACTIONS:
        transaction.run(f"DROP TRIGGER IF EXISTS scrub_{action}")
