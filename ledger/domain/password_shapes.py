"""Recognising passwords in text, which have no shape of their own: a random value where a password belongs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import unquote

# Digits before a slash are a port.
_IN_URL = re.compile(r"://[^\s:/]{0,100}:(?!\d{2,5}/)(?P<secret>[!-~]{8,200}?)@[\w\[$<{/?]")
_AFTER_NAME = re.compile(
    r"(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|(?:secret|api|access)[_ -]?key"
    r"|(?:access|auth|api|bot|refresh)[_ -]?token|(?-i:_TOKEN|PRIVATE_KEY)|密码|密碼|口令|密钥)"
    r"""["'`*\]\\]{0,3}[ \t]{0,20}(?::=|=>|[:=：是为]|(?<= )is )[ \t*]{0,20}\\?["'`“「]?"""
    r"""(?P<secret>(?:(?![;&,][a-z_]{3,30}=)[^\x00- "'`\\\x7f-\U0010ffff]){8,200})""",
    re.IGNORECASE | re.ASCII,
)
# Every name holds one of these, and looking for them first is far quicker.
_SIGNS_OF_NAME = ("pass", "pwd", "secret", "key", "token", "密", "口令")

_REFERENCES = (
    r"\$?[A-Z]+(?:_[A-Z0-9]+)+|\$[A-Z]+|\$?[({<%]+[\w.:|-]{1,30}[)}>%]+",  # A variable, or a placeholder in brackets.
    r"\$?[a-z][a-z_]{2,}[0-9]?[a-z]*(?:[.:(\[]|->)[A-Za-z_]{2}.*",  # Code.
    r"[~.]*/[a-z]{3,}/.*|[a-z]{2,}://.*",  # Where the password is kept.
    r".*(?i:example|sample|placeholder|dummy|redacted).*",
)
_REFERENCE = re.compile("|".join(_REFERENCES))
_FAMILIAR = re.compile(
    r"(?i:p[a@4]ss(?:w[o0]rd)?|s[e3]cr[e3]t|pbkdf2|(?:sha|aes|[ehr]s)-?(?:256|512))"
    r"|\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?|(?<=[a-z]{4})\d{1,4}\W?$"
)
"""What looks random and is not: usual spellings, the names of algorithms, a date, and a short number after a word."""
_HEX = re.compile("[0-9a-fA-F]{16,}")
_PIECE = re.compile(r"[^\s_.,:/()\[\]{}-]+")
"""What stands between the marks that divide the words of a name or of code."""
_AS_IN_WORDS = re.compile(
    "[aeiou][bcdglmnprstv]|[bcdfghlmnprstvw][aeiou]|[bdelmrt]y|y[ops]|[eio]a|[ao][iuw]|[iu][eo]|ke|ex|[jqxz][iu]"
    "|[cpstz]h|[bcdfgpt]r|[bcp]l|n[dgt]|r[dst]|s[cptw]|c[kt]|db"
)
"""The pairs of letters that are usual in English and in pinyin."""
_FEWEST_ODD, _SMALLEST_ODD_SHARE = 5, 0.45


def find_passwords(text: str) -> Iterator[tuple[int, str]]:
    """Each password in an address or after its name, with its position."""
    lowered = text.lower()
    named = _AFTER_NAME.finditer(text) if any(sign in lowered for sign in _SIGNS_OF_NAME) else ()
    for found in (*_IN_URL.finditer(text), *named):
        value = found["secret"].rstrip(".,;")
        if _is_random(unquote(value)):
            yield found.start("secret"), value


def _is_random(value: str) -> bool:
    """Defaults, placeholders and code are made of words. In a random value, many neighbours fit no word."""
    if _REFERENCE.fullmatch(value):
        return False
    pieces = _PIECE.findall(_FAMILIAR.sub(" ", value))
    odd = [_is_odd(*pair) for piece in pieces for pair in pairwise(piece.lower() if piece.isupper() else piece)]
    share = 0 if _HEX.fullmatch(value) else _SMALLEST_ODD_SHARE
    return sum(odd) >= max(_FEWEST_ODD, len(odd) * share)


def _is_odd(first: str, second: str) -> bool:
    is_counting = ord(second) - ord(first) in (0, 1)
    return not is_counting and not _AS_IN_WORDS.fullmatch(first.lower() + second)
