"""The search view: each memory's folded text, in the order of change. It is the caches' change feed."""

import re
from collections.abc import Sequence

from ...ledger.domain.memory_events import Changed, MemoryEvent
from ...ledger.store.engines.database import Row
from ..projection import Projection
from .folding import FOLDING_VERSION, fold
from .language import LANGUAGE_VERSION
from .signatures import signature, signatures
from .terms import word_terms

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


def _row(seq: int, event: MemoryEvent) -> Row:
    if not isinstance(event, Changed):
        return (
            event.memory,
            seq,
            None,
            None,
            None,
            False,
            False,
            False,
            None,
            None,
            None,
        )  # Tells the caches to drop it.
    title, body = fold(event.title), fold(event.body)
    text = f"{title}\n{title}\n{body}"  # Chinese in the title counts twice.
    encoded = text.encode("utf-16-le")
    indexed = (encoded, word_terms(title, body), signature(encoded))
    place = (event.scope, event.project_key)
    return (
        event.memory,
        seq,
        *place,
        event.kind,
        event.agent_access,
        event.state.archived,
        _is_finished(event),
        *indexed,
    )


def _is_finished(event: Changed) -> bool:
    """A to-do list with every box ticked."""
    boxes = _CHECKBOX.findall(event.body) if event.kind == "todo" else []
    return bool(boxes) and " " not in boxes


def index_texts(memories: Sequence[tuple[str, str]]) -> list[tuple[bytes, bytes, bytes]]:
    """Return the columns `text`, `words` and `signature` for many titles and bodies, faster than one by one."""
    folded = fold("\0".join(text for memory in memories for text in memory)).split("\0")  # No memory holds a NUL.
    pairs = list(zip(folded[::2], folded[1::2], strict=False))
    texts = [f"{title}\n{title}\n{body}".encode("utf-16-le") for title, body in pairs]
    words = [word_terms(title, body) for title, body in pairs]
    return list(zip(texts, words, signatures(texts), strict=True))


def folded_body(text: str) -> str:
    """Return the body's part of a row's text. Folding turns line ends into spaces, so the last one ends the title."""
    return text.rpartition("\n")[2]


SEARCH = Projection("search", f"1/{FOLDING_VERSION}/{LANGUAGE_VERSION}", _COLUMNS, "(generation, seq)", _row)
