from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from cast import PROJECT

from memoledger.ledger.domain.grant import ALL_PROJECTS, Grant, ReadAccess, listed_projects
from memoledger.ledger.errors import Forbidden, Invalid
from memoledger.ledger.limits import PROJECTS_PER_CONNECTION

PLACES = {
    "shop": ("project", "shop"),
    "blog": ("project", "blog"),
    "wiki": ("project", "wiki"),
    "global": ("global", None),
    "private": ("private", None),
}
SEVERAL = Grant(None, "write", "none", projects=("shop", "blog"))


def allowed_scopes(require):
    allowed = []
    for scope in ("project", "global"):
        with suppress(Forbidden):
            require(scope)
            allowed.append(scope)
    return allowed


@pytest.mark.parametrize(
    ("grant", "covered"),
    [
        (Grant("shop", "read", "none"), ["shop"]),
        (Grant("shop", "read", "read"), ["shop", "global"]),
        (Grant(None, "write", "write"), ["global"]),
        (SEVERAL, ["shop", "blog"]),
        (SEVERAL.within("blog"), ["blog"]),
        (SEVERAL.without_projects(), []),
        (Grant(None, "write", "write", projects=ALL_PROJECTS), ["shop", "blog", "wiki", "global"]),
    ],
)
def test_a_grant_covers_the_places_that_it_names_and_never_a_private_note(grant, covered):
    assert [name for name, place in PLACES.items() if grant.read_access.covers(*place)] == covered


@pytest.mark.parametrize(
    ("grant", "readable", "writable", "effective_mode"),
    [
        (Grant("shop", "read", "read"), ["project", "global"], [], "read"),
        (Grant("shop", "write", "none"), ["project"], ["project"], "write"),
        (Grant("shop", "write", "read"), ["project", "global"], ["project"], "write"),
        (Grant("shop", "review", "write"), ["project", "global"], ["project", "global"], "review"),
        (Grant(None, "write", "read"), ["global"], [], "read"),
        (Grant(None, "write", "write"), ["global"], ["global"], "write"),
        (SEVERAL, ["project"], ["project"], "write"),
    ],
)
def test_writing_takes_both_the_mode_and_the_scope(grant, readable, writable, effective_mode):
    grant.check()
    assert allowed_scopes(grant.require_read) == readable
    assert allowed_scopes(grant.require_write) == grant.writable_scopes == writable
    assert (grant.effective_mode, grant.needs_review) == (effective_mode, effective_mode == "review")


def test_a_call_can_name_only_a_granted_project():
    assert [SEVERAL.within("blog").project_for(scope) for scope in ("project", "global")] == ["blog", None]
    for grant in (SEVERAL, Grant("shop", "write", "write"), Grant(None, "write", "write")):
        with pytest.raises(Forbidden, match="no access to the project wiki"):
            grant.within("wiki")


@pytest.mark.parametrize(
    ("grant", "reason"),
    [
        (Grant("shop", "admin", "none"), "mode must be one of"),
        (Grant("shop", "read", "all"), "global_access must be one of"),
        (Grant("shop", "read", "write"), "Only a read-write connection"),
        (Grant(None, "read", "none"), "needs a project"),
        (Grant("*", "read", "none"), "1 to 64 letters"),
        (replace(SEVERAL, projects=("shop", "*")), "1 to 64 letters"),
        (replace(SEVERAL, project_key="shop"), "either one project or several"),
        (replace(SEVERAL, projects=tuple(map(str, range(PROJECTS_PER_CONNECTION + 1)))), "at most"),
    ],
)
def test_a_grant_that_makes_no_sense_is_refused_with_the_reason(grant, reason):
    with pytest.raises(Invalid, match=reason):
        grant.check()


def test_projects_are_listed_as_people_type_them():
    assert listed_projects(" shop, blog，wiki、shop docs") == ("shop", "blog", "wiki", "docs")
    for typed in (" , ", "shop, *"):
        with pytest.raises(Invalid, match="project_key"):
            listed_projects(typed)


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
