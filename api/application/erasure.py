"""What follows an erasure: removing the deleted text and data key from the database's files."""

from contextlib import suppress
from enum import StrEnum

from memoledger.ledger.errors import Unavailable
from memoledger.projections.search import VECTOR_TABLES

from .service import Service


class Traces(StrEnum):
    """When erased text leaves the database's files."""

    GONE = "gone"
    SOON = "soon"
    """A running server removes it, normally within minutes."""
    UNTIL_COMPACT = "until_compact"


def erasable_tables(service: Service) -> list[str]:
    """The tables that hold plain text, vectors or data keys. The keys come first, since they open the log."""
    return ["data_keys", *service.views.table_names, *VECTOR_TABLES]


def scrub(service: Service, patience: float, *, only_if_quick: bool = False) -> Traces:
    """Scrub what has been erased so far. A long reader or another scrub is awaited for `patience` seconds."""
    database = service.database
    if not database.scrubs:
        return Traces.UNTIL_COMPACT
    if database.scrub_is_due():
        database.scrub(erasable_tables(service), patience, only_if_quick=only_if_quick)
    return Traces.SOON if database.scrub_is_due() else Traces.GONE


def scrub_if_quick(service: Service) -> Traces:
    """Scrub a small database now, and leave a large or busy one to the server's background thread."""
    with suppress(Unavailable):  # The erasure is committed, and must not be reported as failed.
        return scrub(service, patience=0, only_if_quick=True)
    return Traces.SOON
