"""The fields of one entry, whatever the case of their names and the spelling of their dates."""

import json
import re
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from dateutil import parser

from memoledger.api.importing.entries import ImportEntry, Reading, Remark, kind_of
from memoledger.ledger.clock import stamp
from memoledger.ledger.domain.content import Provenance
from memoledger.ledger.errors import Invalid
from memoledger.ledger.limits import PROVENANCE_CHARS

_FLAGS = {"true": True, "yes": True, "y": True, "1": True, "false": False, "no": False, "n": False, "0": False}
_CHINESE_DATE = str.maketrans({"年": "-", "月": "-", "日": " ", "时": ":", "点": ":", "分": ":", "秒": " "})
_LEAST_MILLISECONDS = 10**11


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    """`entityType`, `entity_type` and `Entity Type` are one name."""
    return re.sub(r"[\s_-]", "", name).lower()


class Fields:
    def __init__(self, given: object) -> None:
        if not isinstance(given, dict):
            raise Invalid("An entry must be an object with named fields.")
        self._given: dict[str, Any] = given
        self._names = {plain_name(name): name for name in given}
        if len(self._names) < len(given):
            twice = next(name for name in given if self._names[plain_name(name)] != name)
            raise Invalid("The field %(text)r is there twice, in two spellings.", text=twice[:40])

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def get(self, *names: str) -> Any:
        """The first of these that has a value."""
        for name in names:
            if name in self._names and (value := self._given[self._names[name]]) not in (None, ""):
                return value
        return None

    def first(self, *names: str) -> str:
        """The name of the first of these that has a value."""
        return next((name for name in names if self.get(name) is not None), "")

    def text(self, *names: str) -> str:
        value = self.get(*names)
        if isinstance(value, dict | list):
            raise Invalid("The field %(text)r must be text.", text=names[0])
        return "" if value is None else as_text(value)

    def texts(self, *names: str) -> list[str]:
        value = self.get(*names)
        return [as_text(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, "")]

    def flag(self, name: str) -> bool:
        text = self.text(name).strip().lower() or "false"
        if text not in _FLAGS:
            raise Invalid("The field %(text)r must be true or false.", text=self._names[name])
        return _FLAGS[text]

    def tags(self, *names: str) -> list[str]:
        listed = self.texts(*names)
        if isinstance(self.get(*names), str):
            listed = re.split(r"[,，、]|\s(?=#)", listed[0])
        return [tag.strip() for tag in listed if tag.strip()]

    def others(self, *used: str) -> list[str]:
        """The remaining fields as tags, so that nothing is dropped."""
        rest = ((name, self._given[spelled]) for name, spelled in self._names.items() if name not in used)
        return sorted(
            f"{self._names[name].strip().lower()}: {as_text(value)}"
            for name, value in rest
            if value not in (None, "", [], {})
        )

    def lines(self, *used: str) -> list[str]:
        """The remaining fields as lines of text, in their order and spelling."""
        rest = ((spelled, self._given[spelled]) for name, spelled in self._names.items() if name not in used)
        return [f"{name}: {as_text(value)}" for name, value in rest if value not in (None, "", [], {})]

    def provenance(self, reading: Reading, tool: str, place: str, tags: list[str], type_name: str = "") -> Provenance:
        """A date that cannot be read for certain is kept as it was written, among the tags."""
        dates = []
        for names in (CREATED, UPDATED):
            text = self.text(*names).strip()
            dates.append(read_date(text) if text else None)
            if text and not dates[-1]:
                tags = [*tags, f"{names[0]}: {text}"]
                reason = Invalid(
                    "The date %(text)r is ambiguous or unreadable, so it is kept as a tag. Write it like 2027-01-31.",
                    text=text[:40],
                )
                reading.warnings.append(Remark(place, reason))
            others = ((name, as_text(self.get(name)).strip()) for name in names if self.get(name) is not None)
            for name, other in others:
                if other != text and (read_date(other) or "")[:19] != (dates[-1] or "unread")[:19]:
                    tags = [*tags, f"{self._names[name].lower()}: {other}"]
        if type_name.strip() and not kind_of(type_name):
            tags = [*tags, f"type: {type_name.strip()}"]
        return Provenance(tool, place, dates[0], dates[1], tuple(dict.fromkeys(tags)))


CREATED = ("created", "createdatiso", "createdat", "datecreated", "date")
UPDATED = ("updated", "updatedatiso", "updatedat", "datemodified", "modified")
VECTORS = ("embedding", "embeddings", "vector")
NOT_TAGS = (*CREATED, *UPDATED, *VECTORS)


def with_fitting_tags(entry: ImportEntry) -> ImportEntry:
    """Move tags that are too long to store to the end of the text."""
    provenance = entry.provenance
    if len("".join([provenance.tool, provenance.place, *provenance.tags])) <= PROVENANCE_CHARS:
        return entry
    body = "\n".join([entry.content.body, "", *provenance.tags])
    return replace(entry, content=replace(entry.content, body=body), provenance=replace(provenance, tags=()))


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def read_date(text: str) -> str | None:
    """A time without a zone is taken as UTC."""
    try:
        moment = _moment(text)
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC)) if moment else None
    except (ValueError, ArithmeticError, OSError):
        return None


def _moment(text: str) -> datetime | None:
    if len(text) > 64:
        return None
    if re.fullmatch(r"[0-9]{9,13}(\.[0-9]*)?", text):
        number = float(text)
        return datetime.fromtimestamp(number / 1000 if number >= _LEAST_MILLISECONDS else number, UTC)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        text = unicodedata.normalize("NFKC", text).translate(_CHINESE_DATE).strip(" :")
    # To dateutil, GMT+8 is west of Greenwich, which is not what people mean.
    text = re.sub(r"(?:GMT|UTC)(?=[+-][0-9])| \([^)]*\)$", "", text)
    if not re.search(r"[0-9]{4}", text):
        return None
    # Read both ways round and against two defaults: whatever it had to guess then shows as a difference.
    guesses = ((False, datetime(2000, 1, 1)), (not re.match(r"[0-9]{4}", text), datetime(2001, 2, 2)))  # noqa: DTZ001
    first, second = (
        parser.parse(text, dayfirst=day_first, default=default, tzinfos=_zone) for day_first, default in guesses
    )
    return first if first == second else None


def _zone(name: str | None, offset: int | None) -> int | None:
    """CST alone is China or Chicago."""
    if name and offset is None:
        raise ValueError(name)
    return offset
