"""CSV and TSV as spreadsheets save them: a memory for each row, under a header in English or Chinese."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice, zip_longest
from pathlib import PurePosixPath
from typing import Literal

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, foreign_entry, kind_of
from memoledger.ledger.errors import Invalid
from memoledger.ledger.limits import IMPORT_BYTES

from .fields import CREATED, UPDATED, Fields, plain_name, with_fitting_tags
from .json_formats import UnknownFormat
from .markdown import with_line_feeds

# Where a table has two headers for one purpose, the earlier one here wins, and the other column joins the text.
_HEADERS = {
    "body": "body content text memory note notes answer description details detail summary observation observations "
    "正文 内容 內容 文本 记忆 記憶 记忆内容 笔记 筆記 笔记内容 答案 回答 描述 说明 說明 详情 詳情 备注 備註 摘要",
    "title": "title name subject topic heading question 标题 標題 题目 題目 名称 名稱 主题 主題 问题 問題",
    "id": "id memorykey key uuid 编号 編號",
    "type": "kind type 类型 類型 种类 種類",
    "tags": "tags tag labels categories category 标签 標籤 分类 分類 类别 類別",
    "created": " ".join(CREATED)
    + " createdtime createddate createdon 创建时间 创建日期 創建時間 建立時間 日期 时间 時間",
    "updated": " ".join(UPDATED) + " lastmodified lasteditedtime 更新时间 更新日期 修改时间 更新時間 修改時間",
}
_CHINESE_KINDS = {"笔记": "note", "偏好": "preference", "事实": "fact", "决定": "decision", "决策": "decision"}
_CHINESE_KINDS |= {"进度": "progress", "进展": "progress", "待办": "todo", "任务": "todo"}
_DELIMITERS = ",\t;|，"
_DECLARED = re.compile(r'\s*"?sep=([^"\n])"?[,;\t]*\n', re.IGNORECASE)
_FENCED = re.compile(r"\A```\w*\n(.*\n)```\s*\Z", re.DOTALL)
_SERIAL_DATE = re.compile(r"[2-6][0-9]{4}(\.[0-9]+)?")
_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
"""A spreadsheet saves a date that has lost its format as the days since this one."""
_ROWS_ABOVE_HEADER = 20

csv.field_size_limit(IMPORT_BYTES)


@dataclass(frozen=True)
class _Header:
    delimiter: str
    line: int
    cells: list[str]
    columns: dict[str, int]
    """The position of the column for each purpose."""


def is_row(entry: ImportEntry) -> bool:
    return not entry.is_own and entry.provenance.tool == "csv"


def looks_like_table(text: str) -> bool:
    """Excel saves "Unicode text" with tabs, as .txt."""
    first_line = with_line_feeds(text[:1000]).lstrip().partition("\n")[0]
    return {"title", "body"} <= _columns(first_line.split("\t")).keys()


def read_table(reading: Reading, name: str, text: str) -> None:
    text = with_line_feeds(text)
    # A table that was copied from a chat comes in a code fence. The line feed keeps the line numbers.
    text = _FENCED.sub(r"\n\1", text.rstrip("\x1a"))
    if not text.strip():
        reading.skipped.append(Remark(name, Invalid("It is empty.")))
        return
    header = _find_header(name, text)
    count = 0
    for line, cells in _all_rows(reading, name, text, header.delimiter):
        place = f"{name}:{line}"
        if line > header.line and cells != header.cells:
            count += 1
            reading.add(_entry(reading, place, header, cells))
        elif line < header.line and not (line == 1 and _DECLARED.match(text)):
            reading.skipped.append(Remark(place, Invalid("It is above the header row.")))
    if not count:
        reading.skipped.append(Remark(name, Invalid("It is empty.")))


def _find_header(name: str, text: str) -> _Header:
    """The first row that names the column for the text. A lone cell such as "Notes" may be a caption above it."""
    declared = _DECLARED.match(text)
    found = []
    for delimiter in declared[1] if declared else _DELIMITERS:
        with suppress(csv.Error):
            rows = list(islice(_rows(text[:100_000], delimiter, strict=False), _ROWS_ABOVE_HEADER))
            for line, cells in rows:
                if "body" in (columns := _columns(cells)) and not _holds_kinds(rows, columns["body"]):
                    found.append(_Header(delimiter, line, cells, columns))
    if not found:
        raise UnknownFormat(
            "%(file)s needs a header row with a column named body, content, text or 内容. "
            "It may also have title, kind, tags, created and id.",
            file=name,
        )
    return min(found, key=lambda header: (len(header.columns) == 1, header.line, -len(header.columns)))


def _holds_kinds(rows: list[tuple[int, list[str]]], column: int) -> bool:
    """In a table without a header, "note" among the kinds would pass for one."""
    cells = [row[column] for _, row in rows if column < len(row) and row[column]]
    return len(cells) > 1 and all(cell in _CHINESE_KINDS or kind_of(cell) for cell in cells)


def _columns(cells: list[str]) -> dict[str, int]:
    """`Created (UTC)`, `Title*` and `标题：` name their columns too."""
    names = [plain_name(re.sub(r"\(.*|[*:\"\ufeff]", "", unicodedata.normalize("NFKC", cell[:60]))) for cell in cells]
    return {
        purpose: names.index(header)
        for purpose, headers in _HEADERS.items()
        if (header := next((header for header in headers.split() if header in names), None))
    }


def _rows(text: str, delimiter: str, *, strict: bool, quoted: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its first line."""
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict, quoting=quoting, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise csv.Error(line) from None


