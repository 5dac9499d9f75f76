import io

import pytest
from visitor import Visitor, value_of

from memoledger.api.importing.formats.sections import sections
from memoledger.api.importing.sources import read_files, read_path

GUIDE = """Before any heading.

# Guide
## Build
```sh
# not a heading
```
> # Nor this

### Example
make all
## 测试 ##
### Example
pytest -q

Underlined
----------
Last words.
## Empty"""


@pytest.fixture
def bring(embedded, tmp_path):
    def bring(text, *options):
        (tmp_path / "CLAUDE.md").write_text(text)
        return embedded.cli_json("import", "owner", tmp_path / "CLAUDE.md", *options)

    return bring


def test_sections_part_at_real_headings_and_lose_no_text():
    (whole,) = read_files([("a.md", f"---\ntitle: Guide\n---\n{GUIDE}".encode())]).entries
    assert [(part.content.title, part.content.body) for part in sections(whole)] == [
        ("Guide", "Before any heading."),
        ("Guide > Build", "## Build\n```sh\n# not a heading\n```\n> # Nor this"),
        ("Guide > Build > Example", "### Example\nmake all"),
        ("Guide > 测试 > Example", "### Example\npytest -q"),
        ("Guide > Underlined", "Underlined\n----------\nLast words."),
        ("Guide > Empty", "## Empty"),
    ]


def test_a_section_is_known_after_another_is_added_before_it_even_with_its_heading(embedded, bring):
    assert bring(GUIDE, "--split-headings")["created"] == 6
    grown = GUIDE.replace("## Build", "## New\nFresh.\n### Example\nAnother one.\n## Build")
    again = bring(grown.replace("pytest -q", "pytest -qx"), "--split-headings")
    assert (again["created"], again["skipped"]) == (2, 6)
    assert bring(grown.replace("pytest -q", "pytest -qx"), "--split-headings", "--update")["updated"] == 1
    assert embedded.owner.get(4).body == "### Example\npytest -qx"


@pytest.mark.parametrize(("first", "then"), [((), ("--split-headings",)), (("--split-headings",), ())])
def test_a_file_keeps_its_form_until_its_memories_are_archived(embedded, bring, first, then):
    count = bring(GUIDE, *first)["created"]
    again = bring(GUIDE, *then)
    assert (again["created"], "archive" in again["entries"][-1]["reason"]) == (0, True)
    assert bring(GUIDE, *then, "--keep-both")["created"] == 0
    assert bring(GUIDE, *then, "--project", "elsewhere")["created"] == 0
    for number in range(1, count + 1):
        embedded.owner.memories.archive(number)
    assert bring(GUIDE, *then)["created"] == 7 - count


def test_files_of_one_name_come_in_together_and_are_known_in_any_order(embedded, tmp_path):
    paths = [tmp_path / name / "CLAUDE.md" for name in ("甲", "乙")]
    for path in paths:
        path.parent.mkdir()
        path.write_text(f"Rules of {path.parent.name}")
    choices = (paths[1:], paths, paths[::-1], paths[:1])
    assert [embedded.cli_json("import", "owner", *chosen)["created"] for chosen in choices] == [1, 1, 0, 0]


def test_clients_dot_folders_are_read_alike_in_a_folder_and_its_upload(embedded, tmp_path):
    read = [".claude/rules/a.md", ".cursorrules", ".github/copilot-instructions.md", "app/.cursor/rules/b.mdc"]
    left = [".git/a.md", ".trash/a.md", ".github/ISSUE_TEMPLATE/a.md", ".cursor/mcp.json", ".claude/worktrees/a/b.md"]
    for name in read + left:
        (tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "vault" / name).write_text(f"Text of {name}")
    assert sorted(entry.place for entry in read_path(tmp_path / "vault").entries) == read
    names = read + left + [f"附件/{number}.png" for number in range(1001)]
    me = Visitor(embedded, embedded.owner)
    folder = [(io.BytesIO(f"Text of {name}".encode()), f"vault/{name}") for name in names]
    carried = value_of("carried", me.post("/import", folder=folder).text)
    assert "4 created" in me.post("/import", follow=True, carried=carried, confirm=1).text
    assert embedded.cli_json("import", "owner", tmp_path / "vault")["created"] == 0
