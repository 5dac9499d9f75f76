"""An erased memory stays out of later imports, unless the member asks for it."""

import io
from functools import partial

import exports
import pytest
from cast import PROJECT
from page_forms import press
from visitor import Visitor

from memoledger.api.importing.plan import Options
from memoledger.api.importing.run import run_import
from memoledger.api.importing.sources import read_files
from memoledger.projections.current import origins

NOTES = {"v/sub/a.md": "# Plans\nSECRET", "v/sub/b.md": "beans", "v/top.md": "corn"}
LONG = f"{'x' * 30_000}\n\n{'y' * 30_000} SECRET"
CHOICES = ({}, {"update": True}, {"keep_both": True}, {"move": True}, {"copy": True}, {"update": True, "move": True})


def bring(member, files, **options):
    return run_import(
        member.ledger,
        member.account,
        partial(origins, member.ledger.database, member.account.id),
        read_files([("v.zip", exports.zipped(files))]),
        Options(**options),
    )


def holders(member):
    return [memory["id"] for memory in member.export() if "SECRET" in memory["body"]]


def erase(member):
    (number,) = holders(member)
    member.memories.erase(number)
    return number


def test_the_command_keeps_it_out_until_it_is_asked(world, tmp_path):
    (tmp_path / "a.md").write_text("SECRET")
    command = ("import", "owner", tmp_path / "a.md")
    world.cli(*command)
    world.owner.edit(1, scope="global", memory_key="moved")
    erase(world.owner)
    assert ("--include-erased" in world.cli(*command).stderr, holders(world.owner)) == (True, [])
    assert [world.cli_json(*command, "--include-erased")["created"] for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(
    ("first", "first_options", "files", "options"),
    [
        (NOTES, {}, NOTES, {}),
        (NOTES, {"project_key": "garden"}, NOTES, {"project_key": PROJECT}),
        ({"a.md": "SECRET"}, {}, {"a.md": "SECRET"}, {"project_key": PROJECT}),
        (NOTES, {}, NOTES | {"above.md": "new"}, {}),
        (NOTES, {"project_key": "garden"}, {"a.md": NOTES["v/sub/a.md"], "b.md": "beans"}, {}),
        (NOTES, {}, NOTES, {"split_headings": True}),
        (NOTES, {"split_headings": True}, NOTES, {}),
        ({"a.md": LONG}, {}, {"a.md": LONG}, {"project_key": PROJECT}),
        ({"a.md": LONG}, {}, {"a.md": f"changed {LONG}"}, {}),
        ({"t.csv": "title,body\nSow,peas\nSow,SECRET"}, {}, {"t.csv": "title,body\nSow,leeks\nSow,SECRET"}, {}),
        ({"m.json": '[{"id": "1", "memory": "SECRET"}]'}, {}, {"n.json": '[{"id": "1", "memory": "SECRET!"}]'}, {}),
    ],
    ids=["same", "project", "alone", "parent", "child", "split", "whole", "part", "changed part", "namesake", "mem0"],
)
def test_no_other_choice_place_or_form_brings_it_back(embedded, first, first_options, files, options):
    owner = embedded.owner
    bring(owner, first, **first_options)
    number = erase(owner)
    for choice in (*CHOICES, {}):
        bring(owner, files, **options, **choice)
        assert holders(owner) == [], choice
    bring(owner, files, **options, update=True, bring_back=[number])
    assert len(holders(owner)) == 1


def test_an_erased_second_memory_does_not_return_as_an_update_of_the_first(embedded):
    bring(embedded.owner, {"a.md": "one"})
    bring(embedded.owner, {"a.md": "SECRET"}, keep_both=True)
    erase(embedded.owner)
    assert [len(bring(embedded.owner, {"a.md": "SECRET"}, **choice).erased) for choice in CHOICES[1:3]] == [1, 1]
    assert len(bring(embedded.owner, {"a.md": "two"}, update=True).updates) == 1


def test_an_export_from_before_the_erasure_leaves_it_out(embedded, tmp_path):
    embedded.a.save("plans", "SECRET")
    embedded.cli("export", "owner", "--output", tmp_path / "out.json")
    erase(embedded.owner)
    assert embedded.cli_json("import", "owner", tmp_path / "out.json")["created"] == 0


def test_another_projects_file_of_that_name_comes_in(embedded):
    bring(embedded.owner, {"CLAUDE.md": "SECRET", "a.md": "one"}, project_key="first")
    erase(embedded.owner)
    assert len(bring(embedded.owner, {"CLAUDE.md": "Use tabs."}, project_key="second").creations) == 1


def test_the_page_brings_back_only_what_is_ticked(embedded):
    owner, me = embedded.owner, Visitor(embedded, embedded.owner)
    bring(owner, NOTES)
    for number in (1, 2):
        owner.memories.erase(number)
    page = me.post("/import", files=(io.BytesIO(exports.zipped(NOTES)), "v.zip")).text
    assert 'name="bring_back" value="2">' in page
    owner.memories.erase(3)
    press(me, "/import", page, "Confirm import", bring_back=[2, 3])
    assert [memory["body"] for memory in owner.export()] == ["beans"]
