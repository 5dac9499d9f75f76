from dataclasses import replace

import pytest
from cast import PROJECT, code

from memoledger.ledger.errors import Invalid, MembershipExpired, NotFound, Stale
from memoledger.ledger.store import unit_of_work


def test_a_freed_key_is_numbered_above_its_last_revision(world):
    world.a.save("k")
    world.a.save("k", revision=1)
    world.owner.memories.erase(1)
    second = world.a.save("k")
    assert (second["memory"]["id"], second["memory"]["revision"], second["created"]) == (2, 3, True)
    assert code(world.b.save("k", revision=2)) == "revision_conflict"
    world.owner.edit(2, memory_key="elsewhere")
    assert world.owner.edit(world.owner.create("third").id, memory_key="k").revision == 4


def test_what_a_memory_cannot_do(embedded):
    owner = embedded.owner
    first, second, note = owner.create("first"), owner.create("second"), owner.create("first", scope="private")
    for number, fields in (
        (second.id, {"memory_key": "first"}),
        (note.id, {"scope": "project", "project_key": PROJECT}),
    ):
        with pytest.raises(Invalid, match="first is taken by memory #1"):
            owner.edit(number, **fields)
    with pytest.raises(Invalid, match="private note again"):
        owner.edit(first.id, scope="private", project_key=None, agent_access=False)
    owner.memories.archive(first.id)
    with pytest.raises(Invalid, match="archived"):
        owner.edit(first.id, body="new")
    with pytest.raises(Stale):
        owner.memories.unarchive(first.id, first.version)
    owner.edit(note.id, body="newer")
    with pytest.raises(Stale):
        owner.memories.edit(note.id, note.version, replace(note.content, body="from an old page"))
    with pytest.raises(NotFound):
        embedded.outsider.memories.erase(first.id)


def test_after_membership_ends_only_taking_back_and_private_notes_go_on(embedded):
    owner = embedded.owner
    shared, note, archived = owner.create(), owner.create(scope="private"), owner.memories.archive(owner.create().id)
    owner.end_membership()
    refused = [
        owner.create,
        lambda: owner.connect("new"),
        lambda: owner.edit(shared.id, body="new"),
        lambda: owner.edit(shared.id, body="new", agent_access=False),
        lambda: owner.edit(note.id, scope="global"),
        lambda: owner.memories.restore(shared.id, None, 1),
        lambda: owner.memories.unarchive(archived.id),
    ]
    for attempt in refused:
        with pytest.raises(MembershipExpired):
            attempt()
    assert not owner.edit(shared.id, agent_access=False).agent_access
    with pytest.raises(MembershipExpired):
        owner.edit(shared.id, agent_access=True)
    assert owner.edit(owner.create(scope="private").id, body="still mine").body == "still mine"
    assert owner.memories.archive(shared.id).archived
    owner.memories.erase(note.id)


def test_an_account_holds_a_limited_number_of_memories(world, monkeypatch):
    monkeypatch.setattr(unit_of_work, "MEMORIES_PER_ACCOUNT", 1)
    world.a.save("one")
    assert code(world.a.save("two")) == "limit_reached"
    assert world.a.save("one", revision=1)["ok"]
    world.owner.memories.erase(1)
    assert world.a.save("two")["memory"]["id"] == 2
