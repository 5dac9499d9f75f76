"""What a projection is: a table whose rows are a function of the events alone."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from memoledger.ledger.store.engines.database import Row, Table, Transaction
from memoledger.ledger.store.log import LogEntry

LIVE = "generation = (SELECT generation FROM accounts WHERE accounts.id = ?)"
"""Selects an account's rows. Looking the generation up in the same statement survives a rebuild's switch."""


@dataclass(frozen=True)
class Projection:
    name: str
    version: str
    """Without spaces. Change it when the rows change: the next start then rebuilds this view, and keeps the others."""
    columns: dict[str, str]
    """Names and types after `generation`. The first is the key; `id` is the memory's number."""
    index: str
    rows: Callable[[Sequence[LogEntry]], Iterable[Row]]
    """The values of `columns` for some entries of a log. Of several rows with one key, the last stands."""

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
