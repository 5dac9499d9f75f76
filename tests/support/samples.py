"""The weekly-report story that several tests tell."""

BACKGROUND_TITLE = "周报：任务背景与输出要求"
BACKGROUND = """目标：每周五把工作记录汇总成一份给主管的周报。
格式：简洁中文，结论放最前，之后依次写完成事项、问题和下周计划。
约束：数据不能编造，拿不准的列为待确认。
下一步：核对销售数字的来源。"""
PROGRESS = {
    "memory_key": "current-progress",
    "request_key": "save_weekly_report_001",
    "title": "周报整理进度",
    "body": "销售数据已核对；下一步生成周报初稿。",
    "kind": "progress",
    "expected_revision": 0,
}
