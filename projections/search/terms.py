"""Terms as 32-bit numbers, laid out so that sorting them is all that building an index takes.

    a CJK character   its code in the high half, the character before it in the low half: so one term
                      is a bigram, and all terms with one high half are the character's occurrences
    a word            29 bits of its stem's CRC, below every CJK code
    neighbouring words  28 bits mixed from the two, in the private-use range

Two stems may share a number (about one query word in 5,000 among 100,000 different words). That can
make a memory seem related, but never exact.
"""

import struct
import sys
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from .language import CJK_RANGES, STOP_WORDS, stem, words_of

Integers = NDArray[np.int64]
Keys = NDArray[np.uint64]
"""A term in the high half, and the slot of a text that holds it in the low half."""
Span = tuple[int, int]
"""The terms from the first up to, but without, the second."""

_PAIRS, _PAIR_MIX, _TITLE_MIX = 0xE0000000, 0x9E3779B1, 0x15555555
_TRIGRAM_MIX = np.uint64(0x9E3779B97F4B << 16)
SIGNATURE_WORDS = 16
TERM_HALF, SLOT_HALF = (1, 0) if sys.byteorder == "little" else (0, 1)


@lru_cache(maxsize=50_000)
def word_term(word: str) -> int:
    """Zero for a word that carries no meaning."""
    return 0 if word in STOP_WORDS else zlib.crc32(stem(word).encode()) >> 3 or 1


def word_terms(title: str, body: str) -> bytes:
    """The part of indexing that needs Python for each word. It is done once, when a memory is saved."""
    in_title = [term for term in map(word_term, words_of(title)) if term]
    terms = [*map(title_term, in_title), *in_title, *filter(None, map(word_term, words_of(body)))]
    return struct.pack(f"<{len(terms)}I", *terms)


def title_term(word: int) -> int:
    """A word in the title is a term of its own too, so that the title is scored as a second field."""
    return word ^ _TITLE_MIX


def signature(encoded: bytes) -> bytes:
    """One bit for each run of three characters in UTF-16 text. A substring's bits are among its text's."""
    # Eight bytes are read at each character, and the shift in the multiplier drops the fourth character.
    runs = np.ndarray(max(len(encoded) // 2 - 2, 0), "<u8", encoded + b"\0" * 8, strides=2)
    bits = np.zeros(SIGNATURE_WORDS * 64, np.bool_)
    bits[(runs * _TRIGRAM_MIX >> np.uint64(54)).view(np.int64)] = True
    return np.packbits(bits).tobytes()


def pair_term(first: int, second: int) -> int:
    return _PAIRS | (first * _PAIR_MIX + second) & 0x0FFFFFFF


def gram_span(gram: str) -> Span:
    last = ord(gram[-1]) << 16
    return (last, last + 0x10000) if len(gram) == 1 else (last + ord(gram[0]), last + ord(gram[0]) + 1)


def occurrences(texts: Sequence[bytes], words: Sequence[bytes], first_slot: int) -> tuple[Keys, Integers]:
    """A key for each occurrence of a term, unsorted; and the length of each UTF-16 text in terms."""
    slots = np.arange(first_slot, first_slot + len(texts), dtype=np.uint32)
    units = np.frombuffer(b"\0\0".join([b"", *texts]), "<u2")
    cjk_at = _is_cjk().take(units[1:]).nonzero()[0]
    character_counts = _between(cjk_at.searchsorted(np.cumsum([len(text) // 2 + 1 for text in texts]) - 1))
    stems = np.frombuffer(b"".join(words), "<u4")
    word_counts = np.array([len(terms) // 4 for terms in words])
    word_slots = slots.repeat(word_counts)
    neighbours = word_slots[1:] == word_slots[:-1]
    pairs = ((stems[:-1] * np.uint32(_PAIR_MIX) + stems[1:]) & 0x0FFFFFFF | np.uint32(_PAIRS))[neighbours]
    characters = units[1:].take(cjk_at).astype(np.uint32) << 16 | units.take(cjk_at)

    keys = np.empty(len(characters) + len(stems) + len(pairs), np.uint64)
    halves = keys.view(np.uint32)
    np.concatenate([characters, stems, pairs], out=halves[TERM_HALF::2])
    np.concatenate([slots.repeat(character_counts), word_slots, word_slots[1:][neighbours]], out=halves[SLOT_HALF::2])
    return keys, character_counts + word_counts


def _between(ends: Integers) -> Integers:
    ends[1:] -= ends[:-1].copy()
    return ends


@cache
def _is_cjk() -> NDArray[np.bool_]:
    table = np.zeros(0x10000, np.bool_)
    for first, last in CJK_RANGES:
        table[first : last + 1] = True
    return table
