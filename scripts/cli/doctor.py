"""`memoledger doctor`."""

from functools import partial

import click

from memoledger.api.application.diagnosis import Note, diagnose
from memoledger.api.application.models.status import folder_status
from memoledger.ledger.settings import Settings

from . import model
from .opening import connect
from .terminal import Meter, json_option, report


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check settings, schema, indexes, chains, projections and backups, and say how to mend what is wrong."""
    notes = diagnose(partial(connect, views=False), Meter("Checking"))
    if notes[0].state == "ok":  # The settings are valid.
        notes.insert(1, _models())
    healthy = all(note.state != "problem" for note in notes)
    lines = [f"{note.state:8}{note.subject}: {note.finding} {note.mend}".rstrip() for note in notes]
    report(as_json, {"ok": healthy, "checks": notes}, *lines)
    if not healthy:
        raise click.ClickException("Something needs repair.")


def _models() -> Note:
    found = folder_status(Settings.from_environment().model_dir)
    if found.is_damaged:
        return Note("meaning", "problem", f"A model in {found.folder} is damaged.", model.remedy(found))
    return Note("meaning", "ok", model.finding(found), model.remedy(found))
