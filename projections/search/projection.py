"""The search view: each memory's folded text, in the order of change. It is the caches' change feed."""

import re
from collections.abc import Iterator, Sequence

from ...ledger.domain.memory_events import Erased
from ...ledger.domain.memory_state import MemoryState
from ...ledger.store.engines.database import Row
from ...ledger.store.log import LogEntry
from ..projection import Projection
from .folding import FOLDING_VERSION, fold
from .language import LANGUAGE_VERSION
from .signatures import signatures
from .terms import word_terms

_CHECKBOX = re.compile(r"^[ \t]*+[-*+] \[([ xX])\]", re.MULTILINE)
_INDEXED_AT_ONCE = 100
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


def _rows(entries: Sequence[LogEntry]) -> Iterator[Row]:
    changes = [(entry.seq, entry.memory) for entry in entries if entry.memory]
    for start in range(0, len(changes), _INDEXED_AT_ONCE):
        some = changes[start : start + _INDEXED_AT_ONCE]
        indexed = index_texts([(memory.title, memory.body) for _, memory in some])
        for (seq, memory), columns in zip(some, indexed, strict=True):
            place = (memory.scope, memory.project_key)
            flags = (memory.agent_access, memory.archived, _is_finished(memory))
            yield memory.id, seq, *place, memory.kind, *flags, *columns
    for entry in entries:
        if isinstance(entry.event, Erased):  # A row without a place or text tells the caches to drop the memory.
            yield entry.event.memory, entry.seq, None, None, None, False, False, False, None, None, None


def _is_finished(memory: MemoryState) -> bool:
    """Whether it is a to-do list with every box ticked."""
    boxes = _CHECKBOX.findall(memory.body) if memory.kind == "todo" else []
    return bool(boxes) and " " not in boxes


def index_texts(memories: Sequence[tuple[str, str]]) -> list[tuple[bytes, bytes, bytes]]:
    """Return the columns `text`, `words` and `signature` for many titles and bodies, faster than one by one."""
    folded = fold("\0".join(text for memory in memories for text in memory)).split("\0")  # No memory holds a NUL.
    pairs = list(zip(folded[::2], folded[1::2], strict=False))
    # Chinese in the title counts twice.
    texts = [f"{title}\n{title}\n{body}".encode("utf-16-le") for title, body in pairs]
    words = [word_terms(title, body) for title, body in pairs]
    return list(zip(texts, words, signatures(texts), strict=True))


def folded_body(text: str) -> str:
    """Return the body's part of a row's text. Folding turns line ends into spaces, so the last one ends the title."""
    return text.rpartition("\n")[2]


SEARCH = Projection("search", f"1/{FOLDING_VERSION}/{LANGUAGE_VERSION}", _COLUMNS, "(generation, seq)", _rows)
