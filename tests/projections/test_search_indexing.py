"""The bytes that the search view stores, whichever of the fast paths computes them."""

import hashlib

from hypothesis import given
from hypothesis import strategies as st

from memoledger.ledger.domain.content import Content
from memoledger.projections.search.projection import index_texts
from memoledger.projections.search.words.folding import fold, unfold, unfolder
from memoledger.projections.search.words.language import SHORT_TEXT, words_of

TEXTS = st.text("abAB1 _-\n\té\u0301ßﬁ…周週報한Ж📎𝐀𠀀𐐀и\u0306\u1112\u1161\u11abﾊﾟ\u3099कि\u094dเก\u0e49", max_size=20)


def memory(title, keywords, body):
    return Content("global", None, "sales-report_v2", "note", title, body, True, keywords=keywords)


@given(TEXTS)
def test_long_and_short_texts_fold_and_split_alike(text):
    assert fold(f"{text}\0" * SHORT_TEXT) == f"{fold(text)}\0" * SHORT_TEXT
    assert words_of(f"{text} " * SHORT_TEXT) == words_of(text) * SHORT_TEXT


@given(TEXTS)
def test_every_folded_position_maps_back_into_the_text(text):
    original, length = unfolder(text), len(fold(text))
    assert original(length) == len(text)
    for position in range(length):
        assert unfold(text, fold(text), position) == original(position) < len(text)


@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), max_size=5))
def test_indexing_many_memories_at_once_gives_the_same_bytes(memories):
    contents = [memory(*texts) for texts in memories]
    assert list(index_texts(contents)) == [columns for content in contents for columns in index_texts([content])]


def test_the_stored_bytes_are_those_of_this_version_of_the_view():
    body = "We chose PostgreSQL… Café 📎 销售数据已核对。is_ok ﾊﾟｽ ข้อมูล\n" * 3
    (stored,) = index_texts([memory("The weekly Reports 週報", "digest", body)])
    assert hashlib.sha256(b"".join(stored)).hexdigest()[:16] == "302ef3316b0edaf3"
