"""Take the README's screenshots, of an invented project on a real server."""

import secrets
import tempfile
from pathlib import Path

import click
from rig.browser import chromium
from rig.server import Installation, Server

PASSWORD = "only for a screenshot"
_PLAN = """目标：每周五把工作记录汇总成给主管的周报。
进度：{}
待确认：华东区的退货是否计入本周。
Next: {}"""
# connection, key, kind, title, body
_SAVES = [
    (0, "database", "decision", "Database for the order service", "Use **PostgreSQL**; SQLite stays for local tests."),
    (0, "background", "fact", "周报的读者与格式", "读者是部门主管。结论放最前，数据不能编造，拿不准的列为待确认。"),
    (1, "todo", "todo", "周报待办", "- [x] 收集工作记录\n- [ ] 核对华东销售数据\n- [ ] Send the draft to the team"),
    (
        0,
        "progress",
        "progress",
        "周报整理进度",
        _PLAN.format("工作记录已收齐，销售数据还没核对。", "check the sales figures."),
    ),
    (
        1,
        "progress",
        "progress",
        "周报整理进度",
        _PLAN.format("工作记录已收齐，销售数据已经核对。", "write the first draft."),
    ),
    (
        0,
        "progress",
        "progress",
        "周报整理进度",
        _PLAN.format("初稿已完成，销售数据已经核对。", "review the first draft."),
    ),
]


def tell_story(installation: Installation, server: Server) -> None:
    installation.run("account", "create", "demo", "--role", "operator", "--password-stdin", stdin=PASSWORD)
    keys = [installation.new_key("demo", name, "weekly-report") for name in ("Claude Code", "写作助手")]
    revisions: dict[str, int] = {}
    for agent, memory_key, kind, title, body in _SAVES:
        with server.client(keys[agent]) as client:
            fields = {"memory_key": memory_key, "kind": kind, "title": title, "body": body}
            saved = client.call(
                "save", **fields, request_key=secrets.token_hex(8), expected_revision=revisions.get(memory_key, 0)
            )
        revisions[memory_key] = saved["memory"]["revision"]


@click.command()
@click.option("--output", type=click.Path(path_type=Path), default=Path(__file__).parents[2] / "docs/images")
def main(output: Path) -> None:
    """Write history.png and library.png."""
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        installation = Installation(Path(folder))
        with Server(installation) as server:
            tell_story(installation, server)
            for name, path, locale, dark in (
                ("history", "/memories/4/history", "en", False),
                ("library", "/?q=销售数据", "zh-CN", True),
            ):
                page = browser.new_page(
                    viewport={"width": 1060, "height": 760}, locale=locale, color_scheme="dark" if dark else "light"
                )
                page.goto(server.url + path)
                page.fill("#name", "demo")
                page.fill("#password", PASSWORD)
                page.click("button.primary")
                page.wait_for_selector(".who")
                page.screenshot(path=output / f"{name}.png")


if __name__ == "__main__":
    main()
