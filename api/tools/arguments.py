"""The tools' arguments. These schemas validate calls, and yield the MCP and OpenAPI descriptions."""

import re
from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from ...ledger import limits
from ...ledger.domain.content import KEY_PATTERN, KINDS, holds_secret, is_storable, printable
from ...ledger.errors import Invalid

AGENT_SCOPES = ("project", "global")
DEFAULT_CHARS, LEAST_CHARS, MOST_CHARS = 12_000, 1_000, 60_000
DEFAULT_RESULTS, MOST_RESULTS = 10, 50

_DIGITS = re.compile(r"-?[0-9]{1,30}")
_UNDECLARED_BY_CLIENTS = "wait_for_previous"  # Gemini CLI adds it to every call.
_MOST_PROBLEMS = 10


class Whole(fields.Integer):
    """An integer or a string of digits, and never a boolean or a fraction."""

    default_error_messages = {"invalid": "Must be a whole number."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> int:
        is_whole = type(value) is int or (type(value) is float and value.is_integer())
        if is_whole or (isinstance(value, str) and _DIGITS.fullmatch(value)):
            return int(value)
        raise self.make_error("invalid")


class Text(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be a string.")
        if not is_storable(value):
            raise ValidationError("Must not hold a NUL or a lone surrogate.")
        return value


def _about(description: str) -> dict[str, str]:
    return {"description": description}


def _one_of(choices: tuple[str, ...], description: str, **options: Any) -> Text:
    return Text(validate=validate.OneOf(choices), metadata=_about(description), **options)


def _at_most(characters: int) -> validate.Length:
    return validate.Length(max=characters, error="Must have at most {max} characters.")


def _counting(description: str, **options: Any) -> Whole:
    in_range = validate.Range(0, limits.LARGEST_INTEGER, error="Must be from {min} to {max}.")
    return Whole(validate=in_range, metadata=_about(description), **options)


def _memory_key(description: str, **options: Any) -> Text:
    shape = validate.Regexp(rf"^{KEY_PATTERN}\Z", error="Must be 1 to 64 letters A-Z or a-z, digits, _ or -.")
    return Text(validate=shape, metadata=_about(description), **options)


def _budget() -> Whole:
    return Whole(load_default=DEFAULT_CHARS, metadata=_about("Size of the whole reply, 1000-60000."))


class Arguments(Schema):
    def read(self, given: object) -> dict[str, Any]:
        if not isinstance(given, dict):
            raise Invalid("The arguments must be a JSON object.")
        present = {name: value for name, value in given.items() if not self._means_absent(name, value)}
        try:
            loaded: dict[str, Any] = self.load(present)
        except ValidationError as error:
            raise self._refusal(error.messages_dict) from None
        return loaded

    def _means_absent(self, name: str, value: object) -> bool:
        field = self.fields.get(name)
        if field is None:
            return name == _UNDECLARED_BY_CLIENTS
        return not field.required and (value is None or value == "")

    def _refusal(self, messages: dict[str, Any]) -> Invalid:
        unknown = f"Unknown argument; this tool takes {', '.join(self.fields) or 'none'}."
        problems = {
            _shown(name): " ".join(texts) if name in self.fields else unknown
            for name, texts in list(messages.items())[:_MOST_PROBLEMS]
        }
        listed = " ".join(f"{name}: {problem}" for name, problem in problems.items())
        refusal = Invalid("Correct the arguments and call again. %(problems)s", problems=listed)
        refusal.fields = problems
        return refusal


def _shown(name: str) -> str:
    return "(withheld)" if holds_secret(name) else printable(name[:64])


class StatusArguments(Arguments):
    pass


class SearchArguments(Arguments):
    query = Text(
        validate=_at_most(limits.QUERY_CHARS),
        metadata=_about("Keywords or a question, Chinese or English. Omit to list the newest."),
    )
    scope = _one_of(AGENT_SCOPES, "Omit for all that you may read.")
    kind = _one_of(KINDS, "Only this kind.")
    limit = Whole(load_default=DEFAULT_RESULTS, metadata=_about("At most 50."))
    offset = _counting("The next_offset of the previous page.", load_default=0)
    max_chars = _budget()


class ReadArguments(Arguments):
    id = _counting("The memory's id. Give this or memory_key.")
    memory_key = _memory_key("Read by key, within scope.")
    scope = _one_of(AGENT_SCOPES, "With memory_key. Default: project.")
    offset = _counting("To page a long body: the character to start at.")
    max_chars = Whole(metadata=_about("To page a long body: characters per page."))


class SaveArguments(Arguments):
    memory_key = _memory_key("Stable name, e.g. current-progress. Reuse it to revise.", required=True)
    request_key = Text(
        required=True,
        validate=validate.Regexp(r"^[ -~]{8,64}\Z", error="Must be 8 to 64 printable ASCII characters."),
        metadata=_about("Unique per save, e.g. a UUID. Repeat it only to retry the identical call."),
    )
    body = Text(
        required=True,
        validate=_at_most(limits.BODY_CHARS),
        metadata=_about("The whole new text (Markdown), or the line to append."),
    )
    expected_revision = _counting("Required unless appending: 0 to create, else the revision that you just read.")
    title = Text(validate=_at_most(limits.TITLE_CHARS), metadata=_about("Required to create. Omit to keep."))
    scope = _one_of(AGENT_SCOPES, "global is for preferences across projects.", load_default="project")
    kind = _one_of(KINDS, "Omit to keep; note when creating.")
    mode = _one_of(("replace", "append"), "append adds a line to an existing memory.", load_default="replace")


class ContextArguments(Arguments):
    query = Text(validate=_at_most(limits.QUERY_CHARS), metadata=_about("The task at hand; relevant memories lead."))
    since = Text(metadata=_about("An earlier cursor: returns only later changes. Not with query."))
    max_chars = _budget()
