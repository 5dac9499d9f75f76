from itertools import product

from cast import PROJECT

from memoledger.ledger.domain.grant import ALL_PROJECTS, ReadAccess


def test_the_condition_selects_exactly_what_a_grant_shows(world):
    places = [{"scope": "global"}, {"project_key": PROJECT}, {"project_key": "other"}]
    for place, (is_open, is_archived) in product(places, [(True, False), (False, False), (True, True)]):
        number = world.owner.create(**place, agent_access=is_open).id
        if is_archived:
            world.owner.memories.archive(number)
    numbers = range(1, world.owner.create(scope="private").id + 1)
    memories, current = list(map(world.owner.get, numbers)), world.service.current(world.owner.account)
    for projects, includes_global in product([(), (PROJECT,), (PROJECT, "other"), ALL_PROJECTS], [False, True]):
        access = ReadAccess(projects, includes_global)
        assert current.by_ids(list(numbers), access.condition()) == list(filter(access.shows, memories)), access


def test_a_key_without_a_project_is_not_told_what_left_one(embedded):
    agent = embedded.owner.connect("Global", None, "read", "read")
    numbers = [embedded.owner.create(scope=scope).id for scope in ("project", "global")]
    cursor = agent.call("context")["cursor"]
    for number in numbers:
        embedded.owner.memories.archive(number)
    assert agent.call("context", since=cursor)["removed"] == [2]
