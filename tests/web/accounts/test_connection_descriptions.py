"""Whatever describes a connection agrees with what the connection can do."""

import re

import pytest
from cast import PROJECT, code
from visitor import Visitor, text_of

from memoledger.api.tools.rules import LANGUAGES, rules_for
from memoledger.ledger.domain.grant import Grant

GRANTS = [
    Grant(PROJECT, "read", "none"),
    Grant(PROJECT, "read", "read"),
    Grant(PROJECT, "write", "none"),
    Grant(PROJECT, "write", "read"),
    Grant(PROJECT, "write", "write"),
    Grant(None, "read", "read"),
    Grant(None, "write", "read"),
    Grant(None, "write", "write"),
]


def listed(visitor, agent):
    """A connection's entry on the connections page."""
    return next(item for item in visitor.get("/connections").text.split("<li>") if f"/{agent.id}/undo" in item)


def prompt(agent):
    message = {"jsonrpc": "2.0", "id": 1, "method": "prompts/get", "params": {"name": "auto_save_rules"}}
    return agent.post("/mcp", json=message).json["result"]["messages"][0]["content"]["text"]


def test_every_surface_offers_saving_exactly_where_a_save_works(embedded):
    me = Visitor(embedded, embedded.owner)
    for number, grant in enumerate(GRANTS):
        agent = embedded.owner.connect("agent", grant.project_key, grant.mode, grant.global_access)
        works = [scope for scope in ("project", "global") if agent.save(f"k{number}", scope=scope)["ok"]]
        boxes = {"global_read": grant.global_access != "none", "global_write": grant.global_access == "write"}
        ticked = {name: "1" for name, is_ticked in boxes.items() if is_ticked}
        key_page = me.post("/connections", name="twin", project_key=grant.project_key or "", mode=grant.mode, **ticked)
        pages = [key_page.text, me.get(f"/setup?rules_for=connection:{agent.id}").text]
        for page in [*pages, listed(me, agent), me.get(f"/connections/{agent.id}/undo").text]:
            assert (">Read and write (can auto-save)</span>" in page) == bool(works), grant
            assert (">Read only</span>" in page) != bool(works), grant
        for rules in [*(text_of("rules", page) for page in pages), prompt(agent)]:
            assert ("request_key" in rules, "read-only" in rules) == (bool(works), not works), grant
            assert ('scope="global"' in rules) == (grant.project_key is None), grant
            assert ("Write global memories" in rules) == (len(works) == 2), grant
        assert ("Auto-save rules" in key_page.text) == bool(works), grant
        assert ("can only read" in key_page.text) == (grant.mode == "write" and not works), grant
        assert agent.call("status")["connection"]["writable_scopes"] == works
        described = embedded.cli_json("connection", "list", "owner")[agent.id - 1]
        assert (described["mode"], described["writable_scopes"]) == (grant.mode, works)
        line = embedded.cli("connection", "list", "owner").stdout.splitlines()[agent.id]
        assert line.split()[3] == ("write" if works else "read"), grant


def test_a_writer_with_nowhere_to_write_is_told_so_at_once(embedded):
    assert "can only read" in embedded.cli("connection", "create", "owner", "--name", "x", "--global", "read").stderr
    refused = embedded.owner.connect("agent", None, "write", "read").save("k")
    assert (code(refused), "read-only" in refused["error"]["message"]) == ("forbidden", True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_kind_of_grant_has_rules_of_its_own(language):
    assert len({rules_for(grant, language) for grant in GRANTS}) == 5


def test_the_set_up_page_has_rules_for_a_project_before_it_has_a_connection(embedded):
    embedded.owner.create(project_key="unconnected")
    embedded.owner.connect("reader", "reading", "read")
    me = Visitor(embedded, embedded.owner)
    for query in ("rules_for=project:unconnected", "rules_for=global"):
        page = me.get(f"/setup?{query}").text
        assert ("request_key" in text_of("rules", page), "need a connection" in page) == (True, True)
        assert ("unconnected" in text_of("rules", page)) == ("unconnected" in query)
    for query in ("", "rules_for=connection:99"):
        assert "read-only" in text_of("rules", me.get(f"/setup?{query}").text)


def test_connections_are_paused_during_a_lapse_and_can_still_be_revoked(embedded):
    def states():
        return [line.split()[6] for line in embedded.cli("connection", "list", "owner").stdout.splitlines()[1:]]

    me, agent = Visitor(embedded, embedded.owner), embedded.c
    embedded.b.revoke()
    embedded.owner.end_membership()
    for page in (listed(me, agent), me.get("/setup").text, me.get(f"/connections/{agent.id}/undo").text):
        assert [words in page for words in (">Paused<", ">Active<", "auto-save)</span>")] == [True, False, False]
    assert f"/connections/{agent.id}/revoke" in listed(me, agent)
    assert states() == ["paused", "revoked", "paused"]
    described = embedded.cli_json("connection", "list", "owner")
    assert [(one["status"], one["paused"]) for one in described[:2]] == [("active", True), ("revoked", False)]
    embedded.owner.renew()
    assert (">Active<" in listed(me, agent), states()) == (True, ["active", "revoked", "active"])
    embedded.owner.disable()
    assert states() == ["paused", "revoked", "paused"]


def test_two_connections_of_one_name_are_told_apart_by_number(embedded):
    twin = embedded.owner.connect("A")
    embedded.a.save("k")
    twin.append("k", "line")
    me = Visitor(embedded, embedded.owner)
    for address in ("/activity", "/memories/1/history"):
        assert re.findall(r">A</span>\s*<small[^>]*>connection (\d)", me.get(address).text) == ["4", "1"]
    assert re.findall(r">A \(connection (\d)\)</option>", me.get("/activity").text) == ["1", "4"]
    assert "connection 4" in listed(me, twin)
    for command in (["memory", "history", "owner", 1], ["log", "show", "owner"]):
        assert re.findall(r"connection (\d): A", embedded.cli(*command).stdout) == ["1", "4"]
