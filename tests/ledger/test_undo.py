import pytest
from cast import code
from visitor import Visitor, value_of

from memoledger.ledger.domain.memory import Memory


@pytest.fixture
def misled(world):
    """A did good work, and then from `since` on, bad."""
    world.a.save("good", "好的")
    world.a.save("spoiled", "原文", title="原标题")
    world.a.save("shared", "原文")
    world.since = world.service.ledger.now()
    world.a.save("spoiled", "胡话", 1, title="坏标题", kind="todo")
    world.a.append("spoiled", "更多胡话")
    world.a.save("shared", "胡话", 1)
    world.b.save("shared", "B 的修改", 2)
    world.a.save("invented", "胡话")
    return world


def test_undo_previews_then_reverses_only_what_nobody_else_touched(misled):
    command = ("connection", "undo", "owner", misled.a.id, "--since", misled.since)
    before = misled.owner.export()
    assert "    + 原文" in misled.cli(*command, "--dry-run", "--revoke").stdout
    assert (misled.owner.export(), misled.a.call("status")["ok"]) == (before, True)
    misled.owner.end_membership()
    assert misled.cli_json(*command) == {"dry_run": False, "archived": [4], "reverted": [2], "left_alone": [3]}
    good, spoiled, shared, invented = misled.owner.export()
    assert (good, shared, invented["archived"]) == (before[0], before[2], True)
    assert [spoiled[name] for name in ("title", "body", "kind", "revision")] == ["原标题", "原文", "note", 4]
    assert misled.cli_json(*command) == {"dry_run": False, "archived": [], "reverted": [], "left_alone": [3]}
    assert misled.cli_json(*command[:4])["archived"] == [1, 2]


def test_undo_is_one_transaction(misled, monkeypatch):
    before = misled.owner.export()
    monkeypatch.setattr(Memory, "archive", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        misled.cli("connection", "undo", "owner", misled.a.id, "--since", misled.since, "--revoke")
    assert (misled.owner.export(), misled.a.call("status")["ok"]) == (before, True)


def test_on_the_web_a_change_after_the_preview_is_not_overwritten(misled):
    me, path = Visitor(misled, misled.owner), f"/connections/{misled.a.id}/undo"
    page = me.get(path, query_string={"since": misled.since}).text
    assert ("archive 1, revert 1 and leave 1" in page, "更多胡话" in page, "/memories/3/history" in page) == (True,) * 3
    misled.owner.edit(2, body="我自己改好了")
    previewed = {name: value_of(name, page) for name in ("since", "previewed_since", "previewed_seq")}
    assert "1 archived, 0 reverted, 2 left alone" in me.post(path, revoke=1, **previewed).text
    assert (misled.owner.get(2).body, code(misled.a.call("status"))) == ("我自己改好了", "connection_revoked")


def test_undoing_less_than_before_does_not_bring_bad_text_back(world):
    world.owner.create("k", "good")
    world.a.save("k", "bad", 1)
    between = world.service.ledger.now()
    world.a.save("k", "worse", 2)
    world.cli("connection", "undo", "owner", world.a.id)
    world.cli("connection", "undo", "owner", world.a.id, "--since", between)
    assert (world.owner.get(1).body, world.owner.get(1).revision) == ("good", 4)
    world.owner.edit(1, body="better")
    world.a.save("k", "bad again", 5)
    world.cli("connection", "undo", "owner", world.a.id)
    assert world.owner.get(1).body == "better"


@pytest.mark.parametrize(
    "deed",
    [
        lambda agent: agent.save("plain", "", 1, pinned=True),
        lambda agent: agent.save("pinned", "", None, mode="unpin"),
        lambda agent: agent.retire("pinned", 1),
        lambda agent: agent.save("plain", "", 1, supersedes="pinned"),
        lambda agent: agent.save("old", "revived", 2),
        lambda agent: agent.save("plain", "", 1, supersedes="old"),
        lambda agent: agent.edit("plain", "原文", "胡话"),
        lambda agent: agent.save("plain", "", 1, keywords="nonsense"),
        lambda agent: agent.save("pinned", "", 1, keywords="nonsense"),
    ],
    ids=["pin", "unpin", "retire", "supersede", "revive", "relink", "edit", "add keywords", "change keywords"],
)
def test_undo_reverses_marks_edits_and_keywords(embedded, deed):
    def contents():
        return [embedded.owner.get(number).content for number in (1, 2, 3)]

    embedded.b.save("plain", "这是原文。")
    embedded.b.save("old")
    embedded.b.save("pinned", pinned=True, keywords="规则", supersedes="old")
    before = contents()
    assert (deed(embedded.a)["ok"], contents() != before) == (True, True)
    embedded.cli("connection", "undo", "owner", embedded.a.id)
    assert contents() == before
    assert embedded.cli_json("connection", "undo", "owner", embedded.a.id)["reverted"] == []


def test_undoing_a_supersede_brings_the_old_memory_back(embedded):
    embedded.b.save("old", "We use MySQL.")
    embedded.a.save("new", "We use MongoDB.", supersedes="old")
    assert embedded.b.found("MySQL") == ["new"]
    embedded.cli("connection", "undo", "owner", embedded.a.id)
    assert [memory["memory_key"] for memory in embedded.b.call("context")["memories"]] == ["old"]
    assert embedded.b.found("MySQL") == ["old"]


def test_undo_leaves_a_pin_that_the_member_has_made_their_own(embedded):
    embedded.b.save("rule")
    embedded.a.save("rule", "", 1, pinned=True)
    embedded.owner.memories.pin(1)
    assert embedded.cli_json("connection", "undo", "owner", embedded.a.id)["left_alone"] == [1]
    assert embedded.owner.get(1).pinned_by == "member"
