"""Whether memories are on the same topic, judged by their words alone.

A term here is an English stem or a Chinese bigram. A memory's *name* is its title, key and keywords.
"""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum, log, sqrt
from typing import Self

import numpy as np

from ....ledger.domain.memory_state import MemoryState
from .folding import fold
from .language import CHINESE_PARTICLES, CJK_RUN, STOP_WORDS, stem, words_of
from .query import bigrams
from .scoring import Scores

_OPENING_CHARS, _CLOSING_CHARS = 1_500, 500
_MOST_NAME_TERMS, _MOST_BODY_TERMS = 24, 32
_BIGRAM_WEIGHT = 0.5
"""A Chinese word yields about two bigrams, one of which reaches into the next word."""
_UNSEEN_MEMORIES = 10
"""Added to the population, since a term that two of two memories hold is not yet known to be common."""
_RARE = 50
"""A term has its full weight if at most one memory in this many holds it."""
_MENTION = 0.6
"""What a term of one name counts for, if the other memory has it only in its body."""
_NAME_SHARE, _LEAST_NAME, _SAME_TOPIC = 0.6, 0.25, 0.38
_WORTH_READING = 0.25
"""Below `_SAME_TOPIC`, since the old memory's name can add to what the new one's terms show."""
_SAME_UNTITLED_TEXT, _SAME_TEXT, _FEWEST_SHARED_TERMS = 0.7, 0.9, 3

_GENERIC_WORDS = """
title untitled note memo memory entry item key misc info summary detail general project fact decision preference todo
progress status update current latest new old now today final revised corrected correction copy use
bug issue meeting minutes rule policy choice change done finished fixed
"""
_GENERIC_STEMS = frozenset(map(stem, _GENERIC_WORDS.split()))
_CHINESE_FILLERS = re.compile(
    "无?标题|未命名|笔记|备注|备忘录?|记录|记忆|说明|总结|项目|决定|偏好|待办|事项|进度|进展|状态|更新|更正|当前|目前|最新"
    "|会议|纪要|规则|规范|约定|方案|问题|调整|变更|完成"
    f"|现在|今天|使用|已经|[{''.join(sorted(CHINESE_PARTICLES))}们]"
)
_DATE = re.compile(r"\b20\d\d(?:[-/.]?\d\d?){0,2}\b|\d+ ?[年月日号]")
_NUMBERED = re.compile(r"[A-Za-z_-]+\d[\d_-]*")


@dataclass(frozen=True)
class Frequencies:
    holders: Mapping[str, int]
    """How many of the other memories hold each term. A term that is left out counts as rare."""
    population: int

    def weight(self, terms: Iterable[str]) -> float:
        population = self.population + _UNSEEN_MEMORIES
        rare = log(min(population, _RARE))
        return fsum(min(log(population / (self.holders.get(term) or 1)) / rare, 1) * _size(term) for term in terms)


@dataclass(frozen=True)
class Wording:
    name: frozenset[str]
    body: frozenset[str]
    titled: bool
    """Whether its title or keywords say more than "Note" does."""
    series: frozenset[str]
    """What only a numbered key, such as memo-7, adds to the name."""
    named: list[tuple[str, str]]
    written: list[tuple[str, str]]
    """The terms of the name and of the body in order, each with its spelling."""

    @classmethod
    def of(cls, memory: MemoryState) -> Self:
        # A word with digits in a key is usually a serial number or a hash.
        key_words = " ".join(word for word in words_of(memory.memory_key) if word.isalpha() and len(word) > 1)
        titled = dict(_terms(f"{_DATE.sub(' ', memory.title)} {memory.keywords}"))
        name = dict(_terms(key_words)) | titled
        series = frozenset(name.keys() - titled.keys() if _NUMBERED.fullmatch(memory.memory_key) else ())
        written = _terms(f"{memory.body[:_OPENING_CHARS]} {memory.body[_OPENING_CHARS:][-_CLOSING_CHARS:]}")
        return cls(
            frozenset(name), frozenset(term for term, _ in written), bool(titled), series, list(name.items()), written
        )

    @cached_property
    def sample(self) -> dict[str, str]:
        """The terms to look for, each with a spelling to search by. They are few however long the text is."""
        counts, spellings = Counter(term for term, _ in self.written), dict(self.written)
        # A hash breaks ties, so that the sample comes from all of the text and not from a template at its start.
        commonest = sorted(counts, key=lambda term: (-counts[term], zlib.crc32(term.encode())))
        return dict(self.named[:_MOST_NAME_TERMS]) | {term: spellings[term] for term in commonest[:_MOST_BODY_TERMS]}


