"""What a command does after an erasure."""

from memoledger.api.application.backups.copies import set_aside_copies
from memoledger.api.application.erasure import Traces, scrub
from memoledger.api.application.service import Service
from memoledger.ledger.errors import Unavailable

from .opening import bring_withdrawals_to_backup
from .terminal import say

_SCRUB_PATIENCE_SECONDS = 5


def clean_up_after_erasing(service: Service) -> dict[str, object]:
    """Remove the text from the files and the automatic backup. Say where it remains, and return that for JSON."""
    bring_withdrawals_to_backup(service)
    traces = scrub_now(service)
    set_aside = [copy.location for copy in set_aside_copies(service.settings, service.database)]
    for location in set_aside:
        say(f"The text may remain in {location}, which was set aside. Delete that once you no longer need it.")
    return {"traces": traces, "set_aside": set_aside}


def scrub_now(service: Service) -> Traces:
    """Remove erased text from the files before the command ends, and say how that went."""
    later = "A running server removes them as soon as it can; without one, run `memoledger compact`."
    try:
        traces = scrub(service, _SCRUB_PATIENCE_SECONDS)
    except Unavailable as refusal:  # The erasure is committed, and must not be reported as failed.
        say(f"Traces remain in the database's files: {refusal.cause.rstrip('.')}. {later}")
        return Traces.SOON
    messages = {
        Traces.GONE: "The erased text has left the database's files.",
        Traces.SOON: f"Traces may remain in the database's files. {later}",
        Traces.UNTIL_COMPACT: "Traces remain in PostgreSQL's files until you run `memoledger compact`.",
    }
    say(messages[traces])
    return traces
