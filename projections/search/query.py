"""A query taken apart. It has no syntax: every character stands for itself."""

from dataclasses import dataclass
from itertools import pairwise
from os.path import commonprefix
from typing import Self

from .folding import fold
from .language import CHINESE_PARTICLES, CHINESE_QUESTION_WORDS, CJK_RUN, STOP_WORDS, stem, words_of


def bigrams(run: str) -> list[str]:
    """Return each pair of neighbouring characters."""
    return [first + second for first, second in pairwise(run)]


@dataclass(frozen=True)
class Query:
    parts: list[str]
    """What a memory must hold literally to match exactly."""
    words: list[str]
    """The words other than stop words, in order."""
    grams: list[str]
    """Chinese evidence that a memory is related: bigrams, and characters that stand alone."""
    hints: list[str]
    """Chinese characters and particle bigrams: they help to rank, but relate nothing by themselves."""
    needles: list[str]
    """What to look for in folded text, to show why it matched."""
    broad: bool = False
    """Whether one shared word or bigram relates a memory, however long the query is."""

    @classmethod
    def parse(cls, text: str) -> Self:
        folded = fold(text)
        parts = _distinct(folded.split())
        runs = CJK_RUN.findall(CHINESE_QUESTION_WORDS.sub(" ", folded)) or CJK_RUN.findall(folded)
        words = [word for word in words_of(folded) if word not in STOP_WORDS]
        every_gram = _distinct([gram for run in runs for gram in bigrams(run) or [run]])
        grams = [gram for gram in every_gram if CHINESE_PARTICLES.isdisjoint(gram)] or ([] if words else every_gram)
        evidence = set(grams)
        hints = [gram for gram in _distinct([*every_gram, *"".join(runs)]) if gram not in evidence]
        roots = [_root(word, stem(word)) for word in words]
        telling_parts = [part for part in parts if part not in STOP_WORDS] or parts
        return cls(parts, words, grams, hints, _distinct([*telling_parts, *roots, *grams]))


def _root(word: str, stemmed: str) -> str:
    """Return the start that a word shares with its other forms. A stem may end otherwise: "city" gives "citi"."""
    shared = commonprefix([word, stemmed])  # noqa: RUF071 - these are words, not paths
    return shared if len(shared) >= 3 else stemmed


def _distinct(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))
