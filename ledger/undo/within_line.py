"""Undoing a change to a line that someone else has changed since.

A paragraph is one line, so it is undone by sentence. Anything finer could join half of each meaning.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from memoledger.ledger.text.alignment import Hunk, hunks
from memoledger.ledger.text.three_way import Overlap, combine

_UNSPACED = "\u2e80-\u2fdf\u3040-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+|[^\s\w.,;:!?，。；：！？、*#-]")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(\s+)|(?<=[。！？])(\s*)")
_KEYWORD_BREAK = re.compile(r"([\s,;，；、]+)")
_PHRASE_WORDS = 5
"""So many words in a row are not the same by chance."""
_LONG_LINE_WORDS = 1_000
"""Lining up longer lines is slow, and finds single words that are the same only by chance."""


@dataclass(frozen=True)
class LineResult:
    text: str
    remains: bool
    """Whether some of the change is still in the text, because it overlaps a later one."""


def sentences(text: str) -> list[str]:
    """The sentences and the spaces between them, so that adding a sentence changes no other."""
    return [piece for piece in _SENTENCE_BREAK.split(text) if piece]


def keywords(text: str) -> list[str]:
    return [piece for piece in _KEYWORD_BREAK.split(text) if piece]


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def take_out(before: str, after: str, current: str, split: Callable[[str], list[str]] = sentences) -> LineResult:
    """Return `current` without the change from `before` to `after`, as far as no later change overlaps it."""
    if current == after:
        return LineResult(before, remains=False)
    old, written, present = split(before), split(after), split(current)
    had, wrote, has = ({piece for piece in pieces if _WORD.search(piece)} for pieces in (old, written, present))
    is_repaired = had != wrote and had - wrote <= has and not (wrote - had) & has
    if is_repaired or not wrote & has:
        overlaps = remains(before, after, current)
        if is_repaired or not overlaps:
            return LineResult(current, overlaps)
    kept, overlaps = [], False
    for part in combine(written, old, present):
        if not isinstance(part, Overlap):
            kept += part
        elif not part.base:  # One deleted a sentence, and the other added one there.
            kept += part.theirs if set(part.mine) <= set(part.theirs) else part.mine + part.theirs
        else:
            kept += part.theirs
            overlaps = overlaps or remains("".join(part.mine), "".join(part.base), "".join(part.theirs))
    return LineResult("".join(kept), overlaps)


def remains(before: str, after: str, current: str) -> bool:
    """Whether `current` still shows the change from `before` to `after`, and has not put something else there."""
    old, written, present = words(before), words(after), words(current)
    if min(len(written), len(present)) > _LONG_LINE_WORDS and not _share_a_phrase(written, present):
        return False
    survives = [True] * len(written)
    for hunk in hunks(written, present):
        survives[hunk.start : hunk.end] = [False] * (hunk.end - hunk.start)
    mostly_survives, written_phrase, present_phrase = _is_most(survives), phrase(written), phrase(present)
    for change in _changes(old, written):
        if added := survives[change.new_start : change.new_end]:
            if _is_most(added) or bytes([True] * _PHRASE_WORDS) in bytes(added):
                return True
        elif mostly_survives:
            removed = phrase(old[change.start : change.end])
            if present_phrase.count(removed) <= written_phrase.count(removed):
                return True
    return False


def added_sentences(before: str, after: str) -> list[list[str]]:
    """The words of each sentence that a change added, if it is long enough to be recognised in another line."""
    known = set(sentences(before))
    added = (words(sentence) for sentence in sentences(after) if sentence not in known)
    return [sentence for sentence in added if len(sentence) > 1]


def phrase(some_words: list[str]) -> str:
    """A form in which one run of words can be searched for in another."""
    return "".join(f" {word} " for word in some_words)


def _share_a_phrase(written: list[str], present: list[str]) -> bool:
    written_runs, present_runs = (
        zip(*(some_words[start:] for start in range(_PHRASE_WORDS)), strict=False) for some_words in (written, present)
    )
    return not set(written_runs).isdisjoint(present_runs)


def _changes(old: list[str], new: list[str]) -> list[Hunk]:
    """One word that happens to be the same does not divide a change in two."""
    joined: list[Hunk] = []
    for hunk in hunks(old, new):
        if joined and hunk.start - joined[-1].end <= 1:
            earlier = joined.pop()
            hunk = Hunk(earlier.start, hunk.end, earlier.new_start, hunk.new_end)
        joined.append(hunk)
    return joined


def _is_most(flags: list[bool]) -> bool:
    return sum(flags) * 2 > len(flags)
