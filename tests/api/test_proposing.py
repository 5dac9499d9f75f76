"""What an agent in review mode sees."""

import pytest
from cast import PROJECT, code
from jsonschema import validate

from memoledger.api.tools.rules import rules_for
from memoledger.ledger.commands import save
from memoledger.ledger.domain.grant import Grant
from memoledger.mcp.server.description import tool_list


@pytest.fixture
def careful(embedded):
    return embedded.owner.connect("R", mode="review")


def test_a_save_waits_unseen_until_it_is_approved_and_a_retry_gets_the_same_reply(world):
    agent = world.owner.connect("R", mode="review")
    cursor = world.a.call("context")["cursor"]

    def send(body="紫色灯塔"):
        return agent.save("plan", body, request_key="first-save")

    first = send()
    assert first == {"ok": True, "pending": True, "proposal": 1, "advice": first["advice"]} == send()
    validate(first, next(tool for tool in tool_list() if tool["name"] == "memory_save")["outputSchema"])
    assert code(send("other")) == "request_key_reused"
    assert agent.found("灯塔") == world.a.found("灯塔") == world.owner.export() == []
    assert world.a.call("context", since=cursor)["cursor"] == cursor
    assert "proposals" not in world.a.call("status")
    assert agent.call("status")["proposals"] == [
        {"proposal": 1, "status": "pending", "memory_key": "plan", "mode": "replace"}
    ]
    assert world.a.save("direct")["memory"]["id"] == 1

    world.cli("review", "approve", "owner", 1)
    assert send() == first
    assert world.a.call("read", memory_key="plan")["memory"]["source"] == {"type": "connection", "name": "R"}
    (told,) = agent.call("status")["proposals"]
    assert (told["status"], told["memory"], told["revision"], told["edited"]) == ("approved", 2, 1, False)
    world.owner.memories.erase(2)
    assert send() == first
    assert code(agent.save("elsewhere", request_key="first-save")) == "request_key_reused"
    assert len(world.owner.export()) == 1
    world.cli("rebuild", "--check")


def test_every_mode_has_the_same_effect_once_approved_as_when_saved_directly(embedded, careful):
    def story(agent, settle):
        for step in (
            lambda: agent.save("k", "one\ntwo", kind="fact", keywords="first"),
            lambda: agent.append("k", "three", pinned=True),
            lambda: agent.edit("k", "two\n", ""),
            lambda: agent.save("k", "", None, mode="unpin"),
            lambda: agent.save("k", "", 4, keywords=" ", title="Renamed"),
            lambda: agent.retire("k", 5),
            lambda: agent.save("k", "back", 6),
            lambda: agent.save("next", "newer", supersedes="k"),
            lambda: agent.save("last"),
            lambda: agent.save("last", "", 1, supersedes="next", title=None),
        ):
            assert step()["ok"]
            settle()
            fields = ("memory_key", "title", "body", "kind", "keywords", "revision", "pinned_by", "superseded_by")
            yield [(*map(memory.get, fields), "retired" in memory) for memory in agent.member.export()]

    approved = story(careful, lambda: embedded.owner.reviews.approve(range(1, 11)))
    assert list(approved) == list(story(embedded.d, lambda: None))


def test_what_a_direct_save_would_be_refused_is_refused_at_once(embedded, careful):
    owner = embedded.owner
    for key in ("open", "locked", "pinned"):
        owner.create(key, "a a")
    owner.create("hidden", agent_access=False)
    owner.memories.set_locked(2, None, True)
    owner.memories.pin(3)
    seq = owner.account.log.seq
    for expected, attempt in (
        ("revision_conflict", lambda agent: agent.save("open", "x", 5)),
        ("secret_detected", lambda agent: agent.save("new", embedded.a.key)),
        ("locked", lambda agent: agent.append("locked", "x")),
        ("locked", lambda agent: agent.save("new", supersedes="locked")),
        ("no_match", lambda agent: agent.edit("open", "b", "x")),
        ("several_matches", lambda agent: agent.edit("open", "a", "x")),
        ("forbidden", lambda agent: agent.save("new", scope="global")),
        ("forbidden", lambda agent: agent.retire("pinned", 2)),
        ("key_unavailable", lambda agent: agent.save("hidden")),
        ("not_found", lambda agent: agent.append("absent", "x")),
        ("invalid_request", lambda agent: agent.save("new", supersedes="new")),
        ("invalid_request", lambda agent: agent.append("open", "x" * 49_999)),
    ):
        assert attempt(careful) == attempt(embedded.a)
        assert code(attempt(careful)) == expected
    assert owner.account.log.seq == seq


def test_nothing_builds_on_a_memory_that_is_only_proposed_and_only_its_author_is_told_why(embedded, careful):
    careful.save("plan")
    for refusal in (careful.append("plan", "more"), careful.save("new", supersedes="plan")):
        assert code(refusal) == "not_found"
        assert "proposal 1 is still waiting" in refusal["error"]["message"]
    other = embedded.owner.connect("S", mode="review")
    assert other.append("plan", "more") == other.append("absent", "more")
    assert other.call("status")["proposals"] == []


def test_the_cap_counts_what_one_connection_has_waiting(embedded, careful, monkeypatch):
    monkeypatch.setattr(save, "PENDING_PER_CONNECTION", 2)
    first = careful.save("one", request_key="first-save")
    careful.save("two")
    assert (code(careful.save("three", request_key="third-save")), careful.status) == ("limit_reached", 403)
    assert careful.save("one", request_key="first-save") == first
    assert embedded.owner.connect("S", mode="review").save("three")["pending"]
    embedded.owner.reviews.reject([1])
    assert careful.save("three", request_key="third-save")["proposal"] == 4


def test_global_saves_wait_too_and_a_confined_call_learns_of_no_other_project(embedded):
    agent = embedded.owner.connect("R", mode="review", global_access="write", projects=(PROJECT, "other"))
    agent.save("tone", scope="global")
    agent.save("here", project=PROJECT)
    agent.save("there", project="other")
    status = agent.post("/api/v1/status", json={}, headers={"Memoledger-Project": PROJECT}).json
    assert (status["connection"]["mode"], status["connection"]["writable_scopes"]) == ("review", ["project", "global"])
    assert [one["memory_key"] for one in status["proposals"]] == ["here", "tone"]
    embedded.cli("review", "approve", "owner", "--all")
    assert [memory["project_key"] for memory in embedded.owner.export()] == [None, PROJECT, "other"]
    assert "pending" in rules_for(Grant(PROJECT, "review", "none"), "zh")
