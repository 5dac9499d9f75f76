"""Folding away case, width, accents and traditional forms.

Each character is folded on its own, so a substring of a text always folds to a substring of the folded text.
OpenCC's phrase rules would break that: it keeps 乾 in 乾隆 and turns it into 干 elsewhere.
A character that is written in pieces, such as a decomposed Hangul syllable, is put together first.
"""

import re
import unicodedata
from bisect import bisect_right
from codecs import utf_32_le_decode, utf_32_le_encode
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from operator import add

import numpy as np
import opencc

from .language import CJK_RUN, MARK, SHORT_TEXT

FOLDING_VERSION = f"2/unicode-{unicodedata.unidata_version}/opencc-{opencc.__version__}"

_MOST_CACHED_FOLDS = 100_000
_CODE_POINT = np.dtype("<u4")

# Letters whose stroke Unicode does not treat as an accent.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
# In Cyrillic a mark makes another letter, as in й and ї. Writers often leave out only those of ѐ, ё and ѝ.
_CYRILLIC_LETTER = re.compile("(?![ѐёѝ])[\u0400-\u04ff]")
# What may join the character before it: accents, Hangul vowels and finals, and the voicing marks of kana.
_JOINER = re.compile("[\u0300-\u036f\u1160-\u11ff\u3099\u309a\uff9e\uff9f]")
_IN_PIECES = re.compile(f".{_JOINER.pattern}{{1,8}}", re.DOTALL)  # Bounded, as normalising many marks is quadratic.


@cache
def _converters() -> tuple[opencc.OpenCC, ...]:
    return tuple(opencc.OpenCC(variant) for variant in ("t2s", "tw2s", "hk2s"))


def _simplified(character: str) -> str:
    """Return the simplified form of a Chinese character."""
    for _ in range(2):  # A few characters simplify in two steps.
        before = character
        for converter in _converters():
            character = converter.convert(character)
        if character == before:
            break
    return character


def _bare(character: str) -> str:
    """Return a composed character without the marks that leave a word the same."""
    if character.isspace():
        return " "
    if character.isalpha() and (CJK_RUN.match(character) or _CYRILLIC_LETTER.match(character)):
        return character
    parts = unicodedata.normalize("NFD", character)
    return "".join(part for part in parts if not unicodedata.combining(part) or MARK.match(part))


class _Folds(dict[int, str]):
    """What each code point folds to, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).casefold())
        bare = "".join(map(_bare, unicodedata.normalize("NFC", decomposed))).translate(_STROKED)
        folded = "".join(_simplified(part) if unicodedata.name(part, "").startswith("CJK") else part for part in bare)
        if len(self) < _MOST_CACHED_FOLDS:
            self[code] = folded
        if code < len(_SIMPLE_FOLDS) - 1 and len(folded) == 1 and not _JOINER.match(chr(code)):
            _SIMPLE_FOLDS[code] = ord(folded)
        return folded


_FOLDS = _Folds()
_SIMPLE_FOLDS = np.zeros(0x10000, _CODE_POINT)
"""The part of `_FOLDS` that numpy can apply to a whole text: characters that fold to exactly one, on their own.

All others are zero. So is the last entry, which stands for every code point beyond the table.
"""


def fold(text: str) -> str:
    """Return the form of a text in which search compares it."""
    if text.isascii():  # Python has a fast path of its own for ASCII.
        return text.translate(_FOLDS)
    if len(text) < SHORT_TEXT:
        return _fold_pieces(text) if _JOINER.search(text) else text.translate(_FOLDS)
    codes = _SIMPLE_FOLDS.take(np.frombuffer(utf_32_le_encode(text)[0], _CODE_POINT), mode="clip")
    folded = utf_32_le_decode(codes.data)[0]
    if "\0" not in folded:
        return folded
    # Each NUL is a gap that the table left, to be filled from the dictionary.
    gaps = [text[position] for position in (codes == 0).nonzero()[0].tolist()]
    if _JOINER.search("".join(gaps)):
        return _fold_pieces(text)
    first, *after_gaps = folded.split("\0")
    return first + "".join(map(add, map(_FOLDS.__getitem__, map(ord, gaps)), after_gaps))


def _fold_pieces(text: str) -> str:
    """Fold a text in which some characters may be written in pieces."""
    return _IN_PIECES.sub(lambda pieces: unicodedata.normalize("NFKC", pieces[0]), text).translate(_FOLDS)


def unfolder(text: str) -> Callable[[int], int]:
    """Return a function that maps a position in `fold(text)` to the character of `text` that it came from.

    For a character in pieces, that is the first piece.
    """
    lengths = list(map(len, map(_FOLDS.__getitem__, map(ord, text))))
    if _JOINER.search(text):
        for pieces in _IN_PIECES.finditer(text):
            lengths[pieces.start() : pieces.end()] = [len(_fold_pieces(pieces[0]))] + [0] * (len(pieces[0]) - 1)
    ends = list(accumulate(lengths))
    return lambda position: bisect_right(ends, position)


def unfold(text: str, folded: str, position: int) -> int:
    """Return `unfolder(text)(position)`. Without pieces no character folds to less, so equal lengths mean no shift."""
    return position if len(folded) == len(text) and not _JOINER.search(text) else unfolder(text)(position)
