import json

import click
import pytest
from checks.interface import ERROR_REPLIES, JSON_OUTPUTS, PINNED, observe, without_pinned_output
from compatibility.shapes import changes, shape_of

from memoledger.ledger.errors import KeyUnavailable
from memoledger.mcp import endpoint
from memoledger.scripts.cli.main import main


@pytest.mark.parametrize("pinned", PINNED, ids=lambda path: path.stem)
def test_nothing_pinned_is_removed_renamed_or_retyped(pinned):
    assert changes(json.loads(pinned.read_text()), observe(pinned)) == []


def test_every_command_with_json_has_a_pinned_shape(monkeypatch):
    pinned = json.loads(JSON_OUTPUTS.read_text())
    assert without_pinned_output(pinned) == [], "add a case to json_outputs.py, then run scripts/check interface"
    monkeypatch.setitem(main.commands, "new", click.Command("new", params=[click.Option(["--json"], is_flag=True)]))
    assert without_pinned_output(pinned) == ["memoledger new"]


def test_a_changed_status_or_code_in_the_server_is_noticed(monkeypatch):
    monkeypatch.setattr(KeyUnavailable, "status", 409)
    monkeypatch.setattr(endpoint, "PARSE_ERROR", -32600)
    found = changes(json.loads(ERROR_REPLIES.read_text()), observe(ERROR_REPLIES))
    assert sorted(found) == [
        "MCP, broken JSON: $.error.code was -32700, and is -32600",
        "MCP, the key of a hidden memory: $.result.content[].text.error.status was 403, and is 409",
        "REST, the key of a hidden memory: HTTP was 403, and is 409",
        "every refusal: key_unavailable was 403, and is 409",
    ]


CREATE, SKIP = {"action": "create", "place": "a"}, {"action": "skip", "place": "b"}


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        ({"id": 2, "entries": [SKIP, CREATE | {"more": 1}, {"action": "new"}], "more": None}, []),
        ({"entries": [CREATE, SKIP]}, ["$.id was integer, and is gone"]),
        ({"number": 1, "entries": [CREATE, SKIP]}, ["$.id was integer, and is gone"]),
        ({"id": "1", "entries": [CREATE, SKIP]}, ["$.id was integer, and is string"]),
        ({"id": True, "entries": [CREATE, SKIP]}, ["$.id was integer, and is boolean"]),
        ({"id": 1, "entries": [CREATE, {"action": "skip"}]}, ["$.entries[skip].place was string, and is gone"]),
    ],
    ids=["added", "removed", "renamed", "retyped", "a boolean", "removed from one kind of item"],
)
def test_only_additions_pass(now, broken):
    pinned = shape_of({"id": 1, "entries": [CREATE, SKIP]})
    assert changes({"case": pinned}, {"case": shape_of(now)}) == [f"case: {change}" for change in broken]
