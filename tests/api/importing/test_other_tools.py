"""The exports of engram, Claude, Logseq and Notion, and the titles of rules."""

import json

import pytest
from exports import zipped

from memoledger.api.importing.sources import read_files

ID = "ab" * 16


def read(files):
    reading = read_files([("v.zip", zipped({f"v/{name}": text for name, text in files.items()}))])
    assert reading.refused == []
    return reading


def texts(files):
    return [(entry.content.title, entry.content.body) for entry in read(files).entries]


def test_engram_gives_its_observations_and_no_prompts():
    sown = {"id": 1, "session_id": "s", "type": "decision", "title": "Beans", "content": "In May.", "project": "plot"}
    observations = [sown, sown | {"id": 2, "type": "bugfix"}, sown | {"id": 3, "deleted_at": "2025-06-01 12:00:00"}]
    export = {"sessions": [{"id": "s"}], "observations": observations, "prompts": [{"content": "When?"}]}
    entries = read({"e.json": json.dumps(export)}).entries
    assert [(one.content.title, one.content.body, one.content.kind, *one.provenance.tags) for one in entries] == [
        ("Beans", "In May.", "decision", "project: plot"),
        ("Beans", "In May.", "note", "project: plot", "type: bugfix"),
    ]
    assert entries[0].content.memory_key != entries[1].content.memory_key
    assert texts({"e.json": json.dumps(export | {"observations": None})}) == []


def test_claude_gives_its_texts_and_names_what_is_left_out():
    account = {"conversations_memory": "Grows beans.", "project_memories": {"p1": "菜园", "p2": ""}, "more": [1]}
    files = {"memories.json": json.dumps([account])}
    assert texts(files) == [("Claude's memory: conversations", "Grows beans."), ("Claude's memory: project p1", "菜园")]
    assert "'more' is left out" in str(read(files).warnings[0].reason)


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("pages/Beds___North%3F.md", "- Dig.", "Beds/North?"),
        ("Beds___North.md", "- Dig.", "Beds/North"),
        ("pages/beds.md", "title:: Raised beds\n\n- Dig.", "Raised beds"),
        ("pages/Spade.md", "- A tool.\n# Usage\n\t- Dig.", "Spade"),
        ("journals/2025_06_02.md", "- Dig.", "Jun 2nd, 2025"),
        ("pages/about.md", "# About us\nWe dig.", "About us"),
        ("journals/2025_06_03.md", "-\n\t-\n", None),
        ("pages/linked.md", "title:: Linked\n\n-", None),
        ("logseq/bak/pages/beds/old.md", "- Dig.", None),
    ],
)
def test_a_logseq_page_is_titled_as_logseq_shows_it_unless_it_is_empty(name, text, title):
    assert texts({name: text}) == ([(title, text)] if title else [])


@pytest.mark.parametrize(("column", "folder"), [("Name", "Crops"), ("Crop", f"Crops {ID}")])
def test_a_notion_row_comes_once_with_all_its_text(column, folder):
    page = "# Beans\n\nNotes: Soak them\nBed: north\n\nSow in May."
    files = {
        f"Crops {ID}.csv": f"{column},Notes\nBeans,Soak them\nLeeks,Thin them",
        f"Crops {ID}_all.csv": f"{column},Notes,Bed\nBeans,Soak them,north\nLeeks,Thin them,south",
        f"{folder}/Beans {ID}.md": page,
    }
    beans, leeks = sorted(body for _, body in texts(files))
    assert (beans, "Thin them" in leeks, "Bed: south" in leeks) == (page, True, True)


def test_a_notion_page_gains_what_only_its_row_has():
    files = {f"Crops {ID}.csv": "Name,Notes,Bed\nBeans,Soak,north", f"Crops/Beans {ID}.md": "# Beans\nSoak\n# Care"}
    assert texts(files) == [("Beans", "# Beans\nSoak\n# Care\n\nBed: north")]


@pytest.mark.parametrize(
    ("names", "text", "titles"),
    [
        (["vue.mdc"], "# Persona\nA.\n# Rules", ["vue: Persona"]),
        (["go.mdc", "vue.mdc"], "# Persona\nA.\n## Rules", ["go: Persona", "vue: Persona"]),
        (["go/r.mdc", "vue/r.mdc"], "# Persona\nA.\n# Rules", ["go/r: Persona", "vue/r: Persona"]),
        (["a/beds.md", "b/beds.md"], "# Beds\nA.\n# Rules", ["Beds", "Beds"]),
    ],
)
def test_a_sections_heading_is_not_a_files_whole_title(names, text, titles):
    assert [title for title, _ in texts(dict.fromkeys(names, text))] == titles
