"""An account as it stood at a position or time, through the ordinary projection code."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from ...ledger.audit.logfile import Line
from ...ledger.audit.verify import verified
from ...ledger.domain.memory_events import Erased, MemoryState
from ...ledger.store.engines.sqlite import scratch
from ..current import CURRENT, every_memory
from ..views import AllViews

_BATCH = 100


def replay(lines: Iterable[Line], until: int | str | None) -> Iterator[MemoryState]:
    """`until` is a position or a time stamp. What is replayed is verified on the way."""

    def is_wanted(line: Line) -> bool:
        if isinstance(until, int):
            return line.record.seq <= until
        return until is None or line.record.time <= until

    views = AllViews([CURRENT])
    entries = (line.entry() for line in takewhile(is_wanted, verified(lines)))
    with scratch() as store:
        CURRENT.create(store)
        while batch := list(islice(entries, _BATCH)):
            views.apply(store, 0, batch)
            for entry in batch:
                if isinstance(entry.event, Erased):
                    views.delete(store, 0, entry.event.memory)
        yield from every_memory(store, 0)
