"""A query taken apart. It has no syntax: every character stands for itself."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from os.path import commonprefix
from typing import Self

from .folding import fold
from .identifiers import camel_case_parts
from .language import CHINESE_PARTICLES, CHINESE_QUESTION_WORDS, CJK_RUN, STOP_WORDS, stem, words_of
from .unspaced import UNSPACED_RUN, without_framing

_NGRAMS_IN_A_WORD = 3
_MOST_NGRAMS_NEEDED = 6


def bigrams(run: str) -> list[str]:
    """Return each pair of neighbouring characters."""
    return [first + second for first, second in pairwise(run)]


@dataclass(frozen=True)
class Query:
    parts: list[str]
    """What a memory must hold literally to match exactly."""
    words: list[str]
    """The words other than stop words, in order; then the neighbouring parts of those in camel case.

    Such a pair is written "git hub". It is looked up as one word, so that GitHub does not relate all about git.
    """
    grams: list[str]
    """Chinese evidence that a memory is related: bigrams, and characters that stand alone."""
    hints: list[str]
    """Chinese characters and particle bigrams: they help to rank, but relate nothing by themselves."""
    needles: list[str]
    """What to look for in folded text, to show why it matched."""
    enough: int
    """How many of the different words and grams a related memory shares."""

    @classmethod
    def parse(cls, text: str) -> Self:
        folded = fold(text)
        parts = _distinct(folded.split())
        runs = CJK_RUN.findall(CHINESE_QUESTION_WORDS.sub(" ", folded)) or CJK_RUN.findall(folded)
        words = [word for word in words_of(without_framing(folded)) if word not in STOP_WORDS]
        every_gram = _distinct([gram for run in runs for gram in bigrams(run) or [run]])
        grams = [gram for gram in every_gram if CHINESE_PARTICLES.isdisjoint(gram)] or ([] if words else every_gram)
        evidence = set(grams)
        hints = [gram for gram in _distinct([*every_gram, *"".join(runs)]) if gram not in evidence]
        roots = [_root(word, stem(word)) for word in words]
        telling_parts = [part for part in parts if part not in STOP_WORDS] or parts
        pairs = _part_pairs(text)
        spelled_apart = [pair.replace(" ", separator) for pair in pairs for separator in "_-. "]
        needles = _distinct([*telling_parts, *roots, *grams, *spelled_apart])
        return cls(parts, words + pairs, grams, hints, needles, _enough(words, grams))


def _part_pairs(text: str) -> list[str]:
    """Return the neighbouring parts of each word in camel case, passing over stop words as the index does."""
    telling = ([part for part in parts if part not in STOP_WORDS] for parts in camel_case_parts(text))
    return _distinct([" ".join(pair) for parts in telling for pair in pairwise(parts)])


def _enough(words: list[str], grams: list[str]) -> int:
    """One of many words is a coincidence. So are a few of many n-grams, since each is only a piece of a word."""
    ngrams = {word for word in words if UNSPACED_RUN.match(word)}
    evidence = len({stem(word) for word in words}) + len(grams)
    if len(ngrams) < _NGRAMS_IN_A_WORD:
        return 1 if evidence <= 4 else 2
    return min(max(ceil(len(ngrams) / _NGRAMS_IN_A_WORD), 2), _MOST_NGRAMS_NEEDED)


def _root(word: str, stemmed: str) -> str:
    """Return the start that a word shares with its other forms. A stem may end otherwise: "city" gives "citi"."""
    shared = commonprefix([word, stemmed])  # noqa: RUF071 - these are words, not paths
    return shared if len(shared) >= 3 else stemmed


def _distinct(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))
