"""Where an earlier import put the same files, which gives the keys that they had there."""

import re
from typing import NamedTuple, Self

from memoledger.api.importing.entries import Address, ImportEntry, derived_key
from memoledger.api.importing.formats.sections import section_key


class EarlierImport(NamedTuple):
    """Its project, and the leading folders in which its paths differ from those of this import."""

    project_key: str | None
    old_folders: str = ""
    new_folders: str = ""

    @classmethod
    def of(cls, entry: ImportEntry, project_key: str | None, old_path: str) -> Self:
        """The import that put the entry's text into this project, from `old_path`."""
        old, new = (re.findall("[^/]*/", path) for path in (old_path, entry.provenance.place))
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        return cls(project_key, "".join(old), "".join(new))

    @property
    def had_other_paths(self) -> bool:
        return self.old_folders != self.new_folders

    def address(self, entry: ImportEntry) -> Address | None:
        """The address that it gave the entry, if it included the entry's folder."""
        if self.had_other_paths and entry.provenance.tool in ("markdown", "csv"):
            return self.address_of_section(entry, entry.heading)
        return self._placed(entry.content.memory_key)

    def address_of_section(self, entry: ImportEntry, heading: str | None) -> Address | None:
        """The same for a section of the entry's file, or without a heading for the whole file."""
        if not entry.identity.startswith(self.new_folders):
            return None
        key = derived_key(self.old_folders + entry.identity.removeprefix(self.new_folders))
        return self._placed(key if heading is None else section_key(key, heading))

    def _placed(self, key: str) -> Address:
        return "project" if self.project_key else "private", self.project_key, key


MOST_EARLIER_IMPORTS = 20
"""How many are looked into, since each costs a look-up for every new entry."""
