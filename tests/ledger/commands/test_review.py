import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from cast import World

from memoledger.ledger.commands.review import Wording
from memoledger.ledger.commands.undo import undo
from memoledger.ledger.errors import Stale
from memoledger.ledger.store.tables.proposals import Proposals

SECRET = "紫色灯塔"


@pytest.fixture
def careful(embedded):
    """An agent in review mode, and memory #1 for it to change."""
    embedded.a.save("k", "one\ntwo\nthree")
    return embedded.owner.connect("R", mode="review")


def statuses(member):
    proposals = Proposals(member.log)
    return [proposals.get(number).status for number in range(1, proposals.next_number())]


def test_of_approvals_at_once_one_has_the_effect(world):
    world.a.save("k", "one")
    world.owner.connect("R", mode="review").append("k", "two")
    with ThreadPoolExecutor(4) as threads:
        outcomes = list(threads.map(lambda _: world.owner.reviews.approve([1]), range(4)))
    assert sorted((outcome.done, outcome.unchanged) for outcome in outcomes) == [([], [1])] * 3 + [([1], [])]
    assert "already been approved" in world.cli("review", "reject", "owner", 1, fails=True).stderr
    assert world.owner.get(1).body == "one\ntwo"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda owner: owner.memories.set_locked(1, None, True), "is locked"),
        (lambda owner: owner.memories.archive(1), "is archived"),
        (lambda owner: owner.edit(1, agent_access=False), "is hidden"),
        (lambda owner: owner.edit(1, project_key="elsewhere"), "has moved"),
        (lambda owner: owner.edit(1, scope="global", project_key=None), "has moved"),
        (lambda owner: owner.memories.pin(1), "have pinned"),
        (lambda owner: owner.end_membership(), "membership has ended"),
        (lambda owner: owner.disable(), "is disabled"),
    ],
)
def test_approval_checks_again_and_what_it_refuses_keeps_waiting(embedded, change, reason):
    owner, agent = embedded.owner, embedded.owner.connect("R", mode="review", global_access="read")
    embedded.a.save("k")
    agent.retire("k", 1)
    agent.save("new", supersedes="k")
    change(owner)
    seq = owner.account.log.seq
    refused = owner.reviews.approve([1, 2]).refused
    assert [reason in str(refusal) for refusal in refused.values()] == [True, True]
    assert (owner.account.log.seq, owner.reviews.reject([1]).done) == (seq, [1])


def test_a_change_follows_its_memory_and_not_the_key(embedded, careful):
    careful.append("k", "four")
    embedded.owner.edit(1, memory_key="renamed")
    embedded.a.save("k", "another")
    embedded.owner.reviews.approve([1])
    assert [memory["body"] for memory in embedded.owner.export()] == ["one\ntwo\nthree\nfour", "another"]


def test_later_changes_are_kept_and_a_clash_is_left_to_the_member(embedded, careful):
    owner = embedded.owner
    careful.save("k", "ONE\ntwo\nthree", 1)
    careful.append("k", "four")
    careful.edit("k", "two", "TWO")
    careful.save("k", "", 1, keywords="words")
    careful.save("k", "one\ntwo\ntres", 1)
    careful.edit("k", "three", "drei")
    careful.append("k", "five", title="Theirs")
    careful.retire("k", 1)
    careful.save("twice", "first")
    careful.save("twice", "second")
    owner.edit(1, body="one\ntwo\n3", title="Mine")
    result = embedded.cli_json("review", "approve", "owner", "--all", fails=True)
    assert (result["approved"], result["merged"]) == ([1, 2, 3, 4, 9], [1])
    assert [(one["proposal"], one["code"]) for one in result["refused"]] == [
        (number, "revision_conflict") for number in (5, 6, 7, 8, 10)
    ]
    memory = owner.get(1)
    assert (memory.title, memory.body, memory.keywords) == ("Mine", "ONE\nTWO\n3\nfour", "words")
    assert owner.get(2).body == "first"
    listed = embedded.cli("review", "list", "owner").stdout
    assert "    - three\n    + tres\n    ! It clashes" in listed


def test_approval_does_not_quietly_revive_or_add_to_what_was_retired_since(embedded, careful):
    careful.save("k", "new", 1)
    careful.append("k", "four")
    careful.save("k", "", 1, pinned=True)
    embedded.owner.memories.retire(1, None, "wrong")
    assert list(embedded.owner.reviews.approve([1, 2, 3]).refused) == [1, 2, 3]
    assert embedded.owner.get(1).retired_at


@pytest.mark.parametrize(
    "change",
    [
        lambda world: world.b.append("k", "A new rule."),
        lambda world: world.b.save("rival", supersedes="k"),
        lambda world: world.b.retire("k", 1),
        lambda world: world.owner.edit(1, title="A new rule"),
    ],
    ids=["appended to", "superseded", "retired", "retitled"],
)
def test_superseding_clashes_with_the_same_later_changes_as_retiring(embedded, careful, change):
    careful.save("successor", supersedes="k")
    careful.retire("k", 1)
    change(embedded)
    before = embedded.owner.export()
    refused = embedded.cli_json("review", "approve", "owner", "--all", fails=True)["refused"]
    assert ([one["code"] for one in refused], embedded.owner.export()) == (["revision_conflict"] * 2, before)
    assert "that it supersedes has changed" in embedded.cli("review", "list", "owner").stdout


def test_superseding_does_not_clash_with_earlier_changes_nor_with_itself(world):
    careful = world.owner.connect("R", mode="review")
    for key in ("old", "new"):
        world.a.save(key)
    world.a.append("old", "before the proposals")
    for line in ("one", "two"):
        careful.append("new", line, supersedes="old")
    world.owner.edit(1, keywords="later")
    assert (world.owner.reviews.approve([1, 2]).done, world.owner.get(1).superseded_by) == ([1, 2], 2)


