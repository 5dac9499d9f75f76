"""Making invisible characters visible. An agent reads them, so they could hide an instruction from the member."""

import re
from html import escape
from itertools import groupby

# Controls, Unicode's default-ignorable code points, and the few others that browsers draw as nothing.
_INVISIBLE = (
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u2028-\u202e\u2060-\u206f\u3164\ufdd0-\ufdef\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc"
    r"\U00013430-\U0001343f\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_TAG_OFFSET = 0xE0000
"""A Unicode tag is an invisible copy of the ASCII character this far below it."""

_PICTURE = (
    r"[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55"
    r"\u3030\u303d\u3297\u3299\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?[\ufe0e\ufe0f]?"
)
# Only England, Scotland and Wales have flags made of tags. Any other tags after a flag are hidden text.
_REGIONS = "|".join("".join(chr(_TAG_OFFSET + ord(letter)) for letter in code) for code in ("gbeng", "gbsct", "gbwls"))
EMOJI = rf"\U0001f3f4(?:{_REGIONS})\U000e007f|[#*0-9]\ufe0f\u20e3|{_PICTURE}(?:\u200d{_PICTURE})*"
"""A pattern for one emoji, with the joiners, selectors and tags that are part of it."""

# Persian and the scripts of India spell ordinary words with a joiner or a non-joiner.
_JOINED_LETTER = r"[\u0620-\u06d3\u0900-\u0dff]"
_SPELLING = rf"{_JOINED_LETTER}[\u200c\u200d](?={_JOINED_LETTER})"

_ANY_INVISIBLE = re.compile(_INVISIBLE)
_RUN = re.compile(rf"{EMOJI}|{_SPELLING}|(?P<hidden>{_INVISIBLE}+)")
# In a page, every < and > of a text or an attribute is escaped, so these can only be markup.
_PART_OF_PAGE = re.compile(
    r"<textarea\b[^>]*>[^<]*|(?P<text_only><(?:title|option)\b[^>]*>[^<]*)|<[^>]*>|(?P<text>[^<]+)"
)


def count_invisible(text: str) -> int:
    return sum(map(len, _RUN.findall(text)))


def reveal_in_page(page: str) -> str:
    """Replace the invisible characters in a page's text with their names.

    Attributes and text areas stay as they are, because they hold what forms send back and what Copy copies.
    """
    if not _ANY_INVISIBLE.search(page):
        return page
    return _PART_OF_PAGE.sub(_reveal_in_part, page)


def _reveal_in_part(part: re.Match[str]) -> str:
    if part["text"]:
        return _reveal(part["text"], '<span class="invisible">{}</span>')
    if part["text_only"]:
        tag, bracket, text = part["text_only"].partition(">")
        return tag + bracket + _reveal(text, "[{}]")
    return part[0]


def _reveal(text: str, frame: str) -> str:
    return _RUN.sub(lambda run: frame.format(_names(run["hidden"])) if run["hidden"] else run[0], text)


def _names(run: str) -> str:
    """Each character's code point, with a count if it repeats. Tags are spelled out, as a model would read them."""
    names = []
    for are_tags, characters in groupby(run, key=lambda character: 0x20 <= ord(character) - _TAG_OFFSET < 0x7F):
        if are_tags:
            spelled = "".join(chr(ord(tag) - _TAG_OFFSET) for tag in characters)
            names.append(f"TAG “{escape(spelled)}”")
            continue
        for character, repeats in groupby(characters):
            count = len(list(repeats))
            names.append(f"U+{ord(character):04X}" + (f"×{count}" if count > 1 else ""))
    return " ".join(names)
