"""A change to a text, as the stretches that were replaced."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

_SENTENCE = re.compile(r"[^\n。.]*[\n。.]|[^\n。.]+")
_CHARS_PER_SPLICE = 16
"""About what a splice's two positions take in storage."""
_SMALL_SHARE = 0.25


class Splice(NamedTuple):
    """`text` replaces the old text from `start` up to `end`. Positions count code points."""

    start: int
    end: int
    text: str


def apply_splices(old: str, splices: Sequence[Splice]) -> str:
    """The splices are in order, and their positions are those of the old text."""
    pieces, position = [], 0
    for start, end, text in splices:
        pieces += [old[position:start], text]
        position = end
    return "".join([*pieces, old[position:]])


def small_change(old: str, new: str) -> tuple[Splice, ...] | None:
    """The splices that turn `old` into `new`, unless they would take more than a quarter of its room."""
    if old == new:
        return ()
    whole = _narrowed(old, Splice(0, len(old), new))
    if len(whole.text) <= _CHARS_PER_SPLICE or whole.start == whole.end:
        splices: tuple[Splice, ...] = (whole,)
    else:
        splices = tuple(_by_sentences(old, whole))
    is_small = sum(len(splice.text) + _CHARS_PER_SPLICE for splice in splices) <= len(new) * _SMALL_SHARE
    # Sentences are compared by their hashes, so the result is checked.
    return splices if is_small and apply_splices(old, splices) == new else None


def _by_sentences(old: str, splice: Splice) -> Iterator[Splice]:
    """Divide a splice around the sentences that it keeps, as when a list changes at its top and its bottom."""
    before, after = _SENTENCE.findall(old[splice.start : splice.end]), _SENTENCE.findall(splice.text)
    positions = list(accumulate(map(len, before), initial=splice.start))
    for step in Levenshtein.opcodes(before, after):
        if step.tag != "equal":
            text = "".join(after[step.dest_start : step.dest_end])
            yield _narrowed(old, Splice(positions[step.src_start], positions[step.src_end], text))


def _narrowed(old: str, splice: Splice) -> Splice:
    """The same change, without the characters at either end that it leaves as they are."""
    replaced, text = old[splice.start : splice.end], splice.text
    head = Prefix.similarity(replaced, text)
    tail = Postfix.similarity(replaced[head:], text[head:])
    return Splice(splice.start + head, splice.end - tail, text[head : len(text) - tail])
