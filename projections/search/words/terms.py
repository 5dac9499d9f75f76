"""Terms as 32-bit numbers, so that building an index is one numpy sort and needs no dictionary of words.

Each kind of term has its own range:

    0x00000001-0x1FFFFFFF  a word: 29 bits of its stem's CRC
    0x30050000-0xD7A3FFFF  a CJK character in the high half, and the character before it in the low half. So one
                           term is a bigram, and the terms that share a high half are all uses of the character
    0xE0000000-0xEFFFFFFF  two neighbouring words: 28 bits hashed from their terms

Two stems may share a number (about one query word in 5,000 among 100,000 different words). That can make a memory
seem related, but never exact. The terms of words are stored in the search view: a change needs a new version of it.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .identifiers import other_spellings
from .language import CJK_RANGES, STOP_WORDS, stem, stem_all, words_of

Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]
"""One flag for each memory of a catalogue, or of a block."""
Terms = NDArray[np.uint32]
Span = tuple[int, int]
"""The terms from the first up to, but without, the second."""
_Terms = TypeVar("_Terms", int, NDArray[np.uint32])

_TERM_BITS, _WORD_BITS, _CHARACTER_BITS = 32, 29, 16
_TERM_BYTES = _TERM_BITS // 8
END_OF_WORD_TERMS = 1 << _WORD_BITS
_FIRST_PAIR, _PAIR_MASK = 0xE0000000, 0x0FFFFFFF
_PAIR_MULTIPLIER = 0x9E3779B1
"""A prime near the golden ratio of 2**32. Only the first word is multiplied, so that the order of the two counts."""
_TITLE_FLIP = 0x15555555
"""Flipping these bits turns a word's term into another one in the range of words."""
_MOST_CACHED_WORDS, _LONGEST_CACHED_WORD = 50_000, 64


class _StoredTerms(dict[str, bytes]):
    """The bytes that the search view stores for each word: its term, or none for a stop word.

    This is looked up for every word that is saved, and a dictionary is twice as fast as `lru_cache`.
    """

    def __missing__(self, word: str) -> bytes:
        stored = b"" if word in STOP_WORDS else _stem_term(stem(word)).to_bytes(_TERM_BYTES, "little")
        if len(self) >= _MOST_CACHED_WORDS:
            self.clear()
        if len(word) <= _LONGEST_CACHED_WORD:
            self[word] = stored
        return stored


_stored_term = _StoredTerms().__getitem__


def _stem_term(stemmed: str) -> int:
    return zlib.crc32(stemmed.encode()) >> (_TERM_BITS - _WORD_BITS) or 1


def word_term(word: str) -> int:
    """Return the term of a folded word; zero for a stop word. Two words with a space between give their pair's."""
    if " " in word:
        return pair_term(*map(word_term, word.split(" ")))
    return int.from_bytes(_stored_term(word), "little")


def word_terms_of(words: list[str]) -> list[int]:
    """Return `word_term` of each single word. These are not cached, since most are guesses that never come again."""
    return [
        0 if word in STOP_WORDS else _stem_term(stemmed) for word, stemmed in zip(words, stem_all(words), strict=True)
    ]


def title_term(word: int) -> int:
    """Return the extra term that a word has in a title, so that the title is scored as a second field."""
    return word ^ _TITLE_FLIP


def pair_term(first: _Terms, second: _Terms) -> _Terms:
    """Return the term of two neighbouring words, or the terms of two arrays of them."""
    mixed: Any = first * _PAIR_MULTIPLIER + second  # In an array it wraps at 32 bits, which the mask hides.
    term: _Terms = (mixed & _PAIR_MASK) | _FIRST_PAIR
    return term


def word_terms(title: str, body: str, folded_title: str, folded_body: str) -> bytes:
    """Return the terms of a memory's words, as stored: title terms, then the title's words, then the body's.

    Stemming needs Python for each word, so it is done when a memory is saved and not when an index is built.
    """
    title_words = words_of(folded_title) + other_spellings(title)
    stored = [title_term(term).to_bytes(_TERM_BYTES, "little") for term in map(word_term, title_words) if term]
    stored += map(_stored_term, title_words + words_of(folded_body) + other_spellings(body))
    return b"".join(stored)


def term_span(term: int) -> Span:
    return term, term + 1


def is_one_term(span: Span) -> bool:
    return span[1] == span[0] + 1


def gram_span(gram: str) -> Span:
    """Return the one term of a CJK bigram, or for a single character, the terms of all bigrams that end in it."""
    last = ord(gram[-1])
    return character_span(last) if len(gram) == 1 else term_span(last << _CHARACTER_BITS | ord(gram[0]))


def character_span(code_point: int) -> Span:
    return code_point << _CHARACTER_BITS, (code_point + 1) << _CHARACTER_BITS


def characters_of(terms: Terms) -> list[int]:
    """Return the code points of the CJK characters that some terms stand for."""
    is_used = np.zeros_like(_is_cjk())
    is_used[terms >> _CHARACTER_BITS] = True
    code_points: list[int] = (is_used & _is_cjk()).nonzero()[0].tolist()
    return code_points


def occurrences(texts: Sequence[bytes], words: Sequence[bytes]) -> tuple[Terms, NDArray[np.uint16], Integers]:
    """Return each use of a term in rows of the search view, with its row's number; and each row's length in terms."""
    rows = np.arange(len(texts), dtype=np.uint16)
    characters, character_counts = _character_terms(texts)
    stems = np.frombuffer(b"".join(words), "<u4")
    word_counts = np.array([len(stored) // _TERM_BYTES for stored in words])
    word_rows = rows.repeat(word_counts)
    in_one_text = word_rows[1:] == word_rows[:-1]
    pairs = pair_term(stems[:-1], stems[1:])[in_one_text]
    return (
        np.concatenate([characters, stems, pairs]),
        np.concatenate([rows.repeat(character_counts), word_rows, word_rows[1:][in_one_text]]),
        character_counts + word_counts,
    )


def bigram_terms(texts: Sequence[bytes]) -> tuple[Terms, Integers]:
    """Return the term of each two neighbouring CJK characters in UTF-16 texts, and how many each text has."""
    terms, counts = _character_terms(texts)
    is_bigram = _is_cjk().take(terms.astype(np.uint16))
    return terms[is_bigram], np.diff(is_bigram.nonzero()[0].searchsorted(counts.cumsum()), prepend=0)


def _character_terms(texts: Sequence[bytes]) -> tuple[NDArray[np.uint32], Integers]:
    """Return the term of each CJK character in UTF-16 texts, and how many each text has."""
    # A NUL goes before each text, so that no bigram spans two.
    units = np.frombuffer(b"\0\0".join([b"", *texts]), "<u2")
    characters, predecessors = units[1:], units[:-1]
    positions = _is_cjk().take(characters).nonzero()[0]
    terms = characters.take(positions).astype(np.uint32) << _CHARACTER_BITS | predecessors.take(positions)
    text_starts = np.cumsum([0, *(len(text) // 2 + 1 for text in texts)])
    before_each = positions.searchsorted(text_starts)
    return terms, before_each[1:] - before_each[:-1]


@cache
def _is_cjk() -> NDArray[np.bool_]:
    """Return a table that tells for each UTF-16 unit whether it is a CJK character."""
    table = np.zeros(0x10000, np.bool_)
    for first, last in CJK_RANGES:
        table[first : last + 1] = True
    return table
