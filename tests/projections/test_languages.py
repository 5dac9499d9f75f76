"""Search in names from code, and in scripts other than Latin and Chinese."""

from unicodedata import normalize

import pytest

from memoledger.projections.search.snippets import best_position, highlight
from memoledger.projections.search.words.query import Query
from memoledger.projections.search.words.terms import word_term, word_terms_of
from memoledger.projections.search.words.typos import corrections


def decomposed(text):
    return normalize("NFD", text)


def assert_finds(agent, bodies, expected):
    """Save the bodies under the keys k0, k1 and so on, and expect each query to find just the ones numbered."""
    for number, body in enumerate(bodies):
        agent.save(f"k{number}", body)
    found = {query: sorted(int(key[1:]) for key in agent.found(query)) for query in expected}
    assert found == expected


def test_a_name_is_found_however_its_parts_are_joined(embedded):
    bodies = [
        "Call getUserProfile first.",
        "调用 self.load_order_lines() 即可",
        "每晚运行releaseExpiredHolds任务",
        "HTTPServer needs parseJSON2",
        "Set retry-delay and cache.size, then check is_valid.",
    ]
    expected = {"get_user_profile": [0], "get-user-profile": [0], "loadOrderLines": [1], "expired holds": [2]}
    expected |= {"http_server": [3], "parse_json2": [3], "parsing json": [3]}
    assert_finds(embedded.a, bodies, expected | {"retryDelay": [4], "CacheSize": [4], "isValid": [4]})


def test_a_brand_stays_one_word(embedded):
    bodies = ["PostgreSQL and GitHub", "postgresql, github and an iphone", "Use git for the SQL on my phone."]
    expected = {"PostgreSQL": [0, 1], "postgresql version": [0, 1], "GitLab": []}
    assert_finds(embedded.a, bodies, expected | {"GitHub team owns billing": [0, 1], "iPhone": [1], "MySQL": []})


def test_composed_and_decomposed_characters_match(embedded):
    bodies = [decomposed("회의록을 정리했다"), "한국어 문서", "ﾃﾞｰﾀ", decomposed("ガイド"), decomposed("мой café")]
    expected = {"회의록": [0], "회의록 어디": [0], decomposed("한국어"): [1], "하": [], "データ": [2], "ｶﾞｲﾄﾞ": [3]}
    assert_finds(embedded.a, bodies, expected | {"МОЙ": [4], "мои": [], "cafe": [4]})


def test_only_marks_that_change_a_word_count(embedded):
    bodies = ["パス", "मुझे किताब पसंद है", "ข้าว", "Αθήνα ёлка", "שָׁלוֹם كَتَبَ"]
    expected = {"パス": [0], "バス": [], "ハ": [], "किताब कहाँ": [1], "कुतुब": [], "पानी": [], "ข้าว": [2], "ข่าว": []}
    assert_finds(embedded.a, bodies, expected | {"αθηνα": [3], "елка": [3], "שלום": [4], "كتب": [4]})


def test_a_question_in_a_script_without_spaces_finds_its_answer(embedded):
    bodies = [
        "เราเลือกใช้PostgreSQLเป็นฐานข้อมูลหลักของระบบ",
        "แมวของฉันชื่อมะลิและชอบกินปลาทู",
        "การประชุมทีมจัดขึ้นทุกวันจันทร์ตอนเช้าที่ห้องใหญ่",
        "ແມວຂອງຂ້ອຍມັກກິນປາ",
        "ឆ្មារបស់ខ្ញុំចូលចិត្តញ៉ាំត្រី",
        "အစည်းအဝေးကိုတနင်္လာနေ့မှာကျင်းပမယ်",
    ]
    answered = {"ระบบของเราใช้ฐานข้อมูลอะไร": [0], "postgresql version": [0], "แมวชื่ออะไร": [1], "ทีมประชุมวันไหน": [2]}
    answered |= {"ແມວມັກກິນຫຍັງ": [3], "តើឆ្មាចូលចិត្តអ្វី": [4], "အစည်းအဝေးဘယ်နေ့လဲ": [5]}
    unanswered = ["พรุ่งนี้อากาศที่เชียงใหม่เป็นอย่างไร", "รถของฉันจอดอยู่ที่ไหน", "ລົດຂອງຂ້ອຍຢູ່ໃສ", "តើឡានរបស់ខ្ញុំនៅឯណា", "ကားကိုဘယ်မှာထားလဲ"]
    assert_finds(embedded.a, bodies, answered | {question: [] for question in unanswered})


@pytest.mark.parametrize(
    ("before", "match", "after", "query"),
    [
        (decomposed("오늘 "), decomposed("회의록"), decomposed("을"), "회의록"),
        ("ｶﾞｲﾄﾞの", "ﾃﾞｰﾀﾍﾞ", "ｰｽ", "データベ"),
        ("ßß ", decomposed("café"), decomposed(" é"), "cafe"),  # As long as its folded form.
        ("यह ", "किताबें", " हैं", "किताब"),
        ("call ", "get_user", "()", "getUser"),
    ],
)
def test_snippets_and_highlights_land_on_the_original_characters(before, match, after, query):
    text, needles = before + match + after, Query.parse(query).needles
    assert best_position(text, needles) == len(before)
    assert highlight(text, needles) == [(before, False), (match, True), (after, False)]


def test_each_kind_of_slip_is_corrected():
    for typed in ("dagstr", "dagsterr", "dagstar", "dagtser"):
        assert "dagster" in corrections(typed)
    assert "сервер" in corrections("сервр")
    assert "θαλασσα" in corrections("θαλασα")
    guesses = [*corrections("childen"), "the"]
    assert word_terms_of(guesses) == [word_term(guess) for guess in guesses]


def test_no_guess_is_made_where_one_slip_gives_something_else():
    for word in ("cart", "123456", "a1b2c3d", "deadbeef", "should", "销售数据核对", "เครื่อง", "git hub", "x" * 25):
        assert corrections(word) == []
