"""A create names the memories that look like the same topic."""

import threading

import pytest
from cast import request_key

from memoledger.api.tools import TOOLS
from memoledger.ledger.identity.keys import recognise
from memoledger.projections.search import similar as similar_module
from memoledger.projections.search.words.index import WordSource

RULE = "Schema changes reach production only through the pipeline, after a snapshot."
TEMPLATE = "Status: open. Severity: high. Owner: Dana. Reported by: support. Steps: {}"


def similar(agent, memory_key, body=RULE, title="Production migrations", **more):
    payload = agent.save(memory_key, body, title=title, **more)
    assert ("advice" in payload) == bool(payload["similar"])
    return [other["memory_key"] for other in payload["similar"]]


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (
            ("db", "We use MySQL.", "Database"),
            ("db-choice", "We now use PostgreSQL 15, because we need partial indexes.", "Database choice"),
            True,
        ),
        (("db", "后端用 MySQL。", "数据库选型"), ("store", "改用 PostgreSQL。", "數據庫選型更正"), True),
        (("one", RULE, "Note"), ("two", f"{RULE} No exceptions.", "Note"), True),
        (("biji-1", "周日清空测试环境。", "笔记"), ("biji-2", "表格按部门分页。", "笔记"), False),
        (("a", TEMPLATE.format("pay"), "Bug: coupon"), ("b", TEMPLATE.format("upload"), "Bug: avatar"), False),
        (("a", "text", "Title"), ("b", "text", "Title"), False),
    ],
)
def test_only_the_same_topic_is_similar(embedded, old, new, same):
    assert similar(embedded.a, *old) == []
    assert similar(embedded.b, *new) == [old[0]] * same


def test_the_best_three_come_first_and_the_advice_works(embedded):
    agent = embedded.a
    agent.save("exact", RULE, title="Production migrations")
    for key in ("first", "second", "third"):
        agent.save(key, "Ask Mateo.", title="Production migrations")
    payload = agent.save("new", RULE, title="Production migrations")
    assert len(payload["similar"]) == 3
    assert payload["similar"][0] == {
        "id": 1,
        "scope": "project",
        "memory_key": "exact",
        "title": "Production migrations",
    }
    assert "expected_revision=1" in payload["advice"]
    assert "similar" not in agent.save("new", "", 1, title=None, supersedes="exact")
    assert agent.call("read", id=1)["memory"]["retired"]


def test_similar_memories_count_as_shown(embedded):
    similar(embedded.a, "old")
    given = {"memory_key": "new", "title": "Note", "body": RULE, "request_key": request_key(), "expected_revision": 0}
    agent = recognise(embedded.service.database, embedded.a.key)
    assert TOOLS["save"].call(embedded.service, agent, given).shown == [(1, 1, True)]


def test_a_replay_has_none(embedded):
    similar(embedded.a, "old")
    key = request_key()
    assert similar(embedded.a, "new", request_key=key) == ["old"]
    assert similar(embedded.a, "new", request_key=key) == []


def test_hidden_retired_and_superseded_memories_are_neither_named_nor_counted(embedded):
    for key in ("retired", "superseded", "kept"):
        similar(embedded.a, key)
    embedded.a.retire("retired", 1)
    similar(embedded.d, "outsider")
    for _ in range(8):  # More than the candidates, so that they would crowd the visible one out.
        embedded.owner.create(body=RULE, title="Production migrations", agent_access=False)
        embedded.owner.create(body=RULE, title="Production migrations", project_key="other-project")
    assert similar(embedded.a, "new", supersedes="superseded") == ["kept"]


def test_a_long_body_is_compared_by_a_bounded_query(embedded):
    body = " ".join(f"word{number}" for number in range(5_500))
    assert similar(embedded.a, "one", body, "Note") == []
    assert similar(embedded.a, "two", body, "Note") == ["one"]


def test_a_failure_leaves_the_save_acknowledged(embedded, monkeypatch):
    similar(embedded.a, "old")
    monkeypatch.setattr(WordSource, "read", lambda *_: 1 / 0)
    assert similar(embedded.a, "new") == []
    assert embedded.a.call("read", id=2)["memory"]["body"] == RULE


def test_a_small_index_loads_at_once_and_a_large_one_once_in_the_background(world, monkeypatch):
    similar(world.a, "old")
    world.restart()
    assert similar(world.a, "small") == ["old"]

    world.restart()
    monkeypatch.setattr(similar_module, "_QUICK_BYTES", 2 * len(RULE) + 200)
    release, read = threading.Event(), WordSource.read
    monkeypatch.setattr(WordSource, "read", lambda *given: release.wait(10) and read(*given))
    assert similar(world.a, "cold") == similar(world.b, "loading") == []
    (loader,) = [thread for thread in threading.enumerate() if thread.name == "load index"]
    release.set()
    loader.join()
    world.a.found("catches up with the two creates")
    assert len(similar(world.a, "warm")) == 3


def test_in_a_large_project_common_words_are_left_out_of_the_lookup(embedded, monkeypatch):
    monkeypatch.setattr(similar_module, "_SAMPLE", 40)
    similar(embedded.a, "old")
    for number in range(45):
        embedded.owner.create(body=f"The production cache {number} is warm.")
    assert similar(embedded.a, "new") == ["old"]


def test_words_that_are_common_among_hidden_memories_still_count(embedded):
    for _ in range(6):
        embedded.owner.create(body=RULE, title="Production migrations", agent_access=False)
    similar(embedded.a, "old")
    assert similar(embedded.a, "new") == ["old"]
