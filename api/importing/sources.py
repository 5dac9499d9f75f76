"""Files, folders and zips as named bytes. Nothing is unpacked to disk, and no link is followed."""

import io
import lzma
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from memoledger.ledger.domain.content import printable
from memoledger.ledger.errors import Invalid, TooLarge
from memoledger.ledger.limits import IMPORT_BYTES, IMPORT_ENTRIES

from .entries import Reading, Remark
from .formats.decoding import Decoder, Undecodable
from .formats.json_formats import UnknownFormat, read_json, unknown_format
from .formats.markdown import read_markdown
from .formats.notion import merge_rows
from .formats.tables import looks_like_table, read_table
from .formats.titles import with_distinct_titles
from .hidden import RULE_FILES, is_hidden, is_in_client_folder, looks_hidden

_MARKDOWN, _JSON = (".md", ".markdown", ".mdx", ".mdc"), (".json", ".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv")
MARKDOWN = (*_MARKDOWN, *RULE_FILES)
ENDINGS = MARKDOWN + _JSON + _TABLES
"""Of the files that are read in a folder or zip."""
_LOOKS_LIKE_JSON = re.compile(r"\s*(\{\s*[\"'}]|\[\s*(\{|\]\s*\Z))")
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, OSError, ValueError)


def read_path(*paths: Path, encoding: str | None = None) -> Reading:
    sources = _Sources(Decoder(encoding))
    for path in paths:
        if path.is_dir():
            sources.read_folder(path)
        else:
            sources.require_room(path.stat().st_size)
            with path.open("rb") as file:
                sources.read_file(path.name, file.read(IMPORT_BYTES + 1))
    return sources.finish()


def read_files(
    files: Iterable[tuple[str, bytes]], encoding: str | None = None, accepted: Collection[str] = ()
) -> Reading:
    sources = _Sources(Decoder(encoding, accepted))
    for name, data in files:
        sources.read_file(name, data)
    return sources.finish()


def read_found(files: Iterable[tuple[str, Path]], encoding: str | None) -> Reading:
    """Files that a search has found, so a fault in one refuses only that one."""
    sources = _Sources(Decoder(encoding))
    for name, path in files:
        try:
            sources.read_plain_file(_shown(name), path)
        except OSError as error:
            reason = Invalid("It cannot be read: %(cause)s.", cause=error.strerror)
            sources.reading.refused.append(Remark(_shown(name), reason))
    return sources.reading


def is_readable(name: str) -> bool:
    """Whether a plain file at this path in a folder or zip is read."""
    return not is_hidden(name) and name.lower().endswith(MARKDOWN if is_in_client_folder(name) else ENDINGS)


