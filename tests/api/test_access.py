"""Every grant, against every scope and state of a memory, in every state of membership, by every tool."""

import json
from itertools import product

import pytest
from cast import PROJECT, World, code

# project, mode, global access: the places that it may read, and those that it may write
GRANTS = {
    (PROJECT, "read", "none"): ({"own"}, set()),
    (PROJECT, "read", "read"): ({"own", "global"}, set()),
    (PROJECT, "write", "none"): ({"own"}, {"own"}),
    (PROJECT, "write", "read"): ({"own", "global"}, {"own"}),
    (PROJECT, "write", "write"): ({"own", "global"}, {"own", "global"}),
    (None, "read", "read"): ({"global"}, set()),
    (None, "write", "read"): ({"global"}, set()),
    (None, "write", "write"): ({"global"}, {"global"}),
}
PLACES = {
    "own": {"scope": "project"},
    "other": {"scope": "project", "project_key": "Weekly-Report"},
    "global": {"scope": "global"},
    "private": {"scope": "private"},
    "outsider": {"scope": "project"},
}
STATES = ("open", "hidden", "archived", "erased")
STANDINGS = {
    "membership_expired": lambda world, agent: world.owner.end_membership(),
    "account_disabled": lambda world, agent: world.owner.disable(),
    "connection_revoked": lambda world, agent: agent.revoke(),
    "connection_expired": lambda world, agent: world.clock.advance(days=30),
}


def furnish(world):
    numbers = {}
    for (place, fields), state in product(PLACES.items(), STATES):
        member = world.outsider if place == "outsider" else world.owner
        access = state != "hidden" and place != "private"
        number = member.create(f"{place}-{state}", f"紫色灯塔 {place}-{state}", agent_access=access, **fields).id
        if state in ("archived", "erased"):
            getattr(member.memories, state[:-1])(number)
        if member is world.owner:
            numbers[place, state] = number
    return numbers


@pytest.mark.parametrize("grant", GRANTS, ids=str)
def test_an_agent_gets_exactly_what_it_was_granted(world, grant):
    readable, writable = GRANTS[grant]
    numbers, agent = furnish(world), world.owner.connect("X", *grant)
    expected = {f"{place}-open" for place in readable}

    assert agent.call("status")["counts"]["total"] == len(expected)
    for query in (None, "紫色灯塔"):
        found, context = agent.call("search", query=query), agent.call("context", query=query)
        assert ({one["memory_key"] for one in found["results"]}, found["total"]) == (expected, len(expected))
        assert ({one["memory_key"] for one in context["memories"]}, context["omitted"]) == (expected, 0)
    absent = agent.call("read", id=999)
    for (place, state), number in numbers.items():
        reply = agent.call("read", id=number)
        assert reply["ok"] if f"{place}-{state}" in expected else reply == absent

    for (scope, home), place, state in product([("project", "own"), ("global", "global")], PLACES, STATES):
        key, exists = f"{place}-{state}", place == home and state != "erased"
        read = "forbidden" if home not in readable else None if key == f"{home}-open" else "not_found"
        assert code(agent.call("read", memory_key=key, scope=scope)) == read
        if home not in writable:
            saved = "forbidden"
        else:
            saved = "not_found" if not exists else None if state == "open" else "key_unavailable"
        assert code(agent.save(key, revision=1, scope=scope)) == saved, (scope, key)
        assert code(agent.append(key, "line", scope=scope)) == saved, (scope, key)


@pytest.mark.parametrize("refusal", STANDINGS)
def test_out_of_good_standing_every_tool_is_refused_for_every_grant(embedded, refusal):
    numbers = furnish(embedded)
    agents = [embedded.owner.connect("X", *grant, days=30) for grant in GRANTS]
    for agent in agents:
        STANDINGS[refusal](embedded, agent)
    before = embedded.owner.export()
    for agent in agents:
        replies = [agent.call(tool) for tool in ("status", "search", "context")]
        replies += [agent.call("read", id=number) for number in numbers.values()]
        replies += [agent.save("new", scope=scope) for scope in ("project", "global")]
        assert set(map(code, replies)) == {refusal}
    assert embedded.owner.export() == before


def test_renewal_revives_only_connections_that_are_neither_revoked_nor_expired(embedded):
    short = embedded.owner.connect("short", days=30)
    embedded.owner.end_membership()
    embedded.b.revoke()
    embedded.clock.advance(days=31)
    embedded.owner.renew()
    codes = [code(agent.call("status")) for agent in (embedded.a, embedded.b, short)]
    assert codes == [None, "connection_revoked", "connection_expired"]


@pytest.mark.parametrize("fate", ["archive", "erase", {"agent_access": False}, {"project_key": "elsewhere"}], ids=str)
def test_a_withdrawn_memory_is_gone_at_once_from_a_warm_worker(world, fate):
    world.a.save("k", "紫色灯塔", title="紫色灯塔")

    def everything():
        replies = [world.a.call(tool) for tool in ("search", "context", "status")]
        replies += [world.a.call("search", query="灯塔"), world.a.call("read", id=1), world.a.save("k", revision=9)]
        return json.dumps(replies, ensure_ascii=False)

    assert "紫色灯塔" in everything()
    with World(world.folder, world.settings.database_url, cast=False) as another_worker:
        world.owner.world = another_worker
        world.owner.edit(1, **fate) if isinstance(fate, dict) else getattr(world.owner.memories, fate)(1)
        world.owner.world = world
    assert "紫色灯塔" not in everything()
    assert world.a.call("status")["counts"]["total"] == 0


@pytest.mark.parametrize(
    ("header", "hint"),
    [
        ("", "Authorization"),
        ("Bearer Bearer KEY", "twice"),
        ("Bearer <KEY>", "<…>"),
        ("Bearer ${K}", "variable"),
        ("Bearer mlk_0", "not known"),
    ],
)
def test_a_misconfigured_key_is_explained(embedded, header, hint):
    response = embedded.a.post("/api/v1/status", headers={"Authorization": header.replace("KEY", embedded.a.key)})
    assert (response.status_code, code(response.json)) == (401, "invalid_key")
    assert hint in response.json["error"]["message"]
    assert embedded.a.key not in response.text


def test_the_rate_limit_is_shared_by_workers_and_kept_per_connection(world):
    world.clock.time = world.clock.time.replace(second=0)
    world.restart(rate_limit=5)
    assert [code(world.a.call("status")) for _ in range(3)] == [None] * 3
    world.restart()
    assert [code(world.a.call("status")) for _ in range(3)] == [None, None, "rate_limited"]
    response = world.a.post("/mcp", json={})
    assert (response.status_code, response.headers["Retry-After"]) == (429, "60")
    assert world.b.call("status")["ok"]
    world.clock.advance(minutes=1)
    assert world.a.call("status")["ok"]
