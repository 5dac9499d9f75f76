"""`context(since)` tells an agent what has left its sight, and nothing else."""

from cast import PROJECT, compact_size


def removed(agent, cursor):
    return agent.call("context", since=cursor)["removed"]


def test_every_way_out_of_sight_is_reported_to_those_who_saw_the_memory(world):
    owner = world.owner
    for _ in range(6):
        owner.create()
    owner.create(project_key="other-project")
    owner.create(agent_access=False)
    owner.create(scope="private")
    ours, theirs = world.a.call("context")["cursor"], world.c.call("context")["cursor"]
    owner.memories.archive(1)
    owner.edit(2, agent_access=False)
    owner.edit(3, project_key="other-project")
    owner.edit(5, project_key="other-project")
    owner.memories.archive(6)
    owner.memories.unarchive(6)
    owner.create()
    for number in (4, 5, 7, 8, 9, 10):
        owner.memories.erase(number)
    for _ in range(2):
        assert (removed(world.a, ours), removed(world.c, theirs)) == ([1, 2, 3, 5, 4], [7])
        world.cli("rebuild")
    assert removed(world.a, world.a.call("context", since=ours)["cursor"]) == []
    assert not [record for record in owner.log.scan() if PROJECT in record.details]


def test_what_left_before_the_hand_over_is_not_reported_after_it(embedded):
    for key in ("archived", "erased", "stays"):
        embedded.a.save(key)
    embedded.owner.memories.archive(1)
    embedded.owner.memories.erase(2)
    cursor = embedded.a.call("context")["cursor"]
    embedded.owner.memories.erase(1)
    assert (removed(embedded.a, cursor), embedded.a.call("context")["cursor"]) == ([], cursor)


def test_a_move_within_the_grant_and_a_retirement_are_changes(embedded):
    agent = embedded.owner.connect("G", global_access="read")
    embedded.a.save("moved")
    embedded.a.save("retired")
    cursor = agent.call("context")["cursor"]
    embedded.owner.edit(1, scope="global", project_key=None)
    embedded.a.retire("retired", 1, "Wrong.")
    changes = agent.call("context", since=cursor)
    assert (changes["removed"], ["retired" in memory for memory in changes["memories"]]) == ([], [False, True])
    assert "(retired): Title\nRetired because: Wrong." in agent.call("context", since=cursor, format="brief")["text"]


def test_many_removals_come_in_pages_within_the_budget(embedded):
    for _ in range(45):
        embedded.owner.create()
    cursor, gone, changed = embedded.a.call("context")["cursor"], [], []
    for number in range(1, 46):
        embedded.owner.edit(number, **({"agent_access": False} if number % 15 else {"body": "changed"}))
    for _ in range(45):
        page = embedded.a.call("context", since=cursor, max_chars=1000)
        assert compact_size(page) <= 1000
        cursor, gone, changed = page["cursor"], gone + page["removed"], changed + page["memories"]
        if not page["omitted"]:
            break
    assert gone == [number for number in range(1, 46) if number % 15]
    assert [memory["id"] for memory in changed] == [15, 30, 45]
