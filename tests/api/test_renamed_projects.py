"""What agents see of a rename."""

import json
from dataclasses import replace

import pytest
from cast import PROJECT, code, compact_size, request_key

from memoledger.api.tools import TOOLS
from memoledger.ledger.identity.keys import recognise

NEW = "journal"


def test_every_reply_has_the_new_name_and_no_revision_changes(embedded):
    agent, several = embedded.a, embedded.owner.connect("S", projects=(PROJECT, "other-project"))
    before = agent.save("k", "We ship on Friday.", title="Shipping day")["memory"]
    embedded.owner.rename(PROJECT, NEW)
    assert agent.call("read", id=1)["memory"].items() >= (before | {"project_key": NEW}).items()
    prompt = {"jsonrpc": "2.0", "id": 1, "method": "prompts/get", "params": {"name": "auto_save_rules"}}
    similar = agent.save("again", "We ship on Friday.", title="Shipping day")
    assert [other["id"] for other in similar["similar"]] == [1]
    replies = [
        similar,
        *(agent.call(tool) for tool in ("status", "search", "context")),
        agent.call("read", ids=[1]),
        agent.save("k", revision=7),
        agent.post("/mcp", json=prompt).json,
        several.call("status"),
        several.call("search", format="brief"),
        several.call("context"),
        several.save("k"),
        several.post(f"/api/v1/status?project={PROJECT}", json={"project": "other-project"}).json,
    ]
    for reply in map(json.dumps, replies):
        assert NEW in reply
        assert PROJECT not in reply


def test_each_name_of_a_chain_works_in_argument_header_and_address(embedded):
    embedded.a.save("k")
    several = embedded.owner.connect("S", projects=(PROJECT, "other-project"))
    embedded.owner.rename(PROJECT, "middle")
    embedded.owner.rename("middle", NEW)
    for agent in (embedded.a, several, embedded.owner.connect("all", projects=("*",))):
        for name in (PROJECT, "middle", NEW):
            read = {"memory_key": "k"}
            responses = (
                agent.post("/api/v1/read", json=read | {"project": name}),
                agent.post(f"/api/v1/read?project={name}", json=read | {"project": "middle"}),
                agent.post("/api/v1/read", json=read, headers={"Memoledger-Project": name}),
                agent.post(f"/api/v1/read?project={name}", json=read, headers={"Memoledger-Project": NEW}),
            )
            assert [response.json["memory"]["project_key"] for response in responses] == [NEW] * 4


def test_cursors_and_retries_from_before_hold_under_either_name(embedded):
    agent = embedded.owner.connect("all", projects=("*",))
    agent.save("k", request_key="the-one-key", project=PROJECT)
    cursor = agent.call("context", project=PROJECT)["cursor"]
    embedded.owner.rename(PROJECT, NEW)
    for name in (PROJECT, NEW):
        retry = agent.save("k", request_key="the-one-key", project=name)
        assert (retry["replayed"], retry["memory"]["project_key"]) == (True, NEW)
        changes = agent.call("context", project=name, since=cursor)
        assert (changes["memories"], changes["removed"], changes["cursor"]) == ([], [], cursor)
    embedded.owner.memories.erase(1)
    assert agent.call("context", project=NEW, since=cursor)["removed"] == [1]


def test_a_longer_name_counts_towards_the_budget(embedded):
    for number in range(8):
        embedded.a.save(f"k{number}", "word " * 200)
    embedded.owner.rename(PROJECT, "n" * 64)
    for tool, more in (("context", {}), ("search", {}), ("read", {"ids": [1, 2, 3, 4]})):
        assert compact_size(embedded.a.call(tool, max_chars=2_500, **more)) <= 2_500


def test_a_rename_outside_the_grant_changes_no_answer(embedded):
    def answers(agent):
        return [
            agent.post(f"/api/v1/status?project={confined}", json={"project": argument}).json
            for confined in ("", PROJECT, NEW, f"{PROJECT}&project={NEW}")
            for argument in (None, PROJECT, NEW)
        ]

    agents = (embedded.c, embedded.d, embedded.owner.connect("S", projects=("other-project", "third")))
    before = list(map(answers, agents))
    embedded.owner.rename(PROJECT, NEW)
    assert list(map(answers, agents)) == before
    assert code(embedded.c.save("k", project=NEW)) == "forbidden"


@pytest.mark.parametrize("confined", [False, True])
def test_a_save_that_a_rename_overtakes_lands_in_the_renamed_project(world, confined):
    everywhere = world.owner.connect("all", projects=("*",))
    agent = replace(recognise(world.service.database, everywhere.key), confined_to=NEW if confined else None)
    world.owner.rename(PROJECT, NEW)
    arguments = {"memory_key": "k", "title": "Title", "body": "text", "expected_revision": 0, "project": NEW}
    arguments["request_key"] = request_key()
    replayed = [TOOLS["save"].call(world.service, agent, arguments).to_payload()["replayed"] for _ in range(2)]
    assert (replayed, world.a.found("text")) == ([False, True], ["k"])
