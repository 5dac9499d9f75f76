"""A memory as it stood after one of its events."""

from dataclasses import dataclass

from .content import Content, Provenance


@dataclass(frozen=True)
class MemoryState(Content):
    """`version` counts events; `revision` counts changes of content."""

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
        """Whether it was read without its key. A real title is never blank."""
        return not self.title

    def can_restore(self, earlier: Content) -> bool:
        """Whether going back to an earlier version is allowed, and would change anything."""
        return not self.archived and bool({"title", "body", "kind"} & set(self.differences(earlier)))

    def would_disclose(self, earlier: Content) -> bool:
        """Whether going back to an earlier version would show it to agents that it was not open to."""
        return self.agent_access and bool({"scope", "project_key", "agent_access"} & set(self.differences(earlier)))
