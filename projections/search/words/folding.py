"""Folding away case, width, accents and traditional forms.

Each character is folded on its own, so a substring of a text always folds to a substring of the folded text.
OpenCC's phrase rules would break that: it keeps 乾 in 乾隆 and turns it into 干 elsewhere.
"""

import unicodedata
from bisect import bisect_right
from codecs import utf_32_le_decode, utf_32_le_encode
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from operator import add

import numpy as np
import opencc

from .language import SHORT_TEXT

FOLDING_VERSION = f"unicode-{unicodedata.unidata_version}/opencc-{opencc.__version__}"

_MOST_CACHED_FOLDS = 100_000
_CODE_POINT = np.dtype("<u4")

# Letters whose stroke Unicode does not treat as an accent.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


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


class _Folds(dict[int, str]):
    """What each code point folds to, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).casefold())
        bare = "".join(" " if part.isspace() else part for part in decomposed if not unicodedata.combining(part))
        composed = unicodedata.normalize("NFC", bare).translate(_STROKED)
        folded = "".join(
            _simplified(part) if unicodedata.name(part, "").startswith("CJK") else part for part in composed
        )
        if len(self) < _MOST_CACHED_FOLDS:
            self[code] = folded
        if code < len(_SIMPLE_FOLDS) - 1 and len(folded) == 1:
            _SIMPLE_FOLDS[code] = ord(folded)
        return folded


_FOLDS = _Folds()
_SIMPLE_FOLDS = np.zeros(0x10000, _CODE_POINT)
"""The part of `_FOLDS` that numpy can apply to a whole text: characters that fold to exactly one character.

All others are zero. So is the last entry, which stands for every code point beyond the table.
"""


def fold(text: str) -> str:
    """Return the form of a text in which search compares it."""
    if len(text) < SHORT_TEXT or text.isascii():  # Python has a fast path of its own for ASCII.
        return text.translate(_FOLDS)
    codes = _SIMPLE_FOLDS.take(np.frombuffer(utf_32_le_encode(text)[0], _CODE_POINT), mode="clip")
    folded = utf_32_le_decode(codes.data)[0]
    if "\0" not in folded:
        return folded
    # Each NUL is a gap that the table left, to be filled from the dictionary.
    first, *after_gaps = folded.split("\0")
    fillings = [_FOLDS[ord(text[position])] for position in (codes == 0).nonzero()[0].tolist()]
    return first + "".join(map(add, fillings, after_gaps))


def unfolder(text: str) -> Callable[[int], int]:
    """Return a function that maps a position in `fold(text)` to the character of `text` that it came from."""
    ends = list(accumulate(map(len, map(_FOLDS.__getitem__, map(ord, text)))))
    return lambda position: bisect_right(ends, position)
