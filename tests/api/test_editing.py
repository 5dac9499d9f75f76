"""Saves that change a part of a memory, or its standing, and what real clients send along."""

import pytest
from cast import code


def read(agent, key):
    return agent.call("read", memory_key=key)["memory"]


def test_an_edit_replaces_one_passage_and_is_saved_once(world):
    world.a.save("db", "我们用 MySQL。\nBackups run nightly.", keywords="database 数据库")
    first = world.b.edit("db", "MySQL", "PostgreSQL", request_key="the-one-edit")
    assert world.b.edit("db", "MySQL", "PostgreSQL", request_key="the-one-edit") == first | {"replayed": True}
    world.a.edit("db", "\nBackups run nightly.", "")
    memory = read(world.a, "db")
    assert (memory["body"], memory["revision"], memory["keywords"]) == ("我们用 PostgreSQL。", 3, "database 数据库")


@pytest.mark.parametrize(
    ("arguments", "status", "expected", "says"),
    [
        ({"old_text": "absent"}, 409, "no_match", "not found"),
        ({"old_text": "one"}, 409, "several_matches", "2 times (line 1, 3)"),
        ({"old_text": "aa"}, 409, "several_matches", "2 times (line 2)"),
        ({"old_text": "aaa", "revision": 7}, 409, "revision_conflict", "revision 1"),
        ({"old_text": "one\naaa\none"}, 400, "invalid_request", "blank"),
        ({"old_text": ""}, 400, "invalid_request", "needs old_text"),
        ({"old_text": "aaa", "body": None}, 400, "invalid_request", "body"),
        ({"old_text": "aaa", "body": "b", "mode": "replace", "revision": 1}, 400, "invalid_request", "no other mode"),
        ({"old_text": "aaa", "memory_key": "unused"}, 404, "not_found", "memory_key"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why_and_changes_nothing(embedded, arguments, status, expected, says):
    embedded.a.save("k", "one\naaa\none")
    reply = embedded.a.edit(**{"memory_key": "k", "body": "", **arguments})
    assert (embedded.a.status, code(reply), says in reply["error"]["message"]) == (status, expected, True)
    assert read(embedded.a, "k")["revision"] == 1


def test_a_retired_memory_keeps_its_text_until_a_replace_revives_it(world):
    world.a.save("plan", "Ship on Friday.", pinned=True)
    assert code(world.a.retire("plan", None)) == code(world.a.retire("plan", 1, " ")) == "invalid_request"
    world.b.retire("plan", 1, "发布取消了")
    memory = read(world.a, "plan")
    assert (memory["body"], memory["retired"]["reason"], "pinned" in memory) == ("Ship on Friday.", "发布取消了", False)
    for reply in (world.a.append("plan", "Or Monday."), world.a.edit("plan", "Friday", "Thursday")):
        assert ("retired" in reply["memory"], "revives" in reply["advice"]) == (True, True)
    assert code(world.a.save("plan", "", 4, pinned=True)) == "invalid_request"
    assert world.a.call("context")["memories"] == []
    assert "retired" not in world.a.save("plan", "Ship on Monday.", 4)["memory"]
    assert len(world.a.call("context")["memories"]) == 1


def test_a_reason_and_keywords_are_checked_for_secrets_and_erased_with_the_memory(embedded):
    embedded.a.save("k", keywords="灯塔")
    assert code(embedded.a.retire("k", 1, embedded.b.key)) == "secret_detected"
    assert code(embedded.a.save("k", "text", 1, keywords=embedded.b.key)) == "secret_detected"
    assert list(embedded.a.save("k", "text", 1, keywords="k" * 301)["error"]["fields"]) == ["keywords"]
    embedded.a.retire("k", 1, "紫色")
    assert not [record for record in embedded.owner.log.scan() if {"灯", "紫"} & set(record.details)]


def test_keywords_are_searched_kept_and_cleared_by_a_space(embedded):
    embedded.a.save("k", "每周五交。", keywords="weekly report, deadline")
    embedded.a.save("k", "每周四交。", 1, keywords="")
    assert embedded.b.found("report deadlines") == ["k"]
    embedded.a.save("k", "", 2, keywords=" ")
    assert (embedded.b.found("report deadlines"), read(embedded.a, "k")["body"]) == ([], "每周四交。")


def test_pinning_needs_no_text_and_a_log_is_still_shown_by_its_end(embedded):
    embedded.a.save("log", "\n".join(f"Step {number} is done" for number in range(1000)))
    embedded.a.append("log", "Shipped")
    assert embedded.a.save("log", None, 2, pinned=True)["memory"]["pinned"]
    assert embedded.a.call("context", max_chars=1500)["memories"][0]["excerpt"].endswith("Shipped")
    unpinned = embedded.b.save("log", "ignored", None, mode="unpin")["memory"]
    assert (unpinned["revision"], "pinned" in unpinned) == (4, False)
    assert read(embedded.a, "log")["body"].endswith("Shipped")


def test_agents_cannot_demote_what_the_member_pinned(embedded):
    embedded.a.save("rule", "Never migrate by hand.", pinned=True)
    embedded.owner.memories.pin(1)
    assert embedded.a.save("rule", "Never migrate production by hand.", 2, pinned=True)["ok"]
    attempts = [
        embedded.a.save("rule", "", None, mode="unpin"),
        embedded.a.retire("rule", 3),
        embedded.a.save("new-rule", "Anything goes.", supersedes="rule"),
    ]
    assert list(map(code, attempts)) == ["forbidden"] * 3
    assert [(memory["revision"], memory["pinned_by"]) for memory in embedded.owner.export()] == [(3, "member")]


def test_what_strict_mode_and_n8n_fill_in_means_absent(embedded):
    blanks = {"old_text": "", "supersedes": "", "keywords": "", "pinned": False, "toolCallId": "call_1"}
    embedded.a.save("k", "one", pinned=True, kind="fact")
    first = embedded.a.save("k", "two", 0, mode="append", request_key="strict-append", **blanks)
    assert embedded.a.append("k", "two", title="Title", request_key="strict-append") == first | {"replayed": True}
    assert embedded.a.edit("k", "one", "1", revision=0)["memory"]["pinned"]
    assert embedded.a.call("read", id=0, memory_key="k", ids=[], offset=0)["memory"]["body"] == "1\ntwo"
    assert embedded.a.found("two", kind="any", scope="any", after="", before="", format="") == ["k"]
    assert code(embedded.a.call("read", id=0)) == "not_found"
