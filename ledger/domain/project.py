"""Projects and their names.

A project's key is the name that it began with, and stays in its memories, claims, grants and cursors for good. A rename
only says what to call that key. What people and agents type is turned into the key, and the key into the name to show.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from memoledger.ledger.errors import Invalid, LimitReached, NameJustGiven, NotFound, Stale
from memoledger.ledger.limits import RENAMES_PER_ACCOUNT

from .content import Content
from .event import Aggregate, Attribution, FirstEvent, Sealed
from .grant import Grant, ReadAccess
from .secret_shapes import check_no_secret

_Placed = TypeVar("_Placed", bound=Content)
_Granted = TypeVar("_Granted", bound=Grant)


@dataclass(frozen=True, kw_only=True)
class Renamed(FirstEvent):
    TOPIC = "project.renamed"

    project_key: Sealed[str] = ""
    old_name: Sealed[str] = ""
    new_name: Sealed[str] = ""


@dataclass(frozen=True)
class ProjectNames:
    """What an account's projects are called. A name that was given once stands for the same project ever after."""

    renames: tuple[tuple[str, str], ...] = ()
    """Each rename's project key and new name, oldest first."""

    @cached_property
    def _names(self) -> dict[str, str]:
        return dict(self.renames)

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {name: key for key, name in self.renames}

    def key_of(self, name: str) -> str:
        """The key for a present or former name. Any other name is its own key."""
        return self._keys.get(name, name)

    def name_of(self, key: str) -> str:
        return self._names.get(key, key)

    def present_name(self, name: str) -> str:
        """The name to show for a key, or for any name that its project has had."""
        return self.name_of(self.key_of(name))

    def after(self, event: Renamed) -> Self:
        return replace(self, renames=(*self.renames, (event.project_key, event.new_name)))

    def require_key(self, key: str) -> None:
        """Refuse to store a name that stands for another key: nobody could name what was stored under it."""
        if self.key_of(key) != key:
            raise NameJustGiven(
                "Nothing was saved: a project has just been renamed to %(key)s. If you mean that project, try again.",
                field="project_key",
                key=key,
            )

    def former_names(self, key: str) -> list[str]:
        return [key, *(name for renamed, name in self.renames if renamed == key)][:-1]

    def within(self, read_access: ReadAccess) -> Self:
        """Only the names of a grant's projects, so that no answer to an agent can depend on the others."""
        granted = tuple(pair for pair in self.renames if read_access.covers("project", pair[0]))
        return self if len(granted) == len(self.renames) else replace(self, renames=granted)

    def shown(self, content: _Placed) -> _Placed:
        """A memory with its project's name in place of the key. It is for output only."""
        name = self._names.get(content.project_key or "")
        return replace(content, project_key=name) if name else content

    def stored(self, content: _Placed) -> _Placed:
        """Typed or imported content with its project's key in place of the name."""
        key = self._keys.get(content.project_key or "")
        return replace(content, project_key=key) if key else content

    def shown_grant(self, grant: _Granted) -> _Granted:
        name = grant.project_key and self.name_of(grant.project_key)
        return replace(grant, project_key=name, projects=tuple(map(self.name_of, grant.projects)))

    def stored_grant(self, grant: Grant) -> Grant:
        key = grant.project_key and self.key_of(grant.project_key)
        return replace(grant, project_key=key, projects=tuple(dict.fromkeys(map(self.key_of, grant.projects))))


NO_RENAMES = ProjectNames()


class Rename(Aggregate):
    """One rename, with its one event. Ids read `rename/1`."""

    TOPIC = "project"

    @classmethod
    def create(cls, by: Attribution, names: ProjectNames, used_keys: Collection[str], old: str, new: str) -> Self:
        key, present = names.key_of(old), names.present_name(old)
        taken = {*used_keys, *(name for pair in names.renames for name in pair)}
        if key not in taken:
            raise NotFound("There is no project named %(key)s.", field="project", key=old)
        if old != present:
            raise Stale("%(old)s has been renamed, and is now called %(new)s.", field="project", old=old, new=present)
        if new == present:
            raise Invalid("The project is already called %(key)s.", field="new_name", key=new)
        if new in names.former_names(key):
            raise Invalid(
                "%(key)s is a former name of this project, and still works for it. Choose a name that was never used.",
                field="new_name",
                key=new,
            )
        if new in taken:
            raise Invalid(
                "The name %(key)s is in use, or once was. A rename cannot merge projects, since that would widen "
                "what agents may see. To merge them, move the memories instead.",
                field="new_name",
                key=new,
            )
        check_no_secret("new_name", new)
        if len(names.renames) >= RENAMES_PER_ACCOUNT:
            raise LimitReached(
                "An account can rename projects at most %(limit)d times. Move the memories instead.",
                limit=RENAMES_PER_ACCOUNT,
            )
        identity = f"rename/{len(names.renames) + 1}"
        return cls._start(Renamed, identity, by, project_key=key, old_name=old, new_name=new)
