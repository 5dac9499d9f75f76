import json

import pytest
from cast import code


def results(agent, query, **more):
    return agent.call("search", query=query, **more)["results"]


@pytest.fixture
def chain(world):
    world.a.save("v1", "Sessions live in Memcached.", kind="decision")
    world.a.save("v2", "Sessions live in Redis.", kind="decision", supersedes="v1")
    world.b.save("v3", "登录状态存在数据库里。", kind="fact", supersedes="v2")
    return world


def test_a_match_of_the_old_memory_returns_the_end_of_its_chain(chain):
    chain.a.save("other", "Memcached is also the page cache, among many other things that it does.")
    first, second = results(chain.a, "Sessions Memcached")
    assert (first["memory_key"], first["match"], second["memory_key"]) == ("v3", "exact", "other")
    assert first["replaces"] == [{"id": 1, "memory_key": "v1"}, {"id": 2, "memory_key": "v2"}]
    assert chain.a.call("search", query="Sessions Memcached")["total"] == 2
    assert "(replaces v2)" in chain.a.call("search", query="Redis", format="brief")["text"]
    handed_over = chain.a.call("context", query="Redis")["memories"]
    assert [(memory["memory_key"], "replaces" in memory) for memory in handed_over] == [("v3", True), ("other", False)]
    old = chain.a.call("read", memory_key="v1")["memory"]
    assert (old["revision"], old["superseded_by"]) == (2, {"id": 3, "memory_key": "v3"})


def test_a_successor_that_fails_the_filters_is_only_pointed_to(chain):
    (found,) = results(chain.a, "Memcached", kind="decision")
    assert (found["memory_key"], found["superseded_by"]["id"], "retired" in found) == ("v1", 3, True)


def test_a_successor_out_of_sight_is_never_revealed(chain):
    cursor = chain.a.call("context")["cursor"]
    chain.a.append("v2", "A change.")
    ways = [
        lambda: chain.owner.edit(3, agent_access=False),
        lambda: chain.owner.edit(3, agent_access=True, project_key="other-project"),
        lambda: chain.owner.memories.erase(3),
    ]
    for hide in ways:
        hide()
        assert [(one["memory_key"], "retired" in one) for one in results(chain.a, "Memcached")] == [("v2", True)]
        replies = [
            chain.a.call("search", query="Redis"),
            chain.a.call("search", format="brief", kind="fact"),
            chain.a.call("read", memory_key="v2"),
            chain.a.call("read", ids=[2]),
            chain.a.call("context", since=cursor)["memories"],
            chain.a.save("v2", "stale", 1),
        ]
        assert ("v3" in json.dumps(replies), "superseded" in json.dumps(replies)) == (False, False)
        assert results(chain.c, "Redis") == []


def test_a_bad_target_refuses_the_whole_save(chain):
    chain.owner.create("hidden", agent_access=False)
    chain.c.save("elsewhere")
    seq = chain.owner.account.log.seq
    hidden, absent, foreign = (chain.a.save("new", supersedes=key) for key in ("hidden", "absent", "elsewhere"))
    assert (code(hidden), hidden == absent == foreign) == ("not_found", True)
    cycles = [
        chain.a.save("new", supersedes="new"),
        chain.a.save("v3", "text", 1, supersedes="v3"),
        chain.a.save("v1", "text", 2, supersedes="v3"),
        chain.a.append("v1", "text", supersedes="v2"),
    ]
    assert (list(map(code, cycles)), chain.owner.account.log.seq) == (["invalid_request"] * 4, seq)


def test_saying_it_again_retires_the_old_memory_only_once(embedded):
    embedded.a.save("old")
    for revision in (0, 0, 1):
        assert embedded.a.save("new", "text", revision, supersedes="old", request_key=f"revision-{revision}")["ok"]
    assert [memory["revision"] for memory in embedded.owner.export()] == [2, 2]


def test_retired_memories_rank_last_even_if_they_match_better(embedded):
    embedded.a.save("live", "We deploy when the tests pass.")
    embedded.a.save("dead", "deploy schedule", title="deploy schedule")
    embedded.a.retire("dead", 1)
    assert embedded.a.found("deploy schedule") == embedded.a.found(None) == ["live", "dead"]
    assert embedded.a.found("deploy schedule", limit=1, offset=1) == ["dead"]


def test_a_cut_copy_cannot_supersede_its_original(embedded):
    embedded.a.save("whole")
    assert code(embedded.a.save("cut", "start …123 tokens truncated… end", supersedes="whole")) == "invalid_request"
