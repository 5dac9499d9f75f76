"""What can happen between an agent's sending a save and that save's taking the lock."""

import pytest
from cast import code

from memoledger.ledger.commands.save import Save, save
from memoledger.ledger.errors import Refusal, RequestKeyReused
from memoledger.ledger.identity.keys import recognise


def delayed(world, **arguments):
    """A call of A's whose key has been checked, and that goes on only when it is asked to."""
    agent = recognise(world.service.database, world.a.key)
    request = Save(**{"scope": "project", "memory_key": "k", "request_key": "the-one-key", "body": "line"} | arguments)
    return lambda: save(world.service.ledger, agent, request)


@pytest.mark.parametrize(
    ("meanwhile", "refusal"),
    [
        (lambda world: world.owner.disable(), "account_disabled"),
        (lambda world: world.owner.end_membership(), "membership_expired"),
        (lambda world: world.a.revoke(), "connection_revoked"),
        (lambda world: world.clock.advance(days=91), "connection_expired"),
    ],
)
def test_standing_is_judged_again_under_the_lock(world, meanwhile, refusal):
    go_on = delayed(world, mode="replace", title="Title", expected_revision=0)
    meanwhile(world)
    with pytest.raises(Refusal) as refused:
        go_on()
    assert (refused.value.code, world.owner.export()) == (refusal, [])


def not_there_yet(world):
    refused = world.a.append("k", "line", request_key="the-one-key")
    world.b.save("k", "start")
    return refused


def archived_for_a_moment(world):
    world.owner.memories.archive(world.owner.create("k", "start").id)
    refused = world.a.append("k", "line", request_key="the-one-key")
    world.owner.memories.unarchive(1)
    return refused


def too_long_for_a_moment(world):
    world.owner.create("k", "x" * 49_999)
    refused = world.a.append("k", "line", request_key="the-one-key")
    world.owner.edit(1, body="start")
    return refused


@pytest.mark.parametrize("refuse_the_retry", [not_there_yet, archived_for_a_moment, too_long_for_a_moment])
@pytest.mark.parametrize("first_attempt_lands", ["before the mended call", "after it"])
def test_mending_a_refused_retry_under_the_same_key_never_doubles_a_line(world, refuse_the_retry, first_attempt_lands):
    first_attempt = delayed(world, mode="append")
    assert not refuse_the_retry(world)["ok"]
    if "before" in first_attempt_lands:
        first_attempt()
    current = world.owner.get(1)
    mended = world.a.save("k", current.body + "\nline", current.revision, request_key="the-one-key")
    if "before" in first_attempt_lands:
        assert code(mended) == "request_key_reused"
        assert "was saved; this one was not. Read the memory first" in mended["error"]["message"]
    else:
        with pytest.raises(RequestKeyReused):
            first_attempt()
    assert world.owner.get(1).body == "start\nline"


def test_refusals_that_an_agent_can_mend_say_to_keep_the_key(embedded):
    embedded.a.save("k")
    embedded.owner.create("closed", agent_access=False)
    a = embedded.a
    for refused in (a.save("k"), a.append("none", "line"), a.save("new", title=None), a.save("closed")):
        assert "the same request_key" in refused["error"]["message"]
