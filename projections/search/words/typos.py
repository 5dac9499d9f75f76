"""The words that someone may have meant by a mistyped one."""

import re
from string import ascii_lowercase

from .language import STOP_WORDS

_SHORTEST, _LONGEST = 5, 24
"""A shorter word is one slip away from too many others."""
_LONG_WORD = 7
_ALPHABETS = (ascii_lowercase, "абвгдежзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕ", "αβγδεζηθικλμνξοπρστυφχψω")
_HASH = re.compile("[a-f]+")


def corrections(word: str) -> list[str]:
    """Return the spellings that are one slip away from a folded word, or none if guessing would be unsafe.

    A slip is a letter left out, added or replaced, or two neighbours swapped. No stop word is returned.
    """
    if not _SHORTEST <= len(word) <= _LONGEST or word in STOP_WORDS or _HASH.fullmatch(word):
        return []
    alphabet = next(filter(set(word).issubset, _ALPHABETS), None)
    if alphabet is None:
        return []
    cuts = [(word[:position], word[position:]) for position in range(len(word) + 1)]
    # A short word with another first letter is more often another word, as "water" is to "cater".
    replaceable = cuts[int(len(word) < _LONG_WORD) : -1]
    spellings = [
        *(start + letter + rest for start, rest in cuts for letter in alphabet),
        *(start + rest[1] + rest[0] + rest[2:] for start, rest in cuts[:-2]),
        *(start + rest[1:] for start, rest in cuts[:-1]),
        *(start + letter + rest[1:] for start, rest in replaceable for letter in alphabet),
    ]
    return [spelling for spelling in dict.fromkeys(spellings) if spelling != word and spelling not in STOP_WORDS]
