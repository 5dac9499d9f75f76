"""Names from code, which are the same whether written `getUserProfile` or `get_user_profile`.

These functions take text that is not folded, since folding loses the capitals, and return folded words.
"""

import re
from string import ascii_uppercase

from .folding import fold
from .language import runs_of

_LONGEST_NAME = 64
"""Anything longer is a key or encoded data."""
# A capital that starts a part: in getUser, base64Encode and HTTPServer, but not in 3D or URLs.
_HUMP = re.compile(r"[A-Z](?:(?<=[a-z].)|(?<=[0-9].)(?=[a-z])|(?<=[A-Z].)(?=[a-z]{2}))")
# Most texts have no hump. With every capital turned into an A, the pattern finds that out several times as fast.
_CAPITALS_AS_A = bytes.maketrans(ascii_uppercase.encode(), b"A" * len(ascii_uppercase))
_HUMP_AS_A = re.compile(_HUMP.pattern.replace("[A-Z]", "A").encode())
_BEFORE_HUMP = re.compile(f"(?={_HUMP.pattern})")
_NUMBER = re.compile(r"([0-9]+)")
_SNAKE_CASE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]++(?:_[A-Za-z0-9]++)+")


def camel_case_parts(text: str) -> list[list[str]]:
    """Return the parts of each word in camel case. One with digits is read twice: parse json2, and parse json 2."""
    if not _HUMP_AS_A.search(text.encode().translate(_CAPITALS_AS_A)):
        return []
    readings = []
    for name in filter(_HUMP.search, [run for run in runs_of(text) if not run.islower()]):
        if len(name) <= _LONGEST_NAME:
            spaced = fold(" ".join(_BEFORE_HUMP.split(name)))
            readings.append(spaced.split())
            if _NUMBER.search(spaced):
                readings.append(" ".join(_NUMBER.split(spaced)).split())
    return readings


def other_spellings(text: str) -> list[str]:
    """Return the words that a text has besides those it shows: camel case taken apart, and snake case joined."""
    words = [part for parts in camel_case_parts(text) for part in parts]
    if "_" in text:
        underscored = " ".join([chunk for chunk in text.split() if "_" in chunk])
        words += [name.replace("_", "").lower() for name in _SNAKE_CASE.findall(underscored)]
    return words
