"""A body without what some of its versions wrote."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import replace
from itertools import accumulate, chain, pairwise
from typing import TypeVar

from .tally import Leftover, Tally
from .trail import Run, Trail
from .weave import Line, Placed, Weave, with_last_ending
from .within_line import added_sentences, phrase, remains, take_out, words

_Value = TypeVar("_Value")


class BodyReversal:
    def __init__(self, weave: Weave, chosen: Collection[int], tally: Tally) -> None:
        self._weave, self._chosen, self._tally = weave, chosen, tally
        self._oldest = min(chosen, default=1)
        self._places = [place for place in weave.places() if not place.line.was_gone_before(self._oldest)]
        self._texts = {place.line: place.line.text.value for place in self._places}
        self.lines: list[Placed] = []
        """Those of the result."""
        self._reversed: dict[Line, list[Run[str | None]]] = {}
        self._overwritten: list[tuple[Line, Run[str | None]]] = []
        self._left: dict[Line, list[str]] = {}
        """The lines that hold some of a change still, each with the lines that were there before it."""

    def result(self) -> str:
        """The new body. What was taken out of it, and what had to stay, goes into the tally."""
        for line in self._texts:
            for run in line.text.runs(self._chosen, self._oldest):
                self._reverse(line, run)
        self._keep_last_copies()
        self._look_elsewhere()
        self._keep_incidental()
        for run in (run for runs in self._reversed.values() for run in runs):
            self._tally.note(run, is_reversed=run.before != run.after)
        return self._joined()

    def gone(self) -> list[Line]:
        """The lines that the result lacks, except those that were deleted before all of the chosen versions."""
        return [line for line, text in self._texts.items() if text is None]

    def _reverse(self, line: Line, run: Run[str | None]) -> None:
        current = self._texts[line]
        if run.overwritten_in is None:
            self._texts[line] = run.before
            self._reversed[line] = [run]
            return
        outcome = _take_out(run, run.overwritten_by)
        if outcome == (run.overwritten_by, False):
            outcome = (current, False)  # The next writer removed it. Whoever brought the words back is their author.
        elif run.overwritten_by != current:
            outcome = _take_out(run, current)
        self._texts[line], stays = outcome
        if self._texts[line] != current:
            self._reversed.setdefault(line, []).append(run)
        elif not stays:
            self._overwritten.append((line, run))
        if stays:
            self._leave(line, run)

    def _keep_last_copies(self) -> None:
        """Where someone deleted one of two equal lines, the other now stands for both."""
        present = set(self._texts.values())
        deleted = {
            line.text.replaced: line.text.version
            for line in sorted(self._texts, key=lambda line: line.text.version)
            if line.text.value is None and self._is_by_others_alone(line)
        }
        for line, (run, *_) in list(self._reversed.items()):
            text = line.text.value
            if text and words(text) and text not in present and deleted.get(text, 0) > run.versions[0]:
                self._keep(line)
                self._leave(line, run)
                present.add(text)

    def _is_by_others_alone(self, line: Line) -> bool:
        runs = line.text.runs(self._chosen, self._oldest)
        return all(run.overwritten_in not in (None, line.text.version) for run in runs)

    def _look_elsewhere(self) -> None:
        """Find text that seems gone but went to another line, as when a paragraph was split or wrapped anew."""
        if not self._overwritten:
            return
        oldest = min(run.overwritten_in or 0 for _, run in self._overwritten)
        later = [line for line, text in self._texts.items() if text and line.text.version >= oldest]
        later_words = [words(self._texts[line] or "") for line in later]
        phrases = list(map(phrase, later_words))
        ends, searched = list(accumulate(map(len, phrases))), "".join(phrases)
        neighbours = set(pairwise(chain.from_iterable(later_words)))  # These spare most searches of the whole text.
        for line, run in self._overwritten:
            added = added_sentences(run.before or "", run.after or "")
            starts = (searched.find(phrase(one)) for one in added if neighbours.issuperset(pairwise(one)))
            holders = [later[bisect_right(ends, start)] for start in starts if start >= 0]
            holders = [one for one in holders if one is not line and one.text.was_written_in(run.overwritten_in or 0)]
            if holders:
                self._leave(holders[0], replace(run, before=None))
            else:
                self._tally.note(run, is_reversed=False)

    def _keep_incidental(self) -> None:
        """If what replaced a passage has been replaced in its turn, no part of the first passage comes back."""
        for replacement in reversed(self._weave.replacements):
            version = replacement.version
            if version not in self._chosen or any(self._undoes(line, version) for line in replacement.written):
                continue
            kept = [line for line in replacement.incidental if line.text.version == version and line in self._reversed]
            withheld = [text for line in kept if (text := self._texts[line]) is not None]
            if blocked := next((line for line in replacement.written if line in self._left), None):
                self._left[blocked] += withheld
            for line in kept:
                self._keep(line)

    def _undoes(self, line: Line, version: int) -> bool:
        return any(version in run.versions for run in self._reversed.get(line, ()))

    def _keep(self, line: Line) -> None:
        self._texts[line] = line.text.value
        del self._reversed[line]

    def _leave(self, line: Line, run: Run[str | None]) -> None:
        self._tally.note(run, is_reversed=False, stays=True)
        self._left[line] = [] if run.before is None else [run.before]

    def _joined(self) -> str:
        for place in self._places:
            line = place.line
            if (text := self._texts[line]) is None or place is not self._earlier(line.place):
                continue
            self.lines.append(Placed(place, text, self._earlier(line.ending)))
            if line in self._left:
                self._tally.leftovers.append(Leftover("body", "\n".join(self._left[line]), text, len(self.lines)))
        pieces = [piece for placed in self.lines for piece in (placed.text, placed.ending)]
        is_terminated = self._weave.is_terminated.value
        # How the body ends goes back only along with something else, or if it is all that was changed.
        if self._tally.reversed or not (self._overwritten or self._left):
            is_terminated = self._earlier(self._weave.is_terminated)
        ends_blank = not self.lines or not self.lines[-1].text  # A blank line is nothing without its ending.
        return "".join(pieces if is_terminated or ends_blank else pieces[:-1])

    def _earlier(self, trail: Trail[_Value]) -> _Value:
        """A place or an ending goes back unless someone else has changed it since."""
        if trail.version not in self._chosen:
            return trail.value
        run = next(trail.runs(self._chosen))
        if run.before != run.after:
            self._tally.note(run, is_reversed=True)
        return run.before


def take_in_undo(weave: Weave, version: int, body: str, taken_back: Collection[int]) -> None:
    """Advance by a version that took others back. Doing the same again tells which of two equal lines it meant."""
    reversal = BodyReversal(weave, taken_back, Tally())
    if with_last_ending(reversal.result()) == with_last_ending(body):
        weave.return_to(version, body, reversal.lines, reversal.gone(), taken_back)
    else:
        weave.advance(version, body, restores=True)


def _take_out(run: Run[str | None], current: str | None) -> tuple[str | None, bool]:
    """A line without the run's change, and whether some of that had to stay."""
    if current is None or run.after is None:
        return current, False
    if current == run.after:
        return run.before, False
    if run.before is None:
        return current, remains("", run.after, current)
    outcome = take_out(run.before, run.after, current)
    return outcome.text, outcome.remains