def test_a_page_is_stale_once_the_superseded_memory_has_changed(embedded, careful):
    reviews, wording = embedded.owner.reviews, Wording("Title", "text", "note", "")
    careful.save("successor", supersedes="k")
    seen_seq = embedded.owner.account.log.seq
    embedded.b.append("k", "A new rule.")
    with pytest.raises(Stale, match="Memory #1 changed while this page was open"):
        reviews.approve_as(1, wording, seen_seq)
    reviews.approve_as(1, wording, embedded.owner.account.log.seq)
    assert embedded.owner.get(1).superseded_by == 2


def test_an_approved_change_is_the_agents_and_undoing_or_revoking_rejects_what_waits(embedded, careful):
    owner, other = embedded.owner, embedded.owner.connect("S", mode="review")
    careful.append("k", "bad")
    careful.append("k", "worse")
    other.append("k", "fine")
    owner.reviews.approve([1])
    last = embedded.cli_json("memory", "history", "owner", 1)[-1]
    assert (last["source"], last["approved_by"]) == ({"type": "connection", "name": "R"}, "owner")
    undo(owner.ledger, owner.id, owner.actor, careful.id, None, revoke=False)
    assert (owner.get(1).body, statuses(owner)) == ("one\ntwo\nthree", ["approved", "rejected", "pending"])
    other.revoke()
    assert "already been rejected" in str(owner.reviews.approve([3]).refused[3])


def test_erasing_a_memory_destroys_its_proposals_and_no_others(world):
    owner, agent = world.owner, world.owner.connect("R", mode="review")
    agent.save("doomed-key", SECRET)
    agent.save("doomed-key", f"{SECRET} again")
    owner.reviews.approve([1])
    agent.append("doomed-key", SECRET)
    agent.save("successor", "kept", supersedes="doomed-key")
    owner.memories.erase(1)
    assert statuses(owner) == ["approved", "rejected", "rejected", "pending"]
    opened = json.dumps(world.cli_json("log", "show", "owner", "--with-content"), ensure_ascii=False)
    assert [word in opened for word in (SECRET, "doomed-key", "kept")] == [False, False, True]
    assert owner.reviews.approve([4]).done == [4]
    world.cli("rebuild", "--check")


def test_erased_text_leaves_no_key_in_the_files_and_one_that_comes_back_is_damage(embedded, careful):
    careful.save("new", SECRET)
    key = embedded.service.database.value("SELECT data_key FROM data_keys WHERE aggregate = 'proposal/1'")
    assert "Reject it first" in embedded.cli("review", "erase", "owner", 1, "--yes", fails=True).stderr
    embedded.owner.reviews.reject([1])
    embedded.owner.reviews.erase([1])
    assert embedded.service.database.scrub_is_due()
    assert embedded.cli_json("review", "erase", "owner", 1, "--yes")["traces"] == "gone"
    files = b"".join(path.read_bytes() for path in embedded.settings.data_dir.glob("memoledger.db*"))
    assert (key in files, SECRET.encode() in files) == (False, False)
    embedded.cli("log", "verify")
    embedded.sql("INSERT INTO data_keys VALUES (?, 'proposal/1', ?)", embedded.owner.id, key)
    assert "erased a proposal" in embedded.cli("log", "verify", fails=True).output


def test_proposals_come_back_from_a_backup_and_a_rebuild_mends_their_rows(world, tmp_path):
    agent = world.owner.connect("R", mode="review")
    for key in ("approved", "erased", "waiting"):
        agent.save(key)
    world.owner.reviews.approve([1])
    world.owner.reviews.reject([2])
    world.owner.reviews.erase([2])
    world.cli("backup", tmp_path / "backup")
    (tmp_path / "restored").mkdir()
    with World(tmp_path / "restored", None, cast=False) as restored:
        restored.cli("restore", tmp_path / "backup")
        assert restored.cli_json("review", "approve", "owner", "--all")["approved"] == [3]

    world.sql("UPDATE proposals SET status = 'pending', seq = ? WHERE id = 1", world.owner.account.log.seq)
    world.sql("UPDATE proposals SET id = 7 WHERE id = 3")
    assert world.owner.reviews.approve([1]).unchanged == [1]
    assert "proposals: id 3 is missing" in world.cli("rebuild", "--check", fails=True).output
    world.cli("rebuild")
    world.cli("rebuild", "--check")


def test_a_damaged_proposal_is_listed_and_stops_neither_revoking_nor_erasing(embedded, careful):
    careful.append("k", "four")
    careful.append("k", "five")
    embedded.unprotect_events()
    embedded.sql("UPDATE events SET sealed = zeroblob(64) WHERE aggregate = 'proposal/1'")
    assert "cannot be read" in embedded.cli_json("review", "list", "owner")[0]["obstacle"]
    assert [one["status"] for one in careful.call("status")["proposals"]] == ["pending", "pending"]
    assert embedded.cli_json("review", "approve", "owner", "--all", fails=True)["approved"] == [2]
    careful.revoke()
    embedded.owner.memories.erase(1)
    assert statuses(embedded.owner) == ["rejected", "approved"]


def test_the_commands_take_numbers_or_all_and_only_the_accounts_own(embedded, careful):
    careful.append("k", "four")
    for arguments in (("owner",), ("owner", 1, "--all")):
        assert "either" in embedded.cli("review", "approve", *arguments, fails=True).stderr
    assert "no proposal 1" in embedded.cli("review", "approve", "outsider", 1, fails=True).stderr
    assert statuses(embedded.owner) == ["pending"]
