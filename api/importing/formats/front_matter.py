"""Front matter as editors and agents write it, which is often not YAML. Reading it never fails."""

import re
import textwrap
from dataclasses import dataclass, field
from typing import Any

import yaml

from memoledger.ledger.limits import JSON_DEPTH

from .fields import CREATED, UPDATED, as_text, plain_name

OPENING = re.compile(r"\s*---[ \t]*\n")
CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
LONGEST_BLOCK = 100_000
RULE_SCOPES = ("globs", "applyto", "paths")
"""The fields in which Cursor, Copilot and Claude Code say which files a rule is for."""

_FREE_TEXT = ("title", "name", "description")
_USUAL = {*_FREE_TEXT, *RULE_SCOPES, *CREATED, *UPDATED, "type", "kind", "tags", "aliases", "permalink", "alwaysapply"}
_FIELD = re.compile(
    r"""("[^"]++"|'[^']++'|[\w$@\u2600-\u27bf\U0001f300-\U0001faff][\w$@./()?\ufe0f-]*+(?: [\w./()?-]++){0,3}+)"""
    r"""[ \t]*+(?::(?!//)|：)(.*)"""
)
_FIRST_FIELD = re.compile(r"""(?:[ \t]*(?:#.*)?\n)*+[ \t]*["']?\w[\w -]*+["']?[ \t]*+:""")
_ITEM = re.compile(r"-(?:[ \t]|$)")
_COMMENT = re.compile(r"(?<!\S)# .*")
_RULE = re.compile(r"^---[ \t]*\n", re.MULTILINE)
_TEXT_BEGINS = re.compile(r"^(?:#+ |```|~~~)", re.MULTILINE)
_ASIDE = re.compile(r"<!--.*?-->|<%.*?%>|%%.*?%%", re.DOTALL)
_LONGEST_PREAMBLE, _MOST_BLOCKS = 3000, 5
# Every value stays the text that it was written as: `title: 1.10` is no number, and `no` no boolean.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Block:
    source: str
    fields: list[tuple[str, Any]] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    has_stray_lines: bool = False

    @property
    def has_usual_field(self) -> bool:
        return any(plain_name(name) in _USUAL for name, _ in self.fields)

    @property
    def holds_prose(self) -> bool:
        """`Note: water the beans.` has the form of a field, and `# Beans` that of a comment."""
        if self.has_stray_lines or self.has_usual_field:
            return self.has_stray_lines
        return bool(self.comments) or any(as_text(value).endswith(tuple(".!?。！？")) for _, value in self.fields)


def split(text: str, *, most: int = _MOST_BLOCKS, amid_prose: bool = False) -> tuple[list[Block], str]:
    """The leading blocks, and the body. Tools put their own block, a comment or a script before the real one.

    A block that follows prose is an example, and part of the body. `amid_prose` takes it out all the same, since
    the keys of notes and sections are derived that way.
    """
    blocks: list[Block] = []
    body, position = "", 0
    for _ in range(most):
        opening = _RULE.search(text, position, position + _LONGEST_PREAMBLE)
        closing = opening and CLOSING.search(text, opening.end(), opening.end() + LONGEST_BLOCK)
        if not opening or not closing:
            break
        before = text[position : opening.start()]
        prose = _ASIDE.sub("", before)
        if _TEXT_BEGINS.search(prose) or (_ASIDE.sub("", body + before).strip() and not amid_prose):
            break
        block = _read_block(text[opening.end() : closing.start()])
        is_leading = position == 0 and not before.strip()
        if not is_leading and (block.holds_prose or not block.has_usual_field):
            break
        is_titled = any(plain_name(name) in ("title", "description") for name, _ in block.fields)
        if prose.strip() and not is_titled:
            break
        if block.holds_prose:
            body += text[position : closing.end()]
        elif before.strip():
            body += before
        if block.has_usual_field or not block.holds_prose:
            blocks.append(block)
        position = closing.end()
    return blocks, body + text[position:]


