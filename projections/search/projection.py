"""The search view: each memory's folded text, in the order of change. It is the caches' change feed."""

from ...ledger.memory_events import Changed, MemoryEvent
from ...ledger.storage.database import Row
from ..projection import Projection
from .folding import FOLDING_VERSION, fold

_COLUMNS = {
    "id": "INTEGER",
    "seq": "INTEGER",
    "scope": "TEXT",
    "project_key": "TEXT",
    "kind": "TEXT",
    "agent_access": "BOOLEAN",
    "archived": "BOOLEAN",
    "text": "TEXT",
}


def _row(seq: int, event: MemoryEvent) -> Row:
    if not isinstance(event, Changed):
        return (event.memory, seq, None, None, None, False, False, None)  # Tells the caches to drop it.
    # Folding turns line ends into spaces, so the one that is left ends the title.
    text = f"{fold(event.title)}\n{fold(event.body)}"
    place = (event.scope, event.project_key)
    return (event.memory, seq, *place, event.kind, event.agent_access, event.state.archived, text)


SEARCH = Projection("search", f"1/{FOLDING_VERSION}", _COLUMNS, "(generation, seq)", _row)
