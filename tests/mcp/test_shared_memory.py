"""The main job, with the official client against gunicorn."""

import json

import pytest
from official import OfficialAgent
from rig.server import Server
from samples import BACKGROUND, BACKGROUND_TITLE, PROGRESS


@pytest.mark.parametrize(
    ("database_url", "mode", "version"),
    [("sqlite", "auto", "2026-07-28"), ("postgresql", "legacy", "2025-11-25")],
    indirect=["database_url"],
)
def test_two_agents_share_a_project_across_a_restart(world, mode, version):
    keys = [
        world.cli_json("connection", "create", "owner", "--name", name, "--project", "weekly-report")["key"]
        for name in ("助手 A", "助手 B")
    ]
    with Server(world.installation) as server:
        first, second = (OfficialAgent(f"{server.url}/mcp", key, mode) for key in keys)
        tools = first.session(lambda client: client.list_tools()).tools
        assert [tool.name for tool in tools] == [
            f"memory_{name}" for name in ("status", "search", "read", "save", "context")
        ]
        assert first.protocol_version == version
        assert first.call("status")["connection"]["project_key"] == "weekly-report"
        background = {"memory_key": "background", "title": BACKGROUND_TITLE, "body": BACKGROUND, "kind": "fact"}
        assert first.call("save", **background, request_key="background-1", expected_revision=0)["created"]
        receipt = first.call("save", **PROGRESS)

        hit = second.call("search", query="销售数据核对了吗？")["results"][0]
        read = second.call("read", id=hit["id"])["memory"]
        assert (read["body"], read["source"]) == (PROGRESS["body"], {"type": "connection", "name": "助手 A"})
        revision = {"memory_key": read["memory_key"], "body": "初稿已生成。", "expected_revision": read["revision"]}
        assert second.call("save", **revision, request_key="revision-1")["memory"]["revision"] == 2
        conflict = first.call("save", **revision, request_key="revision-1")["error"]
        assert (conflict["status"], conflict["current"]["body"]) == (409, "初稿已生成。")

        server.stop()
        server.start()
        assert [memory["body"] for memory in first.call("context")["memories"]] == ["初稿已生成。", BACKGROUND]
        assert first.call("save", **PROGRESS) == receipt | {"replayed": True}
        prompt = second.session(lambda client: client.get_prompt("handover", {"query": "周报"}))
        assert "初稿已生成。" in prompt.messages[0].content.text

    log = server.log.read_text()
    assert '"route":"/mcp"' in log
    assert not [secret for secret in (*keys, "初稿", json.dumps("初稿")[1:-1], "current-progress") if secret in log]
