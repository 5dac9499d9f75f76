"""The clock was 100 days ahead for a while, and has been corrected."""

from contextlib import contextmanager
from datetime import datetime, timedelta

from cast import code
from visitor import Visitor

from memoledger.ledger.audit.findings import Finding, record_finding
from memoledger.ledger.commands import administer
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.identity.throttling import PER_NAME_AND_ADDRESS


@contextmanager
def ahead(world):
    world.clock.advance(days=100)
    yield
    world.clock.advance(days=-100)


def test_expiry_and_membership_are_set_and_judged_by_the_real_clock(world):
    owner = world.owner
    until = (world.clock.time + timedelta(days=60)).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    with ahead(world):
        owner.create("k")
    administer.set_membership(owner.ledger, owner.id, COMMAND_LINE, None, until)
    assert world.a.append("k", "line")["ok"]
    assert owner.edit(1, title="New").title == "New"
    agent = owner.connect("new", days=30)
    expires_at = datetime.fromisoformat(agent.call("status")["connection"]["expires_at"])
    assert timedelta(days=29) < expires_at - world.clock.time < timedelta(days=30)
    assert ">New</summary>" in Visitor(world, owner).get("/as-of").text

    notes = [note for note in world.cli_json("doctor")["checks"] if "ahead of the clock" in note["finding"]]
    assert [(note["subject"], note["state"]) for note in notes] == [("account owner", "warning")]
    world.clock.advance(days=31)
    assert code(agent.append("k", "late")) == "connection_expired"


def test_logins_links_throttling_and_tasks_do_not_outlast_their_time(embedded):
    owner, guesser = embedded.owner, Visitor(embedded)
    with ahead(embedded):
        me = Visitor(embedded, owner)
        link = f"/welcome/{administer.invite(owner.ledger, COMMAND_LINE, 'guest', 'member')}"
        record_finding(owner.ledger.database, owner.id, "verify run", Finding(owner.ledger.now(), "running"))
        guesser.sign_in("owner", "wrong")
        embedded.sql("UPDATE attempts SET failures = ?", PER_NAME_AND_ADDRESS)
        assert (me.signed_in, me.get(link).status_code, guesser.sign_in("owner").status_code) == (True, 200, 429)
    assert (me.signed_in, me.get(link).status_code, me.sign_in("owner").status_code) == (False, 404, 302)
    assert "cut short" in me.get("/log").text
