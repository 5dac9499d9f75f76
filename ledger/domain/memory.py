"""The Memory aggregate: the rules of one memory's life."""

from dataclasses import replace
from typing import Any, Self

from ..clock import stamp
from ..errors import Invalid, Stale
from ..store.claims import Claim
from . import memory_events as events
from .content import Content, Provenance
from .event import Aggregate, Attribution
from .memory_events import MemoryState


def memory_aggregate(number: int) -> str:
    return f"memory/{number}"


class Memory(Aggregate):
    TOPIC = "memory"

    state: MemoryState
    claim: str

    @classmethod
    def create(
        cls,
        attribution: Attribution,
        number: int,
        content: Content,
        claim: Claim,
        *,
        provenance: Provenance | None = None,
        request_digest: str | None = None,
    ) -> Self:
        content.check()
        claim.require_free(content)
        return cls._begin(
            events.Created,
            memory_aggregate(number),
            attribution,
            **vars(content),
            memory=number,
            revision=0 if content.scope == "private" else claim.revision + 1,
            claim=claim.hash,
            created_at=stamp(attribution.time),
            changed=(),
            provenance=provenance,
            request_digest=request_digest,
        )

    def expect_version(self, version: int | None) -> None:
        """Refuse a change made from a page that showed another version."""
        if version is not None and version != self.version:
            raise Stale("This memory has a newer version, so nothing was saved.")

    def revise(self, attribution: Attribution, content: Content, request_digest: str) -> None:
        """An agent's save, which makes a revision even if the text is unchanged."""
        self._rewrite(events.Revised, attribution, content, request_digest=request_digest)

    def append(self, attribution: Attribution, addition: Content, request_digest: str) -> None:
        separator = "" if self.state.body.endswith("\n") else "\n"
        content = replace(addition, body=self.state.body + separator + addition.body)
        self._rewrite(events.Appended, attribution, content, request_digest=request_digest)

    def edit(self, attribution: Attribution, content: Content, claim: Claim) -> None:
        """A member's change to any fields at once. `claim` is that of the content's key."""
        changed = content.differences(self.state)
        if not changed:
            return
        is_note = self.state.scope == "private"
        if content.scope == "private" and not is_note:
            raise Invalid("A shared memory cannot become a private note again.", field="scope")
        if claim.hash != self.claim:
            claim.require_free(content)
            self._rewrite(
                events.Converted if is_note and content.scope != "private" else events.Moved,
                attribution,
                content,
                above=claim.revision,
                claim=claim.hash,
                old_claim=self.claim,
                old_revision=self.state.revision,
            )
        elif is_note:
            self._rewrite(events.NoteEdited, attribution, content)
        else:
            self._rewrite(
                events.AccessChanged if changed == ("agent_access",) else events.Revised, attribution, content
            )

    def restore(self, attribution: Attribution, earlier: MemoryState) -> None:
        self._rewrite(events.Restored, attribution, self._with_text_of(earlier), from_revision=earlier.revision)

    def revert(self, attribution: Attribution, earlier: MemoryState, connection: int) -> None:
        self._rewrite(
            events.Reverted,
            attribution,
            self._with_text_of(earlier),
            from_revision=earlier.revision,
            undoes_connection=connection,
        )

    def archive(self, attribution: Attribution, undoes_connection: int | None = None) -> None:
        if not self.state.archived:
            self._shelve(events.Archived, attribution, undoes_connection=undoes_connection)

    def unarchive(self, attribution: Attribution) -> None:
        if self.state.archived:
            self._shelve(events.Unarchived, attribution)

    def erase(self, attribution: Attribution) -> None:
        self._record(events.Erased, attribution, memory=self.state.id, revision=self.state.revision, claim=self.claim)

    def _with_text_of(self, earlier: MemoryState) -> Content:
        """Going back never changes who can see a memory."""
        return replace(self.state.content, title=earlier.title, body=earlier.body, kind=earlier.kind)

    def _rewrite(
        self, event_type: type[events.Changed], attribution: Attribution, content: Content, above: int = 0, **more: Any
    ) -> None:
        if self.state.archived:
            raise Invalid("An archived memory cannot be edited. Unarchive it first.")
        content.check()
        revision = 0 if content.scope == "private" else max(self.state.revision, above) + 1
        self._change(event_type, attribution, content, revision, **more)

    def _shelve(self, event_type: type[events.Shelved], attribution: Attribution, **more: Any) -> None:
        state = self.state
        self._change(
            event_type,
            attribution,
            state.content,
            state.revision,
            source_type=state.source_type,
            source_name=state.source_name,
            updated_at=state.updated_at,
            **more,
        )

    def _change(
        self, event_type: type[events.Changed], attribution: Attribution, content: Content, revision: int, **more: Any
    ) -> None:
        self._record(
            event_type,
            attribution,
            **{**vars(content), "claim": self.claim, **more},
            memory=self.state.id,
            revision=revision,
            created_at=self.state.created_at,
            changed=content.differences(self.state),
            provenance=self.state.provenance,
        )
