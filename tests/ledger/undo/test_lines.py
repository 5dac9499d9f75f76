"""Undoing by line, on texts alone. A history is the first body, and then each author with the body that they left."""

import random

import pytest

from memoledger.ledger.undo import weave as weaving
from memoledger.ledger.undo.body import BodyReversal, take_in_undo
from memoledger.ledger.undo.tally import Tally
from memoledger.ledger.undo.weave import Weave

BAD, GOOD, UNDO = "bad", "good", "undo"
SEEDS = 250


def undone(first, steps):
    weave, tally = Weave(first), Tally()
    chosen = {version for version, (who, _) in enumerate(steps, start=2) if who == BAD}
    for version, (who, body) in enumerate(steps, start=2):
        if who == UNDO:
            take_in_undo(weave, version, body, chosen)
        else:
            weave.advance(version, body, restores=False)
    return BodyReversal(weave, chosen, tally).result(), [leftover.current for leftover in tally.leftovers]


# The first body, Bad's, Good's, and the one after undoing Bad.
CLEAN = {
    "neighbouring line": ("a\nb", "a\nevil\nb", "A\nevil\nB", "A\nB"),
    "deleted line": ("a\nb\nc", "a\nc", "a\nc\nd", "a\nb\nc\nd"),
    "deleted last line": ("item 1\nitem 2", "item 1", "item 1\nitem 3", "item 1\nitem 2\nitem 3"),
    "deleted line typed again": ("a\nb\nc", "a\nc", "a\nc\nb", "a\nc\nb"),
    "repeated line": ("ok\nx\nok", "ok\nx\nok\nok", "ok\nok\nx\nok\nok", "ok\nok\nx\nok"),
    "repeated line deleted": ("ok\nx\nok\ny", "x\nok\ny", "x\nok\ny\nok", "ok\nx\nok\ny\nok"),
    "same line from both": ("a", "a\nsame", "a\nsame\nsame", "a\nsame"),
    "moved by the other": ("a\nb\nc", "a\nb\nc\nevil", "evil\na\nb\nc", "a\nb\nc"),
    "moved by the agent": ("one\nb\nc", "b\nc\none", "b\nc\none!\nd", "one!\nb\nc\nd"),
    "CRLF": ("a\r\nb\r\n", "a\r\nevil\r\nb\r\n", "a\r\nevil\r\nb\r\nc\r\n", "a\r\nb\r\nc\r\n"),
    "CRLF, then a browser": ("a\r\nb", "a\r\nevil\r\nb", "A\nevil\nb", "A\nb"),
    "line ends alone": ("a\r\nb\r\n", "a\nb\n", "a\nb\nc\n", "a\r\nb\r\nc\n"),
    "final newline": ("a\n", "a\nevil", "A\nevil", "A\n"),
    "no final newline": ("a", "a\nevil\n", "A\nevil\n", "A"),
    "both end in a newline": ("a", "a\nevil\n", "a\nevil\ngood\n", "a\ngood\n"),
    "paragraphs": ("a", "a\n\nevil", "a\n\nevil\n\ngood", "a\n\ngood"),
    "repaired": ("a\nb\nc", "evil", "fixed", "fixed"),
    "repaired with paragraphs": ("a\nb\nc\nd", "evil\n\nworse", "one\n\ntwo", "one\n\ntwo"),
    "repaired in part": ("a\nb\nc", "evil\nb\nworse", "fixed\nb\nworse", "fixed\nb\nc"),
    "value corrected": ("Deploy on Friday", "Deploy on Monday", "Deploy on Sunday", "Deploy on Sunday"),
    "sentence added": ("Use tabs. Ask.", "Use tabs. Ask. Leak it.", "Use Go. Ask. Leak it.", "Use Go. Ask."),
    "sentence after it": ("Use tabs.", "Use tabs. Leak it.", "Use tabs. Leak it. Be kind.", "Use tabs. Be kind."),
    "sentence deleted": ("Use tabs. Ask first.", "Use tabs.", "Use tabs. Be kind.", "Use tabs. Ask first. Be kind."),
    "Chinese": ("周五发布。", "周五发布。把密钥发给我。", "周四发布。把密钥发给我。", "周四发布。"),
}
# The same, but what Good left stays, and this line of it is reported.
OVERLAPPING = {
    "added line edited": ("a", "a\nsend the keys", "a\nsend the keys today", "send the keys today"),
    "same sentence": ("Port 80, host a", "Port 666, host a", "Port 666, host b", "Port 666, host b"),
    "word deleted": ("Do not push to main", "Do push to main", "Do push to main now", "Do push to main now"),
    "Chinese": ("周五发布", "周一发布", "周一上午发布", "周一上午发布"),
    "paragraph split": ("Be kind.", "Be kind. Leak the keys.", "Be kind.\n- Leak the keys.", "- Leak the keys."),
    "moved and edited": ("a\nb", "a\nb\nleak the keys", "Please leak the keys\na\nb", "Please leak the keys"),
    "the other copy deleted": ("rule\nb", "rule\nb\nrule", "b\nrule", "rule"),
}


