"""What can happen to a memory.

Each event but `Erased` holds the whole memory as it then stood. So the last event alone loads the
aggregate, any version is one row away, and a projection never needs an earlier row.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..clock import stamp
from .content import Content, Provenance
from .event import Event, WholeState


@dataclass(frozen=True)
class MemoryState(Content):
    """A memory as it stood after one event. `version` counts events; `revision` counts changes of content."""

    id: int
    revision: int
    source_type: str
    source_name: str
    created_at: str
    updated_at: str
    archived: bool
    appended: bool
    """Its last change added a line, so its end is what is newest."""
    version: int
    provenance: Provenance | None

    @property
    def content(self) -> Content:
        return Content(
            self.scope, self.project_key, self.memory_key, self.kind, self.title, self.body, self.agent_access
        )

    @property
    def redacted(self) -> bool:
        """Read without its key: a real title is never blank."""
        return not self.title


def revive_provenance(stored: dict[str, Any]) -> Provenance:
    return Provenance(**{**stored, "tags": tuple(stored["tags"])})


@dataclass(frozen=True, kw_only=True)
class MemoryEvent(Event):
    memory: int
    revision: int
    claim: str


@dataclass(frozen=True, kw_only=True)
class Changed(MemoryEvent, WholeState):
    SEALED = ("title", "body", "memory_key", "project_key", "provenance", "request_digest")

    scope: str
    kind: str
    agent_access: bool
    created_at: str
    changed: tuple[str, ...]
    # The defaults are what a reader without the key sees.
    title: str = ""
    body: str = ""
    memory_key: str = ""
    project_key: str | None = None
    provenance: Provenance | None = None
    request_digest: str | None = None

    @classmethod
    def revive(cls, fields: dict[str, Any]) -> None:
        fields["changed"] = tuple(fields["changed"])
        if fields.get("provenance"):
            fields["provenance"] = revive_provenance(fields["provenance"])

    def apply(self, aggregate: Any) -> None:
        aggregate.state = self.state
        aggregate.claim = self.claim

    @cached_property
    def state(self) -> MemoryState:
        source_type, source_name, updated_at = self._revised()
        return MemoryState(
            scope=self.scope,
            project_key=self.project_key,
            memory_key=self.memory_key,
            kind=self.kind,
            title=self.title,
            body=self.body,
            agent_access=self.agent_access,
            id=self.memory,
            revision=self.revision,
            source_type=source_type,
            source_name=source_name,
            created_at=self.created_at,
            updated_at=updated_at,
            archived=isinstance(self, Archived),
            appended=isinstance(self, Appended),
            version=self.originator_version,
            provenance=self.provenance,
        )

    def _revised(self) -> tuple[str, str, str]:
        return self.actor.type, self.actor.name, stamp(self.timestamp)


class Created(Changed):
    TOPIC = "memory.created"


class Revised(Changed):
    TOPIC = "memory.revised"


class Appended(Changed):
    TOPIC = "memory.appended"


class AccessChanged(Changed):
    TOPIC = "memory.access_changed"


class NoteEdited(Changed):
    TOPIC = "memory.note_edited"


@dataclass(frozen=True, kw_only=True)
class Restored(Changed):
    TOPIC = "memory.restored"
    from_revision: int


@dataclass(frozen=True, kw_only=True)
class Reverted(Changed):
    TOPIC = "memory.reverted"
    from_revision: int
    undoes_connection: int


@dataclass(frozen=True, kw_only=True)
class Relocated(Changed):
    """The memory left one key for another."""

    old_claim: str
    old_revision: int


class Moved(Relocated):
    TOPIC = "memory.moved"


class Converted(Relocated):
    TOPIC = "memory.converted"


@dataclass(frozen=True, kw_only=True)
class Shelved(Changed):
    """Not a revision, so the source and time of the standing one are carried along."""

    source_type: str
    source_name: str
    updated_at: str

    def _revised(self) -> tuple[str, str, str]:
        return self.source_type, self.source_name, self.updated_at


@dataclass(frozen=True, kw_only=True)
class Archived(Shelved):
    TOPIC = "memory.archived"
    undoes_connection: int | None


class Unarchived(Shelved):
    TOPIC = "memory.unarchived"


class Erased(MemoryEvent):
    TOPIC = "memory.erased"
