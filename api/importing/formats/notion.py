"""Notion's export. Each row of a database is in `NAME ID.csv`, in `NAME ID_all.csv`, and a page in `NAME/`."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from memoledger.api.importing.entries import ImportEntry, Reading, Remark
from memoledger.ledger.errors import Invalid

from .fields import with_fitting_tags
from .sections import is_markdown
from .tables import is_row

_TABLE = re.compile(r"(?P<database>.*) [0-9a-f]{32}(?P<all>_all)?\.csv:[0-9]+")
_FOLDER_ID = re.compile(r" (?:[0-9a-f]{32}|[0-9a-f]{4}-[0-9a-f]{4})\Z")
_MOST_OF_ONE_TITLE = 200


def merge_rows(reading: Reading) -> None:
    """Keep each row once: as its page, or else from the fuller table. What only a dropped row has is added."""
    entries = dict(enumerate(reading.entries))
    rows = [
        (index, table) for index, entry in entries.items() if is_row(entry) and (table := _TABLE.fullmatch(entry.place))
    ]
    kept: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, entry in entries.items() if rows else ():
        if is_markdown(entry):
            kept[_FOLDER_ID.sub("", str(PurePosixPath(entry.place).parent)), entry.content.title].append(index)
    for index, table in sorted(rows, key=lambda row: not row[1]["all"]):
        row = entries[index]
        # The column with the page's title may have any name, and is then a line of the row's text.
        titles = [(table["database"], title) for title in (row.content.title, *_cells(row).values())]
        same_title = next((kept[title] for title in titles if title in kept), [])[:_MOST_OF_ONE_TITLE]
        others = [other for other in same_title if _file(entries[other]) != _file(row)]
        whole = [other for other in others if not _lacking(entries[other], row)]
        if whole or (titles[0] in kept and len(others) == len(same_title) == 1):
            keeper = (whole or others)[0]
            entries[keeper] = _with_row(entries[keeper], entries.pop(index))
            reading.skipped.append(Remark(row.place, Invalid("It repeats %(place)s.", place=entries[keeper].place)))
        else:
            kept[titles[0]].append(index)
    reading.entries = list(entries.values())


def _file(entry: ImportEntry) -> str:
    return entry.place.rpartition(":")[0]


def _cells(row: ImportEntry) -> dict[str, str]:
    """Each line of a row's text, with its value: the line without a leading `Header: `."""
    return {line: line.partition(": ")[2] or line for line in row.content.body.splitlines() if line.strip()}


def _lacking(keeper: ImportEntry, row: ImportEntry) -> list[str]:
    text, title = f"{keeper.content.title}\n{keeper.content.body}", row.content.title.removesuffix("…")
    cells = _cells(row) if title in row.content.body else {title: title, **_cells(row)}
    return [line for line, value in cells.items() if value not in text]


def _with_row(keeper: ImportEntry, row: ImportEntry) -> ImportEntry:
    body, lacking = keeper.content.body, "\n".join(_lacking(keeper, row))
    provenance = replace(
        keeper.provenance,
        created_at=keeper.provenance.created_at or row.provenance.created_at,
        updated_at=keeper.provenance.updated_at or row.provenance.updated_at,
        tags=tuple(dict.fromkeys(keeper.provenance.tags + row.provenance.tags)),
    )
    if lacking:
        content = replace(keeper.content, body=f"{body}\n\n{lacking}")
        keeper = replace(keeper, content=content)
    return with_fitting_tags(replace(keeper, provenance=provenance))
