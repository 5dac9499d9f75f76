"""What both engines offer. SQL is written once, with `?` placeholders."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ...errors import Unavailable
from ...limits import WRITE_WAIT_SECONDS

Row = tuple[Any, ...]
Parameters = Sequence[object]


def unavailable(cause: str) -> Unavailable:
    return Unavailable("The database is busy or cannot be reached. Try again in a moment.", cause=cause)


def placeholders(count: int) -> str:
    return ", ".join("?" * count)


@dataclass(frozen=True)
class Table:
    """Where rows are put. The first `key_length` columns identify a row."""

    name: str
    columns: tuple[str, ...]
    key_length: int
    replace_if: str | None = None
    """When a new row replaces one with the same key. Without it, a second row is an error."""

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
        values = placeholders(len(self.columns))
        return f"INSERT INTO {self.name} ({self.column_list}) VALUES ({values}){self.on_conflict}"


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
        """A write to one table that reads no other. It happens before anything that could notice."""
        self.run(sql, parameters)

    @abstractmethod
    def put(self, table: Table, rows: Sequence[Row]) -> None:
        """Insert rows. Of several with one key, the last stands."""

    @abstractmethod
    def stream(self, sql: str, parameters: Parameters = ()) -> Iterator[Row]:
        """Rows of a long result, in bounded memory."""

    @abstractmethod
    def define(self, statement: str) -> None:
        """Run DDL that is written with SQLite's type names."""

    @abstractmethod
    def lock_installation(self) -> None:
        """Exclude others who change what belongs to no one account: the schema, the list of accounts."""

    @abstractmethod
    def table_names(self) -> set[str]: ...


class Database(Reader):
    """As a `Reader`, it runs each statement on its own and sees all that was committed before it."""

    engine: ClassVar[str]
    among: ClassVar[str]
    """After an integer column: its value is in a JSON array. One statement so serves lists of any length."""

    @abstractmethod
    def transaction(self, wait: float = WRITE_WAIT_SECONDS) -> AbstractContextManager[Transaction]:
        """Commit durably on leaving, or roll back on an exception. Locks are awaited for `wait` seconds."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Transaction]:
        """Read one unchanging state while others go on writing."""

    @abstractmethod
    def scrub(self) -> bool:
        """After an erasure, remove its text from the files if that is quick. False means: `compact` later."""

    @abstractmethod
    def compact(self) -> bool:
        """Rewrite the files without deleted rows. False means that a long reader was in the way."""

    @abstractmethod
    def require_room(self, table_names: Sequence[str], share: float) -> None:
        """Refuse unless the disk has room for another copy of this share of the tables, and a margin for saves."""

    @abstractmethod
    def release_room(self) -> None:
        """After many deletes, give back the space that can be given back without holding saves up. Never refuses."""

    @abstractmethod
    def close(self) -> None:
        """Close idle connections. The next use opens new ones, so this is also how to prepare for a fork."""


class Closable(Protocol):
    def close(self) -> None: ...


Link = TypeVar("Link", bound=Closable)


class Pool(Generic[Link]):
    """Connections opened on demand by the caller, who so learns at once of an outage, and of its end."""

    def __init__(self, connect: Callable[[], Link], size: int) -> None:
        self._connect = connect
        self._idle: list[Link] = []
        self._room = threading.BoundedSemaphore(size)

    def take(self) -> Link:
        if not self._room.acquire(timeout=WRITE_WAIT_SECONDS):
            raise unavailable("every database connection of this worker is in use")
        try:
            return self._pop() or self._connect()
        except BaseException:
            self._room.release()
            raise

    def give_back(self, link: Link, *, usable: bool = True) -> None:
        if usable:
            self._idle.append(link)
        else:
            link.close()
        self._room.release()

    def drain(self) -> None:
        while link := self._pop():
            link.close()

    def _pop(self) -> Link | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None
