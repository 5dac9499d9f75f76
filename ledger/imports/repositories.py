"""Which repository an entry or a memory came from. The same path in two of them is two memories."""

from dataclasses import replace

from ..domain.content import Provenance

_TAG = "imported from repository: "


def from_repository(provenance: Provenance, name: str) -> Provenance:
    return replace(provenance, tags=(*provenance.tags, _TAG + name))


def repository_of(provenance: Provenance | None) -> str | None:
    return next((tag for tag in reversed(provenance.tags if provenance else ()) if tag.startswith(_TAG)), None)


def are_of_two_repositories(one: Provenance | None, other: Provenance | None) -> bool:
    first, second = repository_of(one), repository_of(other)
    return bool(first and second) and first != second
