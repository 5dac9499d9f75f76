"""Choosing the passage that best shows a match, and cutting text where a sentence ends."""

import re
from itertools import groupby
from operator import itemgetter

from .words.folding import fold, unfold, unfolder
from .words.language import MARK

SNIPPET_CHARS = 200
_LEAD_CHARS = 50
_MATCH_CHARS = SNIPPET_CHARS - _LEAD_CHARS
_MOST_NEEDLES, _MOST_OCCURRENCES = 40, 50
_SENTENCE_END = re.compile(
    r"(?=[。！？；….!?;\n])(?:"  # One test passes over all other characters, in place of three.
    r"[。！？；…]+[”’」』）]*\s*"
    r"""|(?<![.!?;])[.!?;]++["')\]]*+\s+"""
    r"|\n+)"
)
_PAUSE = re.compile(r"[，、：,:\s]+")


def best_position(body: str, needles: list[str]) -> int:
    """Return where the stretch of `body` starts that holds the most needles, long ones counting for more."""
    folded = fold(body)
    present = [needle for needle in needles[:_MOST_NEEDLES] if needle in folded]
    if not present:
        return 0
    if len(present) == 1:
        best = folded.find(present[0])
    else:
        best = _densest_stretch(_occurrences(folded, present), sum(map(len, present)))
    return unfold(body, folded, best)


def _occurrences(folded: str, needles: list[str]) -> list[tuple[int, str]]:
    """Return positions and needles in order, skipping repeats that are too close to change the choice much."""
    found = []
    for needle in needles:
        position = folded.find(needle)
        for _ in range(_MOST_OCCURRENCES):
            if position < 0:
                break
            found.append((position, needle))
            position = folded.find(needle, position + _MATCH_CHARS // 2)
    return sorted(found)


def _densest_stretch(found: list[tuple[int, str]], full_weight: int) -> int:
    """Slide a window over the occurrences, and return where it first weighs most. Each needle counts once."""
    best = best_weight = weight = first = 0
    inside: dict[str, int] = {}
    for position, needle in found:
        inside[needle] = inside.get(needle, 0) + 1
        weight += len(needle) if inside[needle] == 1 else 0
        while found[first][0] < position - _MATCH_CHARS:
            passed = found[first][1]
            inside[passed] -= 1
            weight -= 0 if inside[passed] else len(passed)
            first += 1
        if weight > best_weight:
            best, best_weight = found[first][0], weight
        if weight == full_weight:
            break
    return best


def passage_at(body: str, match_position: int) -> str:
    """Return a snippet that starts shortly before a match, with its sentence if that is near."""
    start = sentence_start(body, match_position, _LEAD_CHARS)
    return body[start : start + SNIPPET_CHARS]


def sentence_start(text: str, position: int, within: int) -> int:
    """Return where the sentence at `position` starts, or else a phrase, at most `within` characters earlier."""
    earliest = max(position - within, 0)
    ends = [found.end() for found in _SENTENCE_END.finditer(text, earliest, position)]
    if ends or not earliest:
        return ends[-1] if ends else 0
    pause = _PAUSE.search(text, earliest, position)
    return pause.end() if pause else earliest


def opening(text: str, limit: int) -> str:
    """Return the most whole sentences within `limit`. If the first is longer, it is cut at a pause."""
    if len(text) <= limit:
        return text
    for boundary in (_SENTENCE_END, _PAUSE):
        for earliest in (max(limit - 200, 0), 0):
            ends = [found.end() for found in boundary.finditer(text, earliest, limit + 1)]
            for end in reversed(ends[-2:]):
                if 0 < len(cut := text[:end].rstrip()) <= limit:
                    return cut
    return text[:limit]


def closing(text: str, limit: int) -> str:
    """Return the most whole sentences from the end within `limit`."""
    if len(text) <= limit:
        return text
    boundary = _SENTENCE_END.search(text, len(text) - limit - 1, len(text.rstrip()) - 1)
    return text[boundary.end() if boundary else len(text) - limit :]


def highlight(text: str, needles: list[str]) -> list[tuple[str, bool]]:
    """Return the text in stretches, each marked as a match or not."""
    folded, original = fold(text), unfolder(text)
    marked = [False] * len(text)
    for needle in needles[:_MOST_NEEDLES]:
        for found in re.finditer(re.escape(needle), folded):
            # A letter's marks and other pieces are highlighted with it, or they would be drawn apart.
            after = found.end()
            while MARK.match(folded, after):
                after += 1
            start, end = original(found.start()), max(original(after - 1) + 1, original(after))
            marked[start:end] = [True] * (end - start)
    pairs = groupby(zip(text, marked, strict=True), key=itemgetter(1))
    return [("".join(character for character, _ in run), is_match) for is_match, run in pairs]
