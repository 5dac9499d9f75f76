"""Whether a to-do is finished, in the ways that people and agents write that in English and in Chinese.

This is broader than the hand-over's rule of ticked Markdown boxes, since here it only makes a suggestion.
"""

import re

import orjson

from memoledger.ledger.store.engines.database import Database
from memoledger.projections.projection import LIVE
from memoledger.projections.search.blocks import in_batches
from memoledger.projections.search.words.terms import Integers

_BYTES_AT_ONCE, _ROWS_AT_ONCE = 1_000_000, 1_000
_DONE = "(?:all )?(?:done|completed|finished)|(?:全部|均|都)?已[经經]?(?:全部)?(?:完成|办结|辦結|做完)|全部完成|完成了"
_BULLET = r"(?:[-*+•]|\d{1,4}[.)、])?\s*+"
_BOX = re.compile(
    rf"{_BULLET}(?:[\[［【](?:(?P<ticked>[x✓✔√])|\s?)[\]］】](?!\()|[☐□⬜]|(?P<tick>[☑✅✔✓]))", re.IGNORECASE
)
_STARTS_DONE = re.compile(
    rf"{_BULLET}(?:[\[(（【](?:{_DONE}|完成)[\])）】]|(?:{_DONE})\s*+[:：]\s*+\S|~~.*~~$)", re.IGNORECASE
)
_ENDS_DONE = re.compile(
    rf"(?:[\[(（【](?:{_DONE}|完成)[\])）】]|(?:[:：—，,]| -)\s*+(?:{_DONE})|已完成|[✅✔✓]\ufe0f?)[.。!！]?$",
    re.IGNORECASE,
)
_ENDING_CHARS = 20
_CLOSES = re.compile(rf"(?:(?:status|状态|狀態)\s*+[:：]\s*+)?(?:{_DONE}|完成)[.。!！]?", re.IGNORECASE)


def is_finished(title: str, body: str) -> bool:
    """Whether no box is open, and the boxes, the title, the last line or every line say that it is done."""
    lines = [line for line in map(str.strip, body.splitlines()) if line and not line.startswith("#")]
    boxes = [box for box in map(_BOX.match, lines) if box]
    if not all(box.lastgroup for box in boxes):
        return False
    # Whoever writes boxes gives each task one. Beside a bare tick, a task that is open has no mark at all.
    if any(box["ticked"] for box in boxes) or _is_marked(title) or (lines and _CLOSES.fullmatch(lines[-1])):
        return True
    return bool(lines) and all(map(_is_marked, lines))


def _is_marked(line: str) -> bool:
    box = _BOX.match(line)
    return bool(box.lastgroup if box else _STARTS_DONE.match(line) or _ENDS_DONE.search(line[-_ENDING_CHARS:]))


def finished_among(database: Database, account_id: str, ids: Integers, sizes: Integers) -> list[int]:
    """Return those of some to-dos that are finished, in the order given."""
    sql = f"SELECT id, title, body FROM view_current WHERE {LIVE} AND id {database.among}"
    finished = {
        number
        for batch in in_batches(ids, sizes, _BYTES_AT_ONCE, _ROWS_AT_ONCE)
        for number, title, body in database.rows(sql, [account_id, orjson.dumps(batch).decode()])
        if is_finished(title, body)
    }
    return [number for number in ids.tolist() if number in finished]
