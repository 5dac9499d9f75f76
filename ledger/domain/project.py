"""Projects and their names.

A project's key is the name that it began with, and stays in its memories, claims, grants and cursors for good. A rename
only says what to call that key. What people and agents type is turned into the key, and the key into the name to show.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from .content import Content
from .grant import Grant, ReadAccess

_Placed = TypeVar("_Placed", bound=Content)
_Granted = TypeVar("_Granted", bound=Grant)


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

    def former_names(self, key: str) -> list[str]:
        given = dict.fromkeys([key, *(name for renamed, name in self.renames if renamed == key)])
        return [name for name in given if name != self.name_of(key)]

    def within(self, read_access: ReadAccess) -> Self:
        """Only the names of a grant's projects, so that no answer to an agent can depend on the others."""
        return replace(self, renames=tuple(pair for pair in self.renames if read_access.covers("project", pair[0])))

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
