import copy
import json

import click
import pytest
from checks.interface import ERROR_REPLIES, JSON_OUTPUTS, breaks, current, observe, without_pinned_output
from compatibility.shapes import changes, shape_of

from memoledger.ledger.errors import KeyUnavailable
from memoledger.mcp.server import endpoint
from memoledger.scripts.cli.log import log


@pytest.fixture(scope="module")
def interface():
    return current()


@pytest.mark.parametrize(
    "narrow",
    [
        lambda tree: tree["routes"].pop("POST /api/v1/save"),
        lambda tree: tree["payloads"]["read"]["properties"]["memory"]["properties"].pop("revision"),
        lambda tree: tree["arguments"]["save"]["properties"]["kind"]["enum"].pop(),
        lambda tree: tree["arguments"]["save"]["properties"]["body"].update(maxLength=10),
        lambda tree: tree["arguments"]["search"]["properties"]["limit"].update(maximum=10),
        lambda tree: tree["arguments"]["search"].update(required=["query"]),
        lambda tree: tree["commands"]["memoledger import"]["properties"].pop("--dry-run"),
        lambda tree: tree["commands"]["memoledger serve"]["properties"]["--port"].update(default=1),
    ],
)
def test_narrowing_is_noticed(interface, narrow):
    narrowed = copy.deepcopy(interface)
    narrow(narrowed)
    assert len(breaks(interface, narrowed)) == 1


def test_a_new_command_without_a_pinned_shape_is_noticed(monkeypatch):
    monkeypatch.setitem(log.commands, "new", click.Command("new", params=[click.Option(["--json"], is_flag=True)]))
    assert without_pinned_output(json.loads(JSON_OUTPUTS.read_text())) == ["memoledger log new"]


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
