"""Dividing a memory into the passages that each get a vector."""

import re
from collections.abc import Iterator

from memoledger.ledger.domain.memory_state import MemoryState
from memoledger.projections.search.encoders import Embedder

_SENTENCE = re.compile(r"(?:[^。！？；.!?;\n]|[.!?;](?=\S))*+.?\s*", re.DOTALL)
_MOST_SENTENCE_CHARS = 400
_PASSAGE_TOKENS = 128
"""The length of the texts that the model was trained on."""
_LONG_MEMORY_TOKENS, _LONG_MEMORY_PASSAGE_TOKENS = 512, 64
"""A long memory tends to hold many topics, and one sentence is easily drowned by its neighbours."""
_LEAST_PARAGRAPH_TOKENS = 20
_MOST_HEADING_CHARS = 200

Stretch = tuple[int, int]
"""From one position in a body up to another."""


def passage_text(memory: MemoryState, stretch: Stretch) -> str:
    """Return what a model reads of a passage. The first one also stands for the keywords."""
    start, end = stretch
    heading = f"{memory.title} ({memory.keywords})" if memory.keywords and not start else memory.title
    return f"{heading[:_MOST_HEADING_CHARS]}: {memory.body[start:end].strip()}"


def passages_of(body: str, embedder: Embedder) -> list[Stretch]:
    """Return passages of whole sentences that cover a body. Adding to its end changes only the last of them."""
    sentences = list(_sentences(body))
    tokens = embedder.count_tokens([body[start:end] for start, end in sentences])
    if sum(tokens) <= _PASSAGE_TOKENS:
        return [(0, len(body))]
    most = _LONG_MEMORY_PASSAGE_TOKENS if sum(tokens) > _LONG_MEMORY_TOKENS else _PASSAGE_TOKENS
    starts, filled = [0], 0
    for (start, end), count in zip(sentences, tokens, strict=True):
        opens_paragraph = filled >= _LEAST_PARAGRAPH_TOKENS and body[max(start - 4, 0) : start].count("\n") > 1
        if filled and count and (filled + count > most or opens_paragraph):
            starts.append(start)
            filled = 0
        pieces = -(-count // _PASSAGE_TOKENS)
        starts += [start + (end - start) * piece // pieces for piece in range(1, pieces)]
        filled += count
    starts = sorted(set(starts))
    return list(zip(starts, [*starts[1:], len(body)], strict=True))


def _sentences(body: str) -> Iterator[Stretch]:
    for found in _SENTENCE.finditer(body):
        for start in range(found.start(), found.end(), _MOST_SENTENCE_CHARS):
            yield start, min(start + _MOST_SENTENCE_CHARS, found.end())
