"""The bytes that the search view stores, whichever of the fast paths computes them."""

import hashlib

from hypothesis import given
from hypothesis import strategies as st

from memoledger.projections.search.projection import index_texts
from memoledger.projections.search.words.folding import fold, unfold, unfolder
from memoledger.projections.search.words.language import SHORT_TEXT, words_of
from memoledger.projections.search.words.signatures import signature
from memoledger.projections.search.words.terms import word_terms

TEXTS = st.text("abAB1 _-\n\té\u0301ßﬁ…周週報한Ж📎𝐀𠀀𐐀и\u0306\u1112\u1161\u11abﾊﾟ\u3099कि\u094dเก\u0e49", max_size=20)


def one_by_one(title, keywords, body):
    written = f"{title} {keywords}", body
    title, body = f"{fold(title)} {fold(keywords)}" if fold(keywords) else fold(title), fold(body)
    text = f"{title}\n{title}\n{body}".encode("utf-16-le")
    return text, word_terms(*written, title, body), signature(text)


@given(TEXTS)
def test_long_and_short_texts_fold_and_split_alike(text):
    assert fold(f"{text}\0" * SHORT_TEXT) == f"{fold(text)}\0" * SHORT_TEXT
    assert words_of(f"{text} " * SHORT_TEXT) == words_of(text) * SHORT_TEXT


@given(TEXTS)
def test_every_folded_position_maps_back_into_the_text(text):
    original, length = unfolder(text), len(fold(text))
    assert original(length) == len(text)
    for position in range(length):
        assert unfold(text, position) == original(position) < len(text)


@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), max_size=5))
def test_indexing_many_memories_at_once_gives_the_same_bytes(memories):
    assert index_texts(memories) == [one_by_one(*memory) for memory in memories]


def test_the_stored_bytes_are_those_of_this_version_of_the_view():
    stored = one_by_one(
        "The weekly Reports 週報", "", "We chose PostgreSQL… Café 📎 销售数据已核对。is_ok ﾊﾟｽ ข้อมูล\n" * 3
    )
    assert hashlib.sha256(b"".join(stored)).hexdigest()[:16] == "54e6fa22b731eda4"
