from hypothesis import given
from hypothesis import strategies as st

from memoledger.ledger.domain.splices import apply_splices, small_change

PIECES = st.text(st.sampled_from("ab.。\n 字🌱"), max_size=12)
LINES = [f"line {number} of a long list\n" for number in range(200)]


@given(st.lists(st.tuples(st.integers(0, 199), PIECES), max_size=8), PIECES, PIECES)
def test_a_few_edits_anywhere_are_a_small_change_that_gives_the_new_text(edits, first, last):
    lines = list(LINES)
    for position, text in edits:
        lines[position] = text
    old, new = "".join(LINES), first + "".join(lines) + last
    splices = small_change(old, new)
    assert apply_splices(old, splices) == new
    assert sum(len(splice.text) for splice in splices) <= len(first + last) + sum(len(text) + 30 for _, text in edits)


def test_edits_at_both_ends_of_one_long_line_store_only_what_changed():
    old = "".join(f"第 {number} 句。" for number in range(500))
    assert [splice.text for splice in small_change(old, "新" + old + "完")] == ["新", "完"]


def test_a_rewrite_is_no_small_change():
    assert small_change("".join(LINES), "".join(LINES).upper()) is None