class _Sources:
    def __init__(self, decoder: Decoder) -> None:
        self.reading = Reading()
        self._decoder = decoder
        self._bytes = self._files = 0

    def finish(self) -> Reading:
        """The reading, after what can be decided only once all files are in."""
        merge_rows(self.reading)
        self.reading.entries = with_distinct_titles(self.reading.entries)
        return self.reading

    def require_room(self, size: int, files: int = 0) -> None:
        if self._bytes + size > IMPORT_BYTES:
            raise TooLarge("An import holds at most %(limit)d MB, unpacked. Split it.", limit=IMPORT_BYTES // 10**6)
        if self._files + files > IMPORT_ENTRIES:
            raise TooLarge("An import holds at most %(limit)d entries. Split it.", limit=IMPORT_ENTRIES)

    def read_file(self, name: str, data: bytes) -> None:
        """One that the member chose by itself, so a fault in it ends the import, unless an encoding can mend it."""
        read = self._read_zip if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else self._read_text
        try:
            read(_shown(name), data)
        except Undecodable as refusal:
            self.reading.refused.append(Remark(_shown(name), refusal))

    def read_folder(self, root: Path) -> None:
        def fail(error: OSError) -> None:
            raise error

        for folder, folders, files in os.walk(root, onerror=fail):
            self.require_room(0, len(files) + len(folders))
            self._files += len(files) + len(folders)
            entered = []
            for entry in sorted(folders + files):
                path = Path(folder, entry)
                name, status = _shown(path.relative_to(root).as_posix()), path.lstat()
                if stat.S_ISDIR(status.st_mode):
                    if is_hidden(name):
                        self._skip(name, Invalid("It is hidden."))
                    else:
                        entered.append(entry)
                elif self._is_wanted(name, is_plain=stat.S_ISREG(status.st_mode)):
                    self.read_plain_file(name, path)
            folders[:] = entered

    def read_plain_file(self, name: str, path: Path) -> None:
        self.require_room(path.lstat().st_size)
        with os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            self._read_member(name, file.read(IMPORT_BYTES + 1))

    def _read_zip(self, zip_name: str, data: bytes) -> None:
        self.require_room(0, data.count(b"PK\x01\x02"))  # Before the directory is parsed into objects.
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
            members = self._named_members(zip_name, archive)
        except _BROKEN_ZIP:
            raise Invalid("%(file)s is a damaged zip file.", file=zip_name) from None
        self._files += len(members)
        wrapper = _wrapper([name for name, _ in members])
        wanted = []
        for full_name, member in sorted(members, key=lambda item: item[0]):
            name = full_name.removeprefix(wrapper)
            if _leads_outside(full_name):
                self.reading.refused.append(Remark(full_name, Invalid("Its path leads outside the archive.")))
            elif self._is_wanted(name, is_plain=not stat.S_ISLNK(member.external_attr >> 16)):
                wanted.append((name, member))
        self.require_room(sum(member.file_size for _, member in wanted))
        for name, member in wanted:
            self._read_member(name, _unpacked(archive, member, f"{zip_name}/{name}"))

    def _named_members(self, zip_name: str, archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
        """Names that the zip does not mark as UTF-8 are in the encoding of the system that made it."""
        members = [member for member in archive.infolist() if not member.is_dir()]
        unmarked = {member: member.filename.encode("cp437") for member in members if _has_unmarked_name(member)}
        sample = b"\n".join(name for member, name in unmarked.items() if member.filename.lower().endswith(ENDINGS))
        encoding = self._decoder.encoding(zip_name, sample, self.reading.warnings)
        names = {member: name.decode(encoding, "replace") for member, name in unmarked.items()}
        return [(_member_path(names.get(member, member.filename)), member) for member in members]

    def _is_wanted(self, name: str, *, is_plain: bool) -> bool:
        if is_hidden(name):
            self._skip(name, Invalid("It is hidden."))
        elif not is_plain:
            self._skip(name, Invalid("It is a link or a special file, and those are not followed."))
        elif is_in_client_folder(name) and not is_readable(name):
            self._skip(name, Invalid("Only Markdown is read in a client's folder."))
        elif not is_readable(name):
            self._skip(name, Invalid("It is not a Markdown, JSON or CSV file."))
        else:
            return True
        return False

    def _read_member(self, name: str, data: bytes) -> None:
        try:
            self._read_text(name, data)
        except UnknownFormat as refusal:
            self._skip(name, refusal)
        except Invalid as refusal:
            self.reading.refused.append(Remark(name, refusal))

    def _read_text(self, name: str, data: bytes) -> None:
        self.require_room(len(data))
        self._bytes += len(data)
        text, suffix = self._decoder.text(name, data, self.reading.warnings), PurePosixPath(name).suffix.lower()
        suffix = ".md" if name.endswith(RULE_FILES) else suffix
        is_table = suffix in _TABLES or (suffix not in _MARKDOWN and looks_like_table(text))
        if is_table and not _LOOKS_LIKE_JSON.match(text):
            return read_table(self.reading, name, text)
        if not text.strip() and suffix not in _MARKDOWN:
            raise Invalid("%(file)s is empty.", file=name)
        if _LOOKS_LIKE_JSON.match(text) or (suffix in _JSON and not text.lstrip().startswith(("---", "# "))):
            try:
                return read_json(self.reading, name, text)
            except Invalid:
                if suffix not in _MARKDOWN:
                    raise
        if text.startswith("%PDF") or ("\0" in text and suffix not in _MARKDOWN):
            raise unknown_format(name)
        return read_markdown(self.reading, name, text)

    def _skip(self, name: str, reason: Invalid) -> None:
        self.reading.skipped.append(Remark(name, reason))


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    """Only for these two methods does zipfile stop unpacking at the size that was declared."""
    if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with suppress(*_BROKEN_ZIP), archive.open(member) as file:
            return file.read(member.file_size + 1)
    raise Invalid("%(file)s is damaged, encrypted or packed in an unusual way. Zip it again, plainly.", file=name)


def _member_path(name: str) -> str:
    return _shown(name.replace("\\", "/")).removeprefix("./")


def _has_unmarked_name(member: zipfile.ZipInfo) -> bool:
    """zipfile takes a name for CP437, unless the zip marks it as UTF-8 or has a second, Unicode name."""
    return not (member.flag_bits & 0x800 or member.filename != member.orig_filename or member.filename.isascii())


def _wrapper(names: list[str]) -> str:
    """The one folder that zipping a folder puts around everything."""
    parted = (name.partition("/") for name in names)
    tops = {top + slash for top, slash, _ in parted if not looks_hidden(top)}
    return next(iter(tops)) if len(tops) == 1 and next(iter(tops)).endswith("/") else ""


def _leads_outside(name: str) -> bool:
    return bool(re.match(r"/|[A-Za-z]:", name)) or ".." in name.split("/")


def _shown(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name)) or "file"
