"""The memories that hold one entry: one for a short entry, and one for each part of a long one."""

from dataclasses import dataclass, field
from itertools import count

from ...domain.claim import Claim
from ...domain.content import Content
from ...store.log import BATCH, Log
from ...store.tables.accounts import AccountRow
from ...store.tables.claims import claim_hash, read_claims
from ..entries import Address, Entry
from ..matching import address, rekeyed
from ..parts import part_key
from .known import Known


@dataclass(frozen=True)
class StoredEntry:
    parts: dict[int, Known]
    """By part number, without the erased ones."""
    spare: dict[int, Known]
    """The later parts that an import archived when the entry shrank."""
    erased: list[int] = field(default_factory=list)
    """The ids of the parts that were erased, among as many as the entry has."""

    @property
    def first(self) -> Known:
        return next(iter(self.parts.values()))

    @property
    def is_locked(self) -> bool:
        return any(known.state.locked for known in self.parts.values())

    def agrees_with(self, parts: list[Entry]) -> bool:
        """Whether it holds these parts, or some of them and nothing else."""
        shared = [number for number in self.parts if number <= len(parts)]
        return (
            bool(shared)
            and all(self.parts[number].holds(parts[number - 1].content) for number in shared)
            and all(number > len(parts) for number in self.spare)
        )

    def has_body_of(self, entry: Entry) -> bool:
        """Whether its parts join up to the entry's text, or did when they were imported."""
        known, bodies = self.parts.values(), (entry.content.body, entry.former_body)
        present = "".join(one.state.body for one in known)
        return present in bodies or "".join(one.imported.body for one in known) in bodies


@dataclass(frozen=True)
class Lookup:
    log: Log
    account: AccountRow

    def claims(self, addresses: list[Address]) -> list[Claim]:
        hashes = [claim_hash(self.account.secret, *one) for one in addresses]
        batches = (hashes[start : start + BATCH] for start in range(0, len(hashes), BATCH))
        return [claim for batch in batches for claim in read_claims(self.log.reader, self.account.id, batch)]

    def is_erased(self, claim: Claim) -> bool:
        """Whether the last memory with this key was erased, there or after a move."""
        return bool(claim.memory) and not claim.held and Known.load(self.log, claim.memory) is None

    def erased_at(self, addresses: list[Address]) -> int:
        """The id of an erased memory that had one of these addresses, or 0."""
        return next((claim.memory for claim in self.claims(addresses) if self.is_erased(claim)), 0)

    def owner(self, claim: Claim, content: Content) -> Known | None:
        """The memory that has the content's key, or that the member has moved away from it."""
        known = Known.load(self.log, claim.memory)
        if known is None or claim.held:
            return known
        if known.state.provenance is None:
            return known if known.holds(content) else None
        # An import that gave it another key has tied it to another path.
        return known if any(key == content.memory_key for _, _, key in known.addresses) else None

    def stored(self, first: Known | None, content: Content, expected: int) -> StoredEntry:
        """Gather the parts that follow `first`, or that are left under the content's key if there is no first."""
        addresses = first.addresses if first else [address(content)]
        stored = StoredEntry({1: first} if first else {}, {})
        for number in count(2):
            wanted = [(scope, project, part_key(key, number)) for scope, project, key in addresses]
            used = [pair for pair in zip(wanted, self.claims(wanted), strict=True) if pair[1].memory]
            if not used and number > expected:
                break
            for where, claim in used:
                if (known := Known.load(self.log, claim.memory)) and where in known.addresses:
                    is_spare = known.is_archived_by_import and not (first and first.is_archived_by_import)
                    (stored.spare if is_spare else stored.parts)[number] = known
                    break
        for number in range(2, expected + 1):
            if first and number not in stored.parts:
                earlier = [(scope, project, part_key(key, number)) for scope, project, key in first.every_address]
                stored.erased.extend(filter(None, [self.erased_at(earlier)]))
        return stored

    def find(self, content: Content) -> Known | None:
        """The memory that holds the content, under its key or as a copy beside another."""
        for claim in self.claims([address(content), address(rekeyed(content))]):
            if (known := Known.load(self.log, claim.memory)) and known.holds(content):
                return known
        return None
