"""Terms as integers, and turning many texts into terms at once."""

from array import array
from bisect import bisect_right
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .language import CJK_RANGES, STOP_WORDS, stem

Integers = NDArray[np.int64]

# A term is 50 bits: two that give its kind, and two halves of 24. A CJK term is its code points.
_HALF = 24
_WORD, _STEM, _PAIR = (kind << 2 * _HALF for kind in (1, 2, 3))
_IS_WORD, _IS_CJK = 1, 2
_BYTES_PER_WORD = 260


def gram_term(gram: str) -> int:
    return ord(gram) if len(gram) == 1 else ord(gram[0]) << _HALF | ord(gram[1])


class Vocabulary(dict[str, int]):
    """The words that a shelf has seen, numbered. Looking one up adds it."""

    def __init__(self) -> None:
        self._stems: dict[str, int] = {}
        self._stem_of = array("q")
        self._is_content = array("b")
        self._spelling = bytearray()
        self._starts = array("q")

    def __missing__(self, word: str) -> int:
        number = self[word] = len(self)
        self._stem_of.append(self._stems.setdefault(stem(word), len(self._stems)))
        self._is_content.append(word not in STOP_WORDS)
        self._starts.append(len(self._spelling))
        self._spelling += word.encode() + b" "
        return number

    @property
    def size(self) -> int:
        return len(self) * _BYTES_PER_WORD + 3 * len(self._spelling)

    def stem_term(self, stemmed: str) -> int:
        """An unknown stem gets a term that no text has."""
        return _STEM | self._stems.get(stemmed, (1 << _HALF) - 1)

    def pair_term(self, first: str, second: str) -> int:
        return _PAIR | (self.stem_term(first) ^ _STEM) << _HALF | (self.stem_term(second) ^ _STEM)

    def terms_containing(self, piece: str, at_most: int) -> list[int] | None:
        """The words that hold `piece`, or None if there are too many to be of use."""
        needle, terms = piece.encode(), list[int]()
        position = self._spelling.find(needle)
        while position >= 0:
            if len(terms) == at_most:
                return None
            terms.append(_WORD | bisect_right(self._starts, position) - 1)
            position = self._spelling.find(needle, self._spelling.index(b" ", position))
        return terms

    def occurrences(self, texts: list[str], shift: int) -> tuple[Integers, Integers]:
        """Each term that occurs, shifted left, with the index of its text in the freed bits; and text lengths."""
        codes = np.frombuffer(" ".join(["", *texts, ""]).encode("utf-32-le"), np.uint32)
        ends = np.cumsum([len(text) + 1 for text in texts])
        owner_numbers = np.arange(len(texts))
        classes = _character_classes().take(codes, mode="clip")

        def owners(positions: Integers) -> tuple[Integers, Integers]:
            counts = positions.searchsorted(ends)
            counts[1:] -= counts[:-1].copy()
            return owner_numbers.repeat(counts), counts

        cjk_at = np.flatnonzero(classes == _IS_CJK)
        characters = codes[cjk_at].astype(np.int64) << shift
        character_owners, character_counts = owners(cjk_at)
        singles = characters | character_owners
        doubles = (characters[:-1] << _HALF | singles[1:])[cjk_at[1:] - cjk_at[:-1] == 1]

        in_word = classes == _IS_WORD
        word_owners, word_counts = owners(np.flatnonzero(in_word[1:] > in_word[:-1]))
        spaced = np.where(in_word, codes, np.uint32(32))[1:][in_word[1:] | in_word[:-1]]
        spelled = spaced.tobytes().decode("utf-32-le").split()
        words = np.fromiter(map(self.__getitem__, spelled), np.int64, len(spelled))
        stems = np.frombuffer(self._stem_of, np.int64)[words]
        is_content = np.frombuffer(self._is_content, np.bool_)[words]
        content, content_owners = stems[is_content], word_owners[is_content]
        pairs = (_PAIR | content[:-1] << _HALF | content[1:]) << shift | content_owners[1:]

        keys = [
            singles,
            doubles,
            (_WORD | words) << shift | word_owners,
            (_STEM | stems) << shift | word_owners,
            pairs[content_owners[1:] == content_owners[:-1]],
        ]
        return np.concatenate(keys), character_counts + word_counts


@cache
def _character_classes() -> NDArray[np.uint8]:
    """By code point, agreeing with the patterns that take a query apart."""
    classes = np.zeros(0x40001, np.uint8)
    classes[:0x20000] = [chr(code).isalnum() for code in range(0x20000)]
    for first, last in CJK_RANGES:
        classes[first : last + 1] = _IS_CJK
    return classes