def strict_header(text: str) -> tuple[Any, str]:
    """The file's first block as strict YAML, which gives None for a faulty one, and the text after it."""
    opening = OPENING.match(text)
    if not opening or not _FIRST_FIELD.match(text, opening.end()):
        return {}, text
    closing = CLOSING.search(text, opening.end(), opening.end() + LONGEST_BLOCK)
    return (load_yaml(text[opening.end() : closing.start()]), text[closing.end() :]) if closing else (None, text)


def load_yaml(source: str) -> Any:
    """None unless it is valid, and free of deep nesting and of aliases, which could grow without bound."""
    depth = 0
    try:
        for event in yaml.parse(source, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > JSON_DEPTH or isinstance(event, yaml.AliasEvent):
                return None
        return yaml.load(source, _LOADER)
    except (yaml.YAMLError, ValueError):
        return None


def _read_block(source: str, depth: int = 0) -> Block:
    """Each field is read by itself, so one that is not YAML spoils no other."""
    block = Block(source)
    found: list[tuple[str, str, list[str]]] = []
    for line in textwrap.dedent(source).removesuffix("\n").split("\n"):
        if found and (line[:1] in " \t]}" or (_ITEM.match(line) and found[-1][1][:2] in ("", "# "))):
            found[-1][2].append(line)
        elif line.lstrip().startswith("#"):
            block.comments.append(line.strip())
        elif match := _FIELD.fullmatch(line):
            found.append((match[1].strip("\"'"), match[2].strip(" \t"), []))
        elif line.strip():
            block.has_stray_lines = True
    for name, first, more in found:
        is_free_text = plain_name(name) in _FREE_TEXT
        comment = _COMMENT.search(first)
        if comment and _is_comment(first[: comment.start()], is_free_text):
            block.comments.append(comment[0])
            first = first[: comment.start()].rstrip()
        value = _value(first, more, depth)
        block.fields.append((name, _folded(first, more) if is_free_text and not isinstance(value, str) else value))
    return block


def _is_comment(before: str, is_free_text: bool) -> bool:
    """In `title: Room # 4` it is not, whatever YAML says."""
    return load_yaml(before) is not None if before.startswith(tuple("\"'[{")) else not is_free_text


def _value(first: str, more: list[str], depth: int) -> Any:
    is_plain = first and (first[0] not in "\"'[{|>" or first.startswith(("[[", "{{")))
    if is_plain or depth > JSON_DEPTH or not (first or any(more)):
        return _folded(first, more)
    if not more and re.fullmatch(r'"[^"\\]*"', first):
        return first[1:-1]
    source = "\n".join([first, *more, ""])
    if not first:
        lines = [line.strip() for line in more if line.strip()]
        if all(_ITEM.match(line) for line in lines):
            return [_value(line[1:].strip(), [], depth + 1) for line in lines]
        nested = _read_block(source, depth + 1)
        if not (nested.has_stray_lines or nested.comments or "://" in lines[0].partition(" ")[0]):
            fields = dict(nested.fields)
            return fields if len(fields) == len(nested.fields) else _folded(first, more)
    loaded = load_yaml(f"value: {source}")
    if isinstance(loaded, dict) and len(loaded) == 1:
        # What YAML takes for a comment is as often a tag or an issue's number, and its NUL a folder in "D:\01".
        read = loaded["value"]
        if as_text(read).count("#") >= source.count("#") and not _holds_nul(read):
            return read
    text = _folded(first, more)
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" and text[0] not in text[1:-1]
    return text[1:-1] if is_quoted else text


def _holds_nul(value: Any) -> bool:
    if isinstance(value, str):
        return "\0" in value
    return any(map(_holds_nul, value.items() if isinstance(value, dict) else value))


def _folded(first: str, more: list[str]) -> str:
    return " ".join(filter(None, [first, *(line.strip() for line in more)]))
