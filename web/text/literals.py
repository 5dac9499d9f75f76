"""Keeping Markdown away from characters that are more likely meant as themselves, as in paths, globs and sums.

Each is swapped for a stand-in while the text is parsed. Unlike a backslash, that works inside code too.
"""

import re
from html import escape

_GUARDED = "\\_&<[*~|>+"
_STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(_GUARDED)))  # Unicode reserves these for such use.
_HIDE = str.maketrans(_GUARDED, _STAND_INS)

_LITERAL = re.compile(
    r"""
      \\\| | [\\_&<\[]                      # No escapes, _emphasis_, entities, HTML, images or link definitions.
    | (?<!~) ~ (?!~)                        # 3~5, ~/notes
    | (?<=[/\\]) \*++                       # src/**
    | (?<!\*) \*++ (?=[/\\] | \.[A-Za-z])   # **/test, *.py
    | (?<=[\w)\]]) \* (?=[\w(\[])           # 2*3, 长*宽
    | (?<=[A-Za-z0-9)]) \*\* (?=[A-Za-z0-9(])  # x**2
    | (?<!\*) \* (?=\ \*\s)                 # * * * * * in a crontab
    | ^[ \t]*+ (?: >(?=[=\d]) | \+ )         # >=3.11, >5 retries; and + allow, which is not - deny
    """,
    re.VERBOSE | re.MULTILINE,
)
_CODE = re.compile(r"(?<!`)(`{1,2})(?!`)[^\n]{1,500}?(?<!`)\1(?!`)")


def hide_literals(text: str) -> str:
    text = _CODE.sub(lambda code: code[0].replace("|", "|".translate(_HIDE)), text)  # There it ends no table cell.
    return _LITERAL.sub(lambda literal: literal[0].translate(_HIDE), text)


def restore_literals(html: str) -> str:
    for stand_in, character in zip(_STAND_INS, _GUARDED, strict=True):
        html = html.replace(stand_in, escape(character))
    return html
