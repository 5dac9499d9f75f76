"""The search view: each memory's folded text, in the order of change. It is the caches' change feed."""

import re

from ...ledger.domain.memory_events import Erased, MemoryEvent
from ...ledger.domain.memory_state import MemoryState
from ...ledger.store.engines.database import Row
from ..projection import Projection
from .folding import FOLDING_VERSION, fold
from .language import LANGUAGE_VERSION
from .terms import signature, word_terms

_CHECKBOX = re.compile(r"^[ \t]*+[-*+] \[([ xX])\]", re.MULTILINE)
_COLUMNS = {
    "id": "INTEGER",
    "seq": "INTEGER",
    "scope": "TEXT",
    "project_key": "TEXT",
    "kind": "TEXT",
    "agent_access": "BOOLEAN",
    "archived": "BOOLEAN",
    "finished": "BOOLEAN",
    "text": "BLOB",  # UTF-16, which numpy reads as it is.
    "words": "BLOB",
    "signature": "BLOB",
}


def _row(seq: int, event: MemoryEvent, memory: MemoryState | None) -> Row | None:
    if isinstance(event, Erased):  # A row without a place or text tells the caches to drop the memory.
        return (event.memory, seq, None, None, None, False, False, False, None, None, None)
    if memory is None:
        return None
    title, body = fold(memory.title), fold(memory.body)
    text = f"{title}\n{title}\n{body}".encode("utf-16-le")  # Chinese in the title counts twice.
    place = (memory.scope, memory.project_key)
    flags = (memory.agent_access, memory.archived, _is_finished(memory))
    return (memory.id, seq, *place, memory.kind, *flags, text, word_terms(title, body), signature(text))


def _is_finished(memory: MemoryState) -> bool:
    """Whether it is a to-do list with every box ticked."""
    boxes = _CHECKBOX.findall(memory.body) if memory.kind == "todo" else []
    return bool(boxes) and " " not in boxes


def folded_body(text: str) -> str:
    """Folding turns line ends into spaces, so the last one that is left ends the title."""
    return text.rpartition("\n")[2]


SEARCH = Projection("search", f"1/{FOLDING_VERSION}/{LANGUAGE_VERSION}", _COLUMNS, "(generation, seq)", _row)
