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
