"""A first draft of one memory that says all that two say. They have no common base, so nothing counts as deleted."""

import re

from memoledger.ledger.text.alignment import hunks, with_line_feeds

_KEYWORD_BREAK = re.compile("[,，、;；]")


def joined_bodies(first: str, second: str) -> str:
    """Every line of both in its order, and the lines that they share only once."""
    ours, theirs = (with_line_feeds(text).rstrip().split("\n") for text in (first, second))
    lines, position = [], 0
    for hunk in hunks(ours, theirs):
        lines += ours[position : hunk.end] + theirs[hunk.new_start : hunk.new_end]
        position = hunk.end
    return "\n".join(lines + ours[position:])


def joined_keywords(first: str, second: str) -> str:
    keywords = (keyword.strip() for keyword in _KEYWORD_BREAK.split(f"{first},{second}"))
    return ", ".join(dict.fromkeys(filter(None, keywords))) if second else first