def same_topic(new: Wording, candidates: Iterable[MemoryState], frequencies: Frequencies) -> list[MemoryState]:
    """Return the candidates that look like the same topic as a new memory, best first."""
    scored = [(_likeness(new, Wording.of(candidate), frequencies), candidate) for candidate in candidates]
    return [candidate for score, candidate in sorted(scored, key=lambda pair: -pair[0]) if score >= _SAME_TOPIC]


def likeness_bound(name_share: Scores, text_share: Scores) -> Scores:
    """Return about the most likeness that memories with these shares of a new one's terms can have; 0 if too little."""
    scores = _NAME_SHARE * name_share + (1 - _NAME_SHARE) * text_share
    is_enough = ((name_share > 0) & (scores >= _WORTH_READING)) | (text_share >= _SAME_UNTITLED_TEXT)
    bounds: Scores = np.where(is_enough, np.maximum(scores, text_share), 0)
    return bounds


def _likeness(new: Wording, old: Wording, frequencies: Frequencies) -> float:
    """Return a score from 0 to 1. Under unlike names only a copy counts, as a like text may be a shared template."""
    if series := new.series & old.series:
        new, old = replace(new, name=new.name - series), replace(old, name=old.name - series)
    name = sqrt(_name_found(new, old, frequencies) * _name_found(old, new, frequencies))
    text = _text_found(new, old, frequencies)
    score = _NAME_SHARE * name + (1 - _NAME_SHARE) * text if name >= _LEAST_NAME else 0
    enough_alone = _SAME_TEXT if new.titled and old.titled else _SAME_UNTITLED_TEXT
    if text >= enough_alone and len(new.body & old.body) >= _FEWEST_SHARED_TERMS:
        return max(score, text)
    return score


def _name_found(named: Wording, other: Wording, frequencies: Frequencies) -> float:
    """Return how much of one memory's name the other has."""
    mentioned = (named.name - other.name) & other.body
    found = frequencies.weight(named.name & other.name) + _MENTION * frequencies.weight(mentioned)
    # What a memory both names and writes about is its subject, so it counts twice if the other lacks it.
    missed_subject = (named.name & named.body) - other.name - other.body
    return found / (frequencies.weight(named.name) + frequencies.weight(missed_subject)) if found else 0


def _text_found(new: Wording, old: Wording, frequencies: Frequencies) -> float:
    """Return how much of the new body the old memory has, less if the old one is longer and so has words by chance."""
    sample = new.body.intersection(new.sample)
    found = frequencies.weight(sample & (old.body | old.name))
    if not found:
        return 0
    return found / frequencies.weight(sample) * sqrt(len(new.body) / max(len(new.body), len(old.body)))


def _terms(text: str) -> list[tuple[str, str]]:
    """Return each use of a term that could tell a topic, with its spelling."""
    folded = fold(text)
    words = [(stem(word), word) for word in words_of(folded) if word not in STOP_WORDS]
    grams = [(gram, gram) for run in CJK_RUN.findall(_CHINESE_FILLERS.sub(" ", folded)) for gram in bigrams(run)]
    return [(term, word) for term, word in words if term not in _GENERIC_STEMS] + grams


def _size(term: str) -> float:
    return _BIGRAM_WEIGHT if CJK_RUN.match(term) else 1
