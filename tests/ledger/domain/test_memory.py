"""The rules of one memory's life, without a database: given a memory, when a command, then events and state."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from memoledger.ledger.domain.claim import Claim
from memoledger.ledger.domain.content import BY_AGENT, BY_MEMBER, Content, Provenance
from memoledger.ledger.domain.event import Actor, Attribution
from memoledger.ledger.domain.memory import Memory
from memoledger.ledger.domain.memory_state import Source
from memoledger.ledger.errors import Forbidden, Invalid, KeyTaken, MemoryLocked, NoMatch, SeveralMatches, Stale

MONDAY = datetime(2026, 1, 5, tzinfo=UTC)
AGENT = Attribution(Actor("connection", "1", "Codex"), MONDAY)
MEMBER = Attribution(Actor("web", "account", "Ann"), MONDAY + timedelta(days=1))
PLAN = Content("project", "shop", "plan", "note", "Plan", "Ship on Friday.", True)
NOTE = replace(PLAN, scope="private", project_key=None, agent_access=False)
CLAIM = Claim("the hash of the key")
DIGEST = "the digest of the request"


def given(content=PLAN, number=1, **changes):
    """A memory that an agent has created, with no events pending."""
    memory = Memory.create(AGENT, number, replace(content, **changes), CLAIM)
    memory.collect_events()
    return memory


def recorded(memory):
    """The types of the events since the last call."""
    return [type(event).__name__ for event in memory.collect_events()]


def text(body):
    return replace(PLAN, body=body)


@pytest.mark.parametrize(
    ("content", "claim", "floor", "revision"),
    [
        (PLAN, CLAIM, 0, 1),
        (NOTE, CLAIM, 0, 0),
        (PLAN, replace(CLAIM, revision=7), 0, 8),
        (PLAN, CLAIM, 1000, 1001),
    ],
    ids=["shared", "a private note", "a key that was used before", "after a restore"],
)
def test_the_first_revision_is_above_any_that_an_agent_may_remember(content, claim, floor, revision):
    memory = Memory.create(replace(AGENT, revision_floor=floor), 1, content, claim)
    assert (recorded(memory), memory.state.content, memory.state.revision) == (["Created"], content, revision)


def test_a_held_key_is_taken_neither_by_creating_nor_by_moving():
    held = Claim("another hash", memory=2, held=True)
    with pytest.raises(KeyTaken, match="plan is taken by memory #2"):
        Memory.create(AGENT, 1, PLAN, held)
    with pytest.raises(KeyTaken, match="other is taken by memory #2"):
        given().edit(MEMBER, replace(PLAN, memory_key="other"), held)


@pytest.mark.parametrize("fault", [{"title": " "}, {"body": "\0"}, {"kind": "poem"}, {"memory_key": "a b"}], ids=str)
def test_invalid_content_is_neither_created_nor_recorded(fault):
    with pytest.raises(Invalid, match=next(iter(fault))):
        given(**fault)
    memory = given()
    with pytest.raises(Invalid, match=next(iter(fault))):
        memory.revise(AGENT, replace(PLAN, **fault), DIGEST)
    assert recorded(memory) == []


def test_a_change_from_a_page_that_showed_another_version_is_stale():
    memory = given()
    shown = memory.version
    memory.expect_version(shown)
    memory.archive(MEMBER)
    memory.expect_version(None)
    with pytest.raises(Stale):
        memory.expect_version(shown)


def test_an_agents_save_makes_a_revision_even_if_nothing_changes():
    memory = given()
    memory.revise(AGENT, PLAN, DIGEST)
    memory.unpin(AGENT, DIGEST)
    assert (recorded(memory), memory.state.revision) == (["Revised", "Unpinned"], 3)


def test_a_members_command_that_changes_nothing_records_nothing():
    memory = given()
    memory.edit(MEMBER, PLAN, CLAIM)
    memory.unpin(MEMBER)
    memory.revive(MEMBER)
    memory.unarchive(MEMBER)
    memory.set_locked(MEMBER, False)
    for _ in range(2):
        memory.pin(MEMBER)
        memory.archive(MEMBER)
    assert recorded(memory) == ["Pinned", "Archived"]


@pytest.mark.parametrize("body", ["one", "one\n"])
def test_appended_text_starts_on_the_next_line(body):
    memory = given(body=body)
    memory.append(AGENT, text("two"), DIGEST)
    assert (recorded(memory), memory.state.body) == (["Appended"], "one\ntwo")


def test_a_memory_counts_as_appended_to_until_its_whole_text_is_replaced():
    memory = given()
    memory.append(AGENT, text("Done."), DIGEST)
    memory.replace_passage(AGENT, "Friday", text("Monday"), DIGEST)
    memory.set_locked(MEMBER, True)
    assert (memory.state.body, memory.state.appended) == ("Ship on Monday.\nDone.", True)
    memory.edit(MEMBER, PLAN, CLAIM)
    assert not memory.state.appended


@pytest.mark.parametrize(
    ("old_text", "refusal"),
    [("b", NoMatch), ("aa", SeveralMatches), ("aaa", Invalid)],
    ids=["absent", "overlapping itself", "the whole body"],
)
def test_a_passage_must_occur_once_and_leave_some_text(old_text, refusal):
    memory = given(body="aaa")
    with pytest.raises(refusal):
        memory.replace_passage(AGENT, old_text, text(""), DIGEST)
    assert recorded(memory) == []


@pytest.mark.parametrize(
    ("before", "after", "claim", "event", "revision"),
    [
        (PLAN, text("new"), CLAIM, "Revised", 2),
        (PLAN, replace(PLAN, agent_access=False), CLAIM, "AccessChanged", 2),
        (PLAN, replace(PLAN, memory_key="other"), Claim("another hash", revision=5), "Moved", 6),
        (NOTE, replace(NOTE, body="new"), CLAIM, "NoteEdited", 0),
        (NOTE, PLAN, Claim("another hash"), "Converted", 1),
    ],
)
def test_each_kind_of_edit_has_its_event(before, after, claim, event, revision):
    memory = given(before)
    memory.edit(MEMBER, after, claim)
    assert (recorded(memory), memory.state.revision) == ([event], revision)
    assert (memory.state.content, memory.claim, memory.state.source) == (after, claim.hash, ("web", "Ann"))


def test_a_shared_memory_cannot_become_a_private_note():
    with pytest.raises(Invalid, match="private note again"):
        given().edit(MEMBER, NOTE, Claim("another hash"))


def test_a_private_note_cannot_be_pinned_retired_or_locked():
    note = given(NOTE)
    for command in (note.pin, lambda by: note.retire(by, "Done."), lambda by: note.set_locked(by, True)):
        with pytest.raises(Invalid, match="private note"):
            command(MEMBER)


@pytest.mark.parametrize(
    "demote",
    [
        Memory.unpin,
        lambda memory, by: memory.retire(by, "Done."),
        lambda memory, by: memory.supersede(by, given(number=2).state),
    ],
    ids=["unpin", "retire", "supersede"],
)
def test_only_the_member_demotes_what_the_member_pinned(demote):
    by_member, by_agent = given(pinned_by=BY_MEMBER), given(pinned_by=BY_AGENT)
    with pytest.raises(Forbidden, match="the user pinned plan"):
        demote(by_member, AGENT)
    demote(by_member, MEMBER)
    demote(by_agent, AGENT)
    assert (by_member.state.pinned_by, by_agent.state.pinned_by) == (None, None)


def test_a_retired_memory_keeps_its_text_until_a_new_one_revives_it():
    memory = given()
    memory.retire(AGENT, "Shipped.")
    assert (memory.state.body, memory.state.retired_reason) == (PLAN.body, "Shipped.")
    with pytest.raises(Invalid, match="Revive it first"):
        memory.pin(MEMBER)
    memory.revise(AGENT, replace(memory.state.content, body="Ship again."), DIGEST)
    assert (recorded(memory), memory.state.content) == (["Retired", "Revived"], text("Ship again."))


def test_superseding_a_retired_memory_keeps_when_and_why_and_is_recorded_once():
    memory, successor = given(), given(number=2).state
    memory.retire(AGENT, "Shipped.")
    retired = memory.state.content
    for _ in range(2):
        memory.supersede(MEMBER, successor)
    assert (recorded(memory), memory.state.content) == (["Retired", "Superseded"], replace(retired, superseded_by=2))
    memory.revive(MEMBER)
    assert memory.state.content == PLAN


@pytest.mark.parametrize(
    ("successor", "reason"),
    [
        ({"id": 1}, "itself"),
        ({"project_key": "blog"}, "same scope and project"),
        ({"retired_at": "2026-01-01T00:00:00.000000Z"}, "retired or archived"),
        ({"archived": True}, "retired or archived"),
    ],
)
def test_a_successor_is_another_memory_in_use_in_the_same_place(successor, reason):
    with pytest.raises(Invalid, match=reason):
        given().supersede(AGENT, replace(given(number=2).state, **successor))


def test_restoring_brings_back_the_text_but_not_who_could_see_it():
    memory = given()
    earlier = memory.state
    memory.edit(MEMBER, replace(PLAN, title="New", body="New.", kind="todo", agent_access=False), CLAIM)
    memory.restore(MEMBER, earlier)
    assert (memory.state.content, memory.state.revision) == (replace(PLAN, agent_access=False), 3)


def test_archiving_and_locking_leave_the_revision_its_author_and_its_time():
    memory = given()
    before = memory.state
    memory.archive(MEMBER)
    memory.unarchive(MEMBER)
    memory.set_locked(MEMBER, True)
    assert recorded(memory) == ["Archived", "Unarchived", "Locked"]
    assert memory.state == replace(before, version=before.version + 3, locked=True)


def test_a_lock_stops_agents_and_outlasts_the_members_edits():
    memory = given()
    memory.set_locked(MEMBER, True)
    memory.edit(MEMBER, text("new"), CLAIM)
    with pytest.raises(MemoryLocked):
        memory.require_unlocked()
    memory.set_locked(MEMBER, False)
    memory.require_unlocked()


def test_only_an_undo_changes_an_archived_memory():
    memory = given(body="nonsense")
    memory.archive(MEMBER)
    for command in (memory.pin, lambda by: memory.edit(by, PLAN, CLAIM), lambda by: memory.set_locked(by, True)):
        with pytest.raises(Invalid, match="Unarchive it first"):
            command(MEMBER)
    memory.undo(MEMBER, PLAN, [1], 1, Source("import", "notes"))
    assert (memory.state.content, memory.state.archived, memory.state.source) == (PLAN, True, ("import", "notes"))


def test_small_changes_to_a_long_memory_are_deltas_between_whole_copies_and_replay_to_the_same_state():
    origin = Provenance("mem0", "entry 1")
    memory = Memory.create(AGENT, 1, text("A line of the journal.\n" * 150), CLAIM, provenance=origin)
    for number in range(4):
        memory.append(AGENT, text(f"Day {number}"), DIGEST)
    events = memory.collect_events()
    assert [event.is_delta for event in events] == [False, True, True, False, True]
    from_the_last_copy = events[4].mutate(events[3].mutate(None))
    assert (from_the_last_copy.state, memory.state.provenance) == (memory.state, origin)