def _all_rows(reading: Reading, name: str, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    def read(source: str, *, quoted: bool = True) -> list[tuple[int, list[str]]]:
        rows: list[tuple[int, list[str]]] = []
        for row in _rows(source, delimiter, strict=True, quoted=quoted):
            reading.require_room(len(rows))
            rows.append(row)
        return rows

    try:
        return read(text)
    except csv.Error as error:
        line = error.args[0]
    with suppress(csv.Error):
        # Some programs quote nothing between tabs, and people type spaces after a closing quote.
        if delimiter == "\t":
            return read(text, quoted=False)
        return read(re.sub(f'"[ \t]+(?={re.escape(delimiter)}|\n|\\Z)', '"', text))
    raise Invalid(
        "%(file)s, line %(line)d: a quoted cell is not closed, or has a quote in it that is not doubled.",
        file=name,
        line=line,
    )


def _entry(reading: Reading, place: str, header: _Header, cells: list[str]) -> ImportEntry:
    """Rows with one title or id get one key here. The plan tells them apart by their text, whatever their order."""
    given = {purpose: cells[index] for purpose, index in header.columns.items() if index < len(cells)}
    for purpose in ("created", "updated"):
        if _SERIAL_DATE.fullmatch(given.get(purpose, "")):
            given[purpose] = (_DAY_ZERO + timedelta(seconds=round(float(given[purpose]) * 86_400))).isoformat()
    fields = Fields(given)
    rest = [
        f"{label}: {cell}" if label else cell
        for index, (label, cell) in enumerate(zip_longest(header.cells, cells))
        if cell and index not in header.columns.values()
    ]
    if any(cells[len(header.cells) :]):
        reason = Invalid("It has more cells than the header. The rest are added to its text.")
        reading.warnings.append(Remark(place, reason))
    title, type_name = fields.text("title"), _CHINESE_KINDS.get(fields.text("type"), fields.text("type"))
    body = "\n\n".join(filter(None, [fields.text("body"), "\n".join(rest)])) or title or " ".join(filter(None, cells))
    tags = [tag.strip() for listed in fields.tags("tags") for tag in re.split("[;；\n]", listed) if tag.strip()]
    tags += [f"id: {fields.text('id')}"] if fields.text("id") else []
    table = PurePosixPath(place.rpartition(":")[0]).with_suffix("")
    identity = f"{table} row {fields.text('id') or title or body}"
    provenance = fields.provenance(reading, "csv", place, tags, type_name)
    return with_fitting_tags(foreign_entry(place, identity, title, body, type_name, provenance))
