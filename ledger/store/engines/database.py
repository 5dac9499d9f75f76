"""The interface of both engines. SQL is written once, with `?` placeholders."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, ClassVar

from memoledger.ledger.limits import WRITE_WAIT_SECONDS

Row = tuple[Any, ...]
Parameters = Sequence[object]

ROWS_PER_INSERT = 100


def placeholders(count: int) -> str:
    return ", ".join("?" * count)


@dataclass(frozen=True)
class Table:
    """A table that `Transaction.put` can write. The first `key_length` columns identify a row."""

    name: str
    columns: tuple[str, ...]
    key_length: int
    replace_if: str | None = None
    """An SQL condition under which a new row replaces one with the same key. Without it, that is an error."""

    @cached_property
    def column_list(self) -> str:
        return ", ".join(self.columns)

    @cached_property
    def key_list(self) -> str:
        return ", ".join(self.columns[: self.key_length])

    @cached_property
    def on_conflict(self) -> str:
        if self.replace_if is None:
            return ""
        updates = ", ".join(f"{column} = excluded.{column}" for column in self.columns[self.key_length :])
        return f" ON CONFLICT ({self.key_list}) DO UPDATE SET {updates} WHERE {self.replace_if}"

    @cached_property
    def insert(self) -> str:
        return self._insert(1)

    @cached_property
    def insert_many(self) -> str:
        """Takes the values of `ROWS_PER_INSERT` rows."""
        return self._insert(ROWS_PER_INSERT)

    def _insert(self, rows: int) -> str:
        values = ", ".join([f"({placeholders(len(self.columns))})"] * rows)
        return f"INSERT INTO {self.name} ({self.column_list}) VALUES {values}{self.on_conflict}"


class Reader(ABC):
    @abstractmethod
    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]: ...

    def row(self, sql: str, parameters: Parameters = ()) -> Row | None:
        found = self.rows(sql, parameters)
        return found[0] if found else None

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        found = self.rows(sql, parameters)
        return found[0][0] if found else None


class Transaction(Reader):
    for_update: ClassVar[str]
    """Appended to a SELECT, this locks its rows until the transaction ends."""

    @abstractmethod
    def run(self, sql: str, parameters: Parameters = ()) -> None: ...

    def defer(self, table_name: str, sql: str, parameters: Parameters) -> None:
        """Run a write now or together with later ones, to save round trips.

        It is always sent before the next query and before the commit. The statement may touch only `table_name`.
        """
        self.run(sql, parameters)

    def put(self, table: Table, rows: Sequence[Row]) -> None:
        """Insert rows. If the table replaces rows and several have one key, the last one is kept."""
        if table.replace_if and len(rows) > 1:  # One statement may not change a row twice.
            rows = list({row[: table.key_length]: row for row in rows}.values())
        whole = len(rows) - len(rows) % ROWS_PER_INSERT
        for start in range(0, whole, ROWS_PER_INSERT):
            self.run(table.insert_many, list(chain.from_iterable(rows[start : start + ROWS_PER_INSERT])))
        for row in rows[whole:]:
            self.defer(table.name, table.insert, row)

    @abstractmethod
    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        """Yield the rows of a long result without holding them all in memory."""

    @abstractmethod
    def define(self, statement: str) -> None:
        """Run DDL that is written with SQLite's type names."""

    @abstractmethod
    def lock_installation(self) -> None:
        """Take the lock for changes that belong to no single account: the schema and the list of accounts."""

    @abstractmethod
    def table_names(self) -> set[str]: ...


@dataclass(frozen=True)
class Integrity:
    """The outcome of an engine's check of its tables and indexes. Problems name those, and never a value."""

    method: str
    problems: list[str]


class TaskLock(ABC):
    """A lock that every host sees, and that ends with its holder's process. It holds nothing else up."""

    @abstractmethod
    def acquire(self) -> bool:
        """Take or keep the lock, unless another has it. Call `release` afterwards in either case."""

    @abstractmethod
    def release(self) -> None: ...

    @abstractmethod
    def is_held(self) -> bool: ...


class Database(Reader):
    """As a `Reader`, it runs each statement on its own and sees all that was committed before it."""

    engine: ClassVar[str]
    among: ClassVar[str]
    """SQL that tests an integer column against a JSON array, so that one statement serves lists of any length."""
    scrubs: ClassVar[bool]
    """Whether `scrub` removes deleted rows from the files. If not, that takes `compact`."""
    is_read_only = False
    """Whether the database is known to refuse every write."""
    location: str
    """Where the database is, in words for the operator."""

    @abstractmethod
    def transaction(self, wait: float = WRITE_WAIT_SECONDS) -> AbstractContextManager[Transaction]:
        """Commit durably on leaving, or roll back on an exception. Locks are awaited for `wait` seconds."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Transaction]:
        """Read one unchanging state while others go on writing."""

    @abstractmethod
    def task_lock(self, number: int) -> TaskLock:
        """The lock with this number, which is below 2**63."""

    @abstractmethod
    def check_integrity(self, table_names: Sequence[str] | None = None) -> Integrity:
        """Check these tables and their indexes for damage, or else all. Saves go on meanwhile."""

    @abstractmethod
    def scrub_is_due(self) -> bool:
        """Whether a memory has been erased that `scrub` has yet to remove from the files."""

    @abstractmethod
    def scrub(self, table_names: Sequence[str], patience: float, *, only_if_quick: bool = False) -> None:
        """Remove from the files what was erased from these tables, without holding saves up.

        A long reader or another scrub is awaited for `patience` seconds; then `Blocked` is raised.
        """

    @abstractmethod
    def mark_as_scrubbed(self) -> None:
        """Record that the files never held what has been erased so far, as after a restore."""

    @abstractmethod
    def compact(self, table_names: Sequence[str]) -> None:
        """Rewrite at least these tables without their deleted rows, while saves wait; or raise `Blocked`."""

    @abstractmethod
    def exclude_from_statistics(self, table_names: Sequence[str]) -> None:
        """Keep the query planner from storing samples of these tables' text, which erasing would not reach."""

    @abstractmethod
    def require_room(self, table_names: Sequence[str], share: float) -> None:
        """Refuse unless the disk has room for another copy of this share of the tables, and a margin for saves."""

    @abstractmethod
    def release_room(self) -> None:
        """After many deletes, give back the space that can be given back without holding saves up. Never refuses."""

    @abstractmethod
    def close(self) -> None:
        """Close idle connections. The next use opens new ones, so this is also how to prepare for a fork."""