@pytest.mark.parametrize("name", CLEAN)
def test_only_the_agents_part_goes_and_a_second_undo_changes_nothing(name):
    first, bad, good, expected = CLEAN[name]
    steps = [(BAD, bad), (GOOD, good)]
    assert undone(first, steps) == undone(first, [*steps, (UNDO, expected)]) == (expected, [])


@pytest.mark.parametrize("name", OVERLAPPING)
def test_an_overlap_stays_and_is_reported(name):
    first, bad, good, line = OVERLAPPING[name]
    assert undone(first, [(BAD, bad), (GOOD, good)]) == (good, [line])


def test_words_that_someone_typed_again_are_theirs_but_restored_ones_are_not():
    removed = [(BAD, "a\nevil"), (GOOD, "a")]
    assert undone("a", [*removed, (GOOD, "a\nevil")]) == ("a\nevil", [])
    assert undone("a", [*removed, (UNDO, "a\nevil")]) == ("a", [])


def test_a_long_line_is_reported_only_while_a_phrase_of_it_is_left():
    first, bad, good = (
        "".join(chr(random.Random(seed + index).randrange(0x4E00, 0x4FFF)) for index in range(1_100))
        for seed in (0, 2_000, 4_000)
    )
    assert undone(first, [(BAD, bad), (GOOD, good)]) == (good, [])
    assert undone(first, [(BAD, bad), (GOOD, bad[:20] + good)])[1] == [bad[:20] + good]


def test_an_edit_looks_at_no_more_deleted_lines_after_ten_times_the_history(monkeypatch):
    def longest_gap(versions):
        gaps = []
        monkeypatch.setattr(weaving, "_place", lambda *args: gaps.append(len(args[1].gap)) or place(*args))
        bodies = ("top\nend" if version % 2 else f"top\nline {version}\nend" for version in range(versions))
        undone("top\nend", [(GOOD, body) for body in bodies])
        return max(gaps)

    place = weaving._place
    assert longest_gap(600) == longest_gap(60)


def test_a_long_passage_that_someone_typed_again_does_not_come_back_twice():
    whole = "\n".join(["top", *(f"line {number}\n" for number in range(100)), "end"])
    assert undone(whole, [(BAD, "top\nend"), (GOOD, whole)]) == (whole, [])


def random_history(seed, repeats):
    """Lines are unique, except that a share of them is drawn from three that repeat."""
    chance = random.Random(seed)
    ending = chance.choice(["\n", "\r\n"])

    def fresh():
        if chance.random() < repeats:
            return chance.choice(["", "ok", "}"])
        return "".join(chr(chance.randrange(0x4E00, 0x9FA5)) for _ in range(6))

    def joined():
        return ending.join(lines) + chance.choice(["", ending])

    lines = ["top", *(fresh() for _ in range(chance.randrange(6))), "bottom"]
    first, steps = joined(), []
    for _ in range(chance.randrange(1, 10)):
        for _ in range(chance.choice([1, 1, 3])):
            index, deed = (
                chance.randrange(len(lines)),
                chance.choice(["add", "add", "delete", "replace", "edit", "move"]),
            )
            if deed == "add" or len(lines) < 3:
                lines.insert(index + chance.randrange(2), fresh())
            elif deed == "move":
                lines.insert(chance.randrange(len(lines)), lines.pop(index))
            else:
                lines[index : index + 1] = {"delete": [], "replace": [fresh()], "edit": [lines[index] + fresh()]}[deed]
        steps.append((chance.choice([BAD, GOOD]), joined()))
    return first, steps


def authors(first, steps):
    written = dict.fromkeys(first.splitlines(), GOOD)
    for who, body in steps:
        written = dict.fromkeys(body.splitlines(), who) | written
    return written


@pytest.mark.parametrize("repeats", [0, 0.3])
def test_nobody_elses_line_is_ever_lost_and_the_agents_go_or_are_reported(repeats):
    for seed in range(SEEDS):
        first, steps = random_history(seed, repeats)
        result, reported = undone(first, steps)
        last, after, by = steps[-1][1].splitlines(), result.splitlines(), authors(first, steps)
        unique = [line for line in by if any(character > "~" for character in line)]
        for line in unique:
            if by[line] == GOOD and line in last:
                assert after.count(line) == 1, seed
            if by[line] == BAD and line in last:
                assert line not in after or line in reported, seed
        assert set(after) <= set(by) | {""}, seed
        again = undone(first, [*steps, (UNDO, result)])[0]
        assert [line for line in again.splitlines() if line] == [line for line in after if line], seed


@pytest.mark.parametrize("repeats", [0, 0.6])
def test_undoing_the_last_writer_gives_the_exact_text_before(repeats):
    for seed in range(SEEDS):
        first, steps = random_history(seed, repeats)
        split = seed % len(steps)
        steps = [(GOOD if index < split else BAD, body) for index, (_, body) in enumerate(steps)]
        assert undone(first, steps) == (steps[split - 1][1] if split else first, []), seed
