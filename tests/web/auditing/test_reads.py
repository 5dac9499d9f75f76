"""Who read what, on the pages and the command line, and from a real server."""

import re

import pytest
from cast import Member
from read_entries import entries, given, prune
from rig.processes import wait_until
from rig.server import Server
from routes import HOSTILE, SECRET
from visitor import Visitor

from memoledger.web.pages.oversight import reads


@pytest.fixture
def read(embedded):
    """A read #1 at v1; a day later B read it at v2, twice, and found #2."""
    embedded.clock.time = embedded.clock.time.replace(hour=12)
    prune(embedded)
    embedded.owner.create(title=f"{SECRET} {HOSTILE}")
    embedded.owner.create(body="lighthouse")
    embedded.owner.create()
    embedded.a.call("read", id=1)
    embedded.owner.edit(1, body="changed")
    embedded.clock.advance(days=1)
    for _ in range(2):
        embedded.b.call("read", id=1)
    embedded.b.call("search", query="lighthouse")
    embedded.service.reads.flush()
    return embedded


def listed(visitor, address):
    return re.findall(r'class="number">(#\d+ · v\d+)', visitor.get(address).text)


def words(visitor, address):
    return " ".join(re.sub("<[^>]*>", " ", visitor.get(address).text).split())


def test_a_member_sees_the_reads_by_memory_connection_and_day(read, monkeypatch):
    visitor, today = Visitor(read, read.owner), read.clock.time.date()
    assert re.search("Read by B connection 2 .* A connection 1 ", words(visitor, "/memories/1"))
    assert "Read by No agent yet." in words(visitor, "/memories/3")
    assert 'href="/reads?connection=2"' in visitor.get("/connections").text
    assert listed(visitor, "/reads") == ["#2 · v1", "#1 · v2", "#1 · v1"]
    assert listed(visitor, "/reads?connection=1") == ["#1 · v1"]
    assert listed(visitor, f"/reads?memory=1&since={today}") == ["#1 · v2"]
    assert "2 times" in words(visitor, "/reads")
    assert listed(Visitor(read, read.outsider), "/reads?memory=1") == []
    monkeypatch.setattr(reads, "PAGE_SIZE", 2)
    assert 'href="/reads?page=2"' in visitor.get("/reads").text
    assert listed(visitor, "/reads?page=2") == ["#1 · v1"]
    assert listed(visitor, f"/reads?page={'9' * 16}") == []
    read.owner.memories.archive(2)
    assert "An erased memory" not in words(visitor, "/reads")
    read.cli("memory", "erase", "owner", 2, "--yes")
    assert "An erased memory #2 · v1 B" in words(visitor, "/reads")


def test_an_auditor_sees_the_entries_without_titles(read):
    auditor, address = Visitor(read, Member(read, "auditor", "auditor")), f"/audit/{read.owner.id}/reads"
    assert f'href="{address}"' in auditor.get(f"/audit/{read.owner.id}").text
    assert len(listed(auditor, address)) == 3
    assert SECRET not in auditor.get(address).text
    assert Visitor(read, read.outsider).get(address).status_code == 403


def test_the_pages_never_take_a_gap_in_the_record_for_nobody(embedded):
    embedded.owner.create()
    visitor = Visitor(embedded, embedded.owner)
    for address in ("/memories/1", "/reads"):
        assert "Reads are not being recorded." in words(visitor, address)
    assert "not being recorded" in embedded.cli("log", "reads", "owner").stderr
    prune(embedded)
    assert "when the record begins" in words(visitor, "/memories/1")
    embedded.a.call("read", id=1)
    embedded.service.reads.flush()
    for address in ("/memories/1", "/reads"):
        assert "may be missing" in words(visitor, address)


def test_the_command_names_the_connections_and_filters(read):
    def found(*flags):
        listing = read.cli_json("log", "reads", "owner", *flags)
        return [(one["connection_name"], one["memory"], one["times"]) for one in listing]

    first_day = entries(read)[0].first_at[:10]
    assert found() == [("A", 1, 1), ("B", 1, 2), ("B", 2, 1)]
    assert found("--connection", 2, "--memory", 1) == [("B", 1, 2)]
    assert found("--until", first_day) == [("A", 1, 1)]
    assert found("--since", read.clock.time.date()) == found("--connection", 2)
    assert re.search(r"read +#1 v2 +connection 2: B  \(2 times", read.cli("log", "reads", "owner").stdout)
    for flag, cause in (("--connection", "no connection #9"), ("--memory", "no memory #9"), ("--since", "not a date")):
        assert cause in read.cli("log", "reads", "owner", flag, 9, fails=True).stderr


def test_a_server_writes_entries_by_itself_and_when_it_stops(embedded):
    embedded.owner.create()
    with Server(embedded.installation, "--workers", "1") as server, server.client(embedded.a.key) as client:
        client.call("read", id=1)
        wait_until(lambda: given(embedded), "the entry", server.process, server.log)
        client.call("context")
    assert given(embedded) == {"A read #1 v1", "A context #1 v1"}
    assert "Recorded since" in embedded.cli("log", "reads", "owner").stderr
