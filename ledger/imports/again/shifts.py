"""How an earlier import of the same files differs from this one: in its project, and in its leading folders."""

import re
from typing import NamedTuple, Self

from ..entries import Address, Entry, derived_key
from ..formats.sections import section_key


class Shift(NamedTuple):
    project_key: str | None
    """Where the earlier import went."""
    old_folders: str = ""
    new_folders: str = ""

    @classmethod
    def between(cls, project_key: str | None, old_path: str, entry: Entry) -> Self:
        """The shift that a memory shows, which came from `old_path` and holds the entry's text."""
        old, new = (re.findall("[^/]*/", path) for path in (old_path, entry.provenance.place))
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        return cls(project_key, "".join(old), "".join(new))

    @property
    def changes_paths(self) -> bool:
        return self.old_folders != self.new_folders

    def address(self, entry: Entry) -> Address | None:
        """The address that the earlier import gave the entry, if that held its folder."""
        if self.changes_paths and entry.provenance.tool in ("markdown", "csv"):
            return self.address_of_section(entry, entry.heading)
        return self._placed(entry.content.memory_key)

    def address_of_section(self, entry: Entry, heading: str | None) -> Address | None:
        """The same for a section of the entry's file, or without a heading for the whole file."""
        if not entry.identity.startswith(self.new_folders):
            return None
        key = derived_key(self.old_folders + entry.identity.removeprefix(self.new_folders))
        return self._placed(key if heading is None else section_key(key, heading))

    def _placed(self, key: str) -> Address:
        return "project" if self.project_key else "private", self.project_key, key
