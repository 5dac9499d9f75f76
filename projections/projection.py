"""What a projection is: a table whose rows are a function of the events alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..ledger.domain.memory_events import MemoryEvent
from ..ledger.domain.memory_state import MemoryState
from ..ledger.store.engines.database import Row, Table, Transaction

LIVE = "generation = (SELECT generation FROM accounts WHERE accounts.id = ?)"
"""Selects an account's rows. Looking the generation up in the same statement survives a rebuild's switch."""


@dataclass(frozen=True)
class Projection:
    name: str
    version: str
    columns: dict[str, str]
    """Names and types after `generation`. The first is the key; `id` is the memory's number."""
    index: str
    row: Callable[[int, MemoryEvent, MemoryState | None], Row | None]
    """The values of `columns`, if any, for a position in the log, its event, and the memory after it.

    There is no memory after an erasure, and a rebuild gives it only with each memory's last event.
    """

    @cached_property
    def table(self) -> Table:
        return Table(f"view_{self.name}", ("generation", *self.columns), 2, replace_if="TRUE")

    def create(self, transaction: Transaction) -> None:
        table = self.table
        columns = ", ".join(f"{name} {kind}" for name, kind in self.columns.items())
        transaction.define(
            f"CREATE TABLE {table.name} (generation INTEGER NOT NULL, {columns}, PRIMARY KEY ({table.key_list}))"
        )
        transaction.define(f"CREATE INDEX {table.name}_lookup ON {table.name} {self.index}")
