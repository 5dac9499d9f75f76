"""A person who signs in."""

import unicodedata
from dataclasses import dataclass, fields

from .account import Standing
from .account_log import AccountLog


@dataclass(frozen=True)
class User(Standing):
    id: str
    log: AccountLog
    """The one that holds their memories. It has the same id."""

    @property
    def standing(self) -> Standing:
        return Standing(**{field.name: getattr(self, field.name) for field in fields(Standing)})


def folded_name(name: str) -> str:
    """The name without differences of case or width, which do not make another name."""
    return unicodedata.normalize("NFKC", name).casefold()
