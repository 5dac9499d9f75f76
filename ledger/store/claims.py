"""Claims keep memory keys unique. One holds only a keyed hash, so it can outlive its memory's erasure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..domain.content import Content
from ..domain.event import Entry
from ..domain.memory_events import Erased, MemoryEvent, Relocated
from ..errors import KeyTaken
from .engines.database import Reader, Row, Table, placeholders
from .sealing import keyed_hash

# A rebuild puts old claims again while saves go on, so an earlier one never replaces a later one.
_IS_NEWS = (
    "excluded.seq >= claims.seq AND (excluded.seq, excluded.memory, excluded.revision, excluded.held) "
    "<> (claims.seq, claims.memory, claims.revision, claims.held)"
)
CLAIMS = Table("claims", ("account", "claim", "memory", "revision", "held", "seq"), 2, replace_if=_IS_NEWS)


@dataclass(frozen=True)
class Claim:
    hash: str
    memory: int = 0
    """The memory that holds the key, or held it last."""
    revision: int = 0
    held: bool = False

    def require_free(self, content: Content) -> None:
        if self.held:
            raise KeyTaken(
                "The key %(key)s is taken by memory #%(number)d. Choose another.",
                field="memory_key",
                key=content.memory_key,
                number=self.memory,
            )


def claim_hash(secret: bytes, scope: str, project_key: str | None, memory_key: str) -> str:
    return keyed_hash(secret, "claim", scope, project_key or "", memory_key)


def read_claims(reader: Reader, account: str, hashes: Sequence[str]) -> list[Claim]:
    """The claim for each hash; that of a key never used is free, at revision 0."""
    rows = reader.rows(
        "SELECT claim, memory, revision, held FROM claims "
        f"WHERE account = ? AND claim IN ({placeholders(len(hashes))})",
        [account, *hashes],
    )
    found = {claim: Claim(claim, memory, revision, held) for claim, memory, revision, held in rows}
    return [found.get(claim) or Claim(claim) for claim in hashes]


def claim_rows(account: str, entries: Iterable[Entry]) -> list[Row]:
    rows: list[Row] = []
    for entry in entries:
        event = entry.event
        if isinstance(event, Relocated):
            rows.append((account, event.old_claim, event.memory, event.old_revision, False, entry.seq))
        if isinstance(event, MemoryEvent):
            rows.append((account, event.claim, event.memory, event.revision, not isinstance(event, Erased), entry.seq))
    return rows
