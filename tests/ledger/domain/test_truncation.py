import pytest

from memoledger.ledger.domain.truncation import check_no_new_marker
from memoledger.ledger.errors import Invalid

MARKERS = [
    "…8454 tokens truncated…",
    "...8,454 tokens truncated...",
    "…… 8454 tokens truncated ……",
    "…120 chars truncated…",
    "Warning: truncated output (original token count: 20454)",
    "[omitted 2 text items ...]",
    "[... omitted 73 of 620 lines ...]",
    "[... output truncated to fit 10240 bytes ...]",
    "[... removed 512 bytes to fit 10240 byte limit ...]",
    "... [4,210 characters omitted] ...",
    "… [4.210 characters omitted] …",
    "... [4\u202f210 characters omitted] ...",
    "[4210 characters omitted]",
    "Output too large. Showing first 8,000 and last 32,000 characters. For full output see: /tmp/out.txt",
    "Output too large. Full output available at: /tmp/out.txt",
    "... [600 lines omitted] ...",
    "... [TRUNCATED] ...",
    "... [TRUNCATED 900 chars] ...",
    "... [CONTENT TRUNCATED] ...",
    "Tool output was too large and has been truncated.",
    "... [Tool output truncated to conserve memory]",
    "... [Tool output collapsed from previous turn: 900 bytes omitted to conserve memory] ...",
    "[Message Normalized: Tool output exceeded size limit]",
]


@pytest.mark.parametrize("marker", MARKERS)
def test_a_new_marker_is_refused_by_its_line_and_a_stored_one_may_stay(marker):
    text = f"一\n二\n三{marker}四"
    with pytest.raises(Invalid, match="line 3 of the body"):
        check_no_new_marker("一\n二\n三四", text)
    check_no_new_marker(marker, text)


@pytest.mark.parametrize(
    "prose",
    [
        "The log had 500 tokens truncated, and 20 characters omitted.",
        "Codex writes …N tokens truncated… and Gemini CLI ... [N characters omitted] ... in the middle.",
        "Wait... 3 tables were truncated... Output too large. Showing it is useless.",
        "We omitted 3 of 10 lines [truncated]. 输出被截断了……共 300 个字符。",
    ],
)
def test_prose_about_truncation_passes(prose):
    check_no_new_marker("", prose)


def test_a_stored_marker_excuses_only_itself():
    stored = "…1200 tokens truncated…"
    check_no_new_marker(stored, "...1,200 tokens truncated...")
    for text in ("\n…77 tokens truncated…", f"{stored}\n…77 tokens truncated…", f"{stored}\n{stored}"):
        with pytest.raises(Invalid, match="line 2 "):
            check_no_new_marker(stored, text)


def test_a_replace_from_a_cut_copy_saves_nothing_and_an_append_may_quote_a_marker(embedded):
    embedded.a.save("log", "one\ntwo\nthree")
    error = embedded.a.save("log", "one\n... [3 characters omitted] ...\nthree", revision=1)["error"]
    assert (embedded.a.status, list(error["fields"])) == (400, ["body"])
    assert embedded.a.append("log", "Codex wrote …9 tokens truncated…")["memory"]["revision"] == 2
