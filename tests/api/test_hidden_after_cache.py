"""A memory that leaves the grant between the cache lookup and the fetch of its row must not be shown."""

import json

import pytest

from memoledger.projections.search import SearchCache

WAYS_OUT = {
    "access withdrawn": lambda owner, number: owner.edit(number, agent_access=False),
    "archived": lambda owner, number: owner.memories.archive(number),
    "moved to another project": lambda owner, number: owner.edit(number, project_key="other-project"),
    "made global": lambda owner, number: owner.edit(number, scope="global", project_key=None),
}


@pytest.fixture
def call_while_hiding(world, monkeypatch):
    """Call a tool as `a`. Right after the real cache has answered, four memories leave its grant, one each way."""

    def call(numbers, tool, **arguments):
        pending = list(zip(WAYS_OUT.values(), numbers, strict=True))
        real_catalogue = SearchCache.catalogue

        def answer_then_hide(*given):
            catalogue = real_catalogue(*given)
            while pending:
                hide, number = pending.pop()
                hide(world.owner, number)
            return catalogue

        monkeypatch.setattr(SearchCache, "catalogue", answer_then_hide)
        payload = world.a.call(tool, **arguments)
        assert not pending
        return payload

    return call


def create_doomed(world):
    return [world.owner.create(f"doomed-{number}", "report").id for number in range(len(WAYS_OUT))]


def keys(entries):
    return [entry["memory_key"] for entry in entries]


@pytest.mark.parametrize(
    ("tool", "listed", "query"),
    [
        ("search", "results", "report"),
        ("search", "results", None),
        ("context", "memories", "report"),
        ("context", "memories", None),
    ],
)
def test_it_is_neither_found_nor_handed_over(world, call_while_hiding, tool, listed, query):
    world.owner.create("stays", "report")
    doomed = create_doomed(world)
    assert len(world.a.call(tool, query=query)[listed]) == 5
    payload = call_while_hiding(doomed, tool, query=query)
    assert keys(payload[listed]) == ["stays"]
    assert "doomed" not in json.dumps(payload)


def test_it_is_not_a_change_and_the_cursor_still_moves_on(world, call_while_hiding):
    cursor = world.a.call("context")["cursor"]
    world.owner.create("stays")
    doomed = create_doomed(world)
    assert len(world.a.call("context", since=cursor)["memories"]) == 5
    payload = call_while_hiding(doomed, "context", since=cursor)
    assert keys(payload["memories"]) == ["stays"]
    assert "doomed" not in json.dumps(payload)
    assert world.a.call("context", since=payload["cursor"])["memories"] == []


@pytest.mark.parametrize("with_since", [False, True])
def test_it_is_not_named_among_those_that_did_not_fit(world, call_while_hiding, with_since):
    arguments = {"max_chars": 6000, "since": world.a.call("context")["cursor"] if with_since else None}
    for number in range(24):
        world.owner.create(f"k{number}", "A sentence. " * 50)
    named = [heading["id"] for heading in world.a.call("context", **arguments)["more"]]
    doomed, stays = named[:4], named[4]
    payload = call_while_hiding(doomed, "context", **arguments)
    still_named = {heading["id"] for heading in payload["more"]}
    assert (stays in still_named, still_named & set(doomed)) == (True, set())
