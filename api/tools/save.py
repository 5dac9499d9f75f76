"""memory_save: create, revise or append to a memory. The ledger's command decides; this only translates."""

from dataclasses import dataclass
from typing import Any

from marshmallow import fields, validate

from ...ledger.commands.save import Receipt, Save, save
from ...ledger.domain.content import KINDS
from ...ledger.errors import Invalid
from ...ledger.identity.keys import Agent
from ...ledger.limits import BODY_CHARS, TITLE_CHARS
from ...projections.export import Json, describe
from ..payloads import MemorySchema, Payload
from ..service import Service
from .arguments import AGENT_SCOPES, Arguments, Text, about, choice_field, count_field, memory_key_field, text_field
from .tool import Tool


class SaveArguments(Arguments):
    memory_key = memory_key_field("Stable name, e.g. current-progress. Reuse it to revise.", required=True)
    request_key = Text(
        required=True,
        validate=validate.Regexp(r"^[ -~]{8,64}\Z", error="Must be 8 to 64 printable ASCII characters."),
        metadata=about("New for each new save, e.g. a UUID. Keep it to retry, or to mend a refused call."),
    )
    body = text_field(BODY_CHARS, "The whole new text (Markdown), or the line to append.", required=True)
    expected_revision = count_field("Required unless appending: 0 to create, else the revision that you just read.")
    title = text_field(TITLE_CHARS, "Required to create. Omit to keep.")
    scope = choice_field(AGENT_SCOPES, "global is for preferences across projects.", load_default="project")
    kind = choice_field(KINDS, "Omit to keep; note when creating.")
    mode = choice_field(("replace", "append"), "append adds a line to an existing memory.", load_default="replace")

    def advice(self, problems: dict[str, str]) -> str:
        if "request_key" in problems:
            return super().advice(problems)
        return "Correct the arguments and call again with the same request_key."


class SavePayload(Payload):
    memory = fields.Nested(MemorySchema)
    created = fields.Boolean()
    replayed = fields.Boolean()


@dataclass(frozen=True)
class SaveResult:
    receipt: Receipt

    @property
    def shown_ids(self) -> list[int]:
        return [] if self.receipt.withheld else [self.receipt.memory.id]

    def to_payload(self) -> Json:
        receipt, memory = self.receipt, self.receipt.memory
        described = {"id": memory.id, "revision": memory.revision} if receipt.withheld else describe(memory)
        return {"ok": True, "memory": described, "created": receipt.created, "replayed": receipt.replayed}


def _save(service: Service, agent: Agent, **arguments: Any) -> SaveResult:
    request = Save(**arguments)
    if request.expected_revision is None and request.mode != "append":
        raise Invalid(
            "expected_revision is required: 0 to create a memory, or the revision that you just read to revise it. "
            "Add it and call again with the same request_key.",
            field="expected_revision",
        )
    return SaveResult(save(service.ledger, agent, request))


SAVE = Tool(
    name="save",
    title="Save a memory",
    description=(
        "Save a confirmed decision, fact, preference or progress for the user's other agents. To create: title "
        "and expected_revision=0. To revise: memory_read, merge your change into the whole body, and save with "
        "the revision read. On revision_conflict, merge into the current text. After any refusal or timeout, keep "
        "the request_key; request_key_reused means that an earlier attempt was saved, so read the memory first. "
        "Old versions are kept. Never save secrets or whole chats. Tell the user the id and revision."
    ),
    arguments=SaveArguments(),
    payload=SavePayload,
    operation=_save,
    writes=True,
)
