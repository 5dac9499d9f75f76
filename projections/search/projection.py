"""The search view: each memory's folded text, in the order of change. It is the caches' change feed."""

import re
from collections.abc import Iterator, Sequence

from ...ledger.clock import microseconds
from ...ledger.domain.content import BY_MEMBER, KINDS
from ...ledger.domain.memory_events import Erased
from ...ledger.domain.memory_state import MemoryState
from ...ledger.store.engines.database import Row
from ...ledger.store.log import LogEntry
from ..projection import Projection
from .words.folding import FOLDING_VERSION, fold
from .words.language import LANGUAGE_VERSION
from .words.signatures import signatures
from .words.terms import word_terms

FINISHED, RETIRED, PINNED_BY_MEMBER, PINNED_BY_AGENT = "finished", "retired", "pinned by member", "pinned by agent"
LANES = (*KINDS, FINISHED, RETIRED, PINNED_BY_MEMBER, PINNED_BY_AGENT)
"""What decides a memory's turn in a hand-over: its kind, unless one of the others applies."""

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
    "lane": "TEXT",
    "superseded_by": "INTEGER",
    "updated": "INTEGER",
    "text": "BLOB",  # UTF-16, which numpy reads as it is.
    "words": "BLOB",
    "signature": "BLOB",
}


def _rows(entries: Sequence[LogEntry]) -> Iterator[Row]:
    changes = [(entry.seq, entry.memory) for entry in entries if entry.memory]
    for start in range(0, len(changes), _INDEXED_AT_ONCE):
        some = changes[start : start + _INDEXED_AT_ONCE]
        indexed = index_texts([(memory.title, memory.keywords, memory.body) for _, memory in some])
        for (seq, memory), columns in zip(some, indexed, strict=True):
            place = (memory.scope, memory.project_key)
            marks = (memory.agent_access, memory.archived, _lane(memory), memory.superseded_by or 0)
            yield memory.id, seq, *place, memory.kind, *marks, microseconds(memory.updated_at), *columns
    for entry in entries:
        if isinstance(entry.event, Erased):  # A row without a place or text tells the caches to drop the memory.
            yield entry.event.memory, entry.seq, None, None, None, False, False, None, 0, 0, None, None, None


def _lane(memory: MemoryState) -> str:
    if memory.retired_at:
        return RETIRED
    if memory.pinned_by:
        return PINNED_BY_MEMBER if memory.pinned_by == BY_MEMBER else PINNED_BY_AGENT
    return FINISHED if _is_finished(memory) else memory.kind


def _is_finished(memory: MemoryState) -> bool:
    """Whether it is a to-do list with every box ticked."""
    boxes = _CHECKBOX.findall(memory.body) if memory.kind == "todo" else []
    return bool(boxes) and " " not in boxes


def index_texts(memories: Sequence[tuple[str, str, str]]) -> list[tuple[bytes, bytes, bytes]]:
    """Return the columns `text`, `words` and `signature` for many titles, keywords and bodies, faster than singly."""
    folded = fold("\0".join(text for memory in memories for text in memory)).split("\0")  # No memory holds a NUL.
    titles = [
        f"{title} {keywords}" if keywords else title for title, keywords in zip(folded[::3], folded[1::3], strict=False)
    ]
    pairs = list(zip(titles, folded[2::3], strict=False))
    # Keywords count as part of the title, and Chinese in the title counts twice.
    texts = [f"{title}\n{title}\n{body}".encode("utf-16-le") for title, body in pairs]
    words = [
        word_terms(f"{title} {keywords}", body, *pair)
        for (title, keywords, body), pair in zip(memories, pairs, strict=True)
    ]
    return list(zip(texts, words, signatures(texts), strict=True))


def folded_body(text: str) -> str:
    """Return the body's part of a row's text. Folding turns line ends into spaces, so the last one ends the title."""
    return text.rpartition("\n")[2]


SEARCH = Projection("search", f"2/{FOLDING_VERSION}/{LANGUAGE_VERSION}", _COLUMNS, "(generation, seq)", _rows)
