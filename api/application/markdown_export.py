"""The export as Markdown files with front matter, which import back whole."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO

import yaml

from memoledger.ledger.domain.memory_state import MemoryState

from .export import exported

_NAME_CHARS = 40


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Escaped where needed, so that no value spans lines or loses a character."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def markdown_files(memories: Iterable[MemoryState]) -> Iterator[tuple[str, bytes]]:
    """Paths and contents. A path holds only word characters of the title, and is unique by the memory's id."""
    for memory in memories:
        fields = exported(memory)
        del fields["body"]
        front = {"memoledger": 1, "title": memory.title, **_without_blanks(fields)}
        header = yaml.dump(front, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)
        folder = f"project-{memory.project_key}" if memory.project_key else memory.scope
        words = "-".join(re.findall(r"[^\W_]+", memory.title))[:_NAME_CHARS]
        yield f"{folder}/{memory.id:06}-{words}.md", f"---\n{header}---\n{memory.body}\n".encode()


def write_zip(files: Iterable[tuple[str, bytes]], target: IO[bytes]) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)


def _without_blanks(fields: dict[str, object]) -> dict[str, object]:
    kept = {name: value for name, value in fields.items() if value is not None}
    return {name: _without_blanks(value) if isinstance(value, dict) else value for name, value in kept.items()}
