"""Which repository an entry or a memory came from. The same path in two of them is two memories."""

from dataclasses import replace

from memoledger.ledger.domain.content import Provenance

_TAG = "imported from repository: "
_LOCAL_TAG = "repository without its remote: "


def from_repository(provenance: Provenance, name: str, local_name: str) -> Provenance:
    """`local_name` is the one that the repository had until it got a remote."""
    local = [_LOCAL_TAG + local_name] if local_name != name else []
    return replace(provenance, tags=(*provenance.tags, *local, _TAG + name))


def repository_of(provenance: Provenance | None) -> str | None:
    return next((tag for tag in reversed(provenance.tags if provenance else ()) if tag.startswith(_TAG)), None)


def are_of_two_repositories(memory: Provenance | None, entry: Provenance) -> bool:
    first, second = repository_of(memory), repository_of(entry)
    if not first or not second:
        return False
    return first != second and _LOCAL_TAG + first.removeprefix(_TAG) not in entry.tags
