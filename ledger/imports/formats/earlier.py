"""What memoledger 1.0 and 1.1 made of a text file, so that the memories they imported are known and not doubled."""

import re
from pathlib import PurePosixPath

from ...domain.content import Content, Provenance
from ...errors import Invalid
from ...limits import BODY_CHARS
from ...store.log import BATCH, Log
from ...store.tables.accounts import AccountRow
from ...store.tables.claims import claim_hash, read_claims
from ..again.known import Known
from ..entries import Entry, Remark, foreign_entry
from .fields import Fields
from .front_matter import strict_header


def earlier_note(name: str, text: str) -> Content | None:
    """None if they refused or skipped the file. They read one leading block of strict YAML."""
    given, text = strict_header(text)
    try:
        fields = Fields(given)
        title, permalink = fields.text("title"), fields.text("permalink").strip()
    except Invalid:
        return None
    body, path = re.sub(r"\A\s*\n", "", text).rstrip() or title, PurePosixPath(name)
    heading = re.match(r"# +(.+)", body)
    title = title or (heading[1] if heading else path.stem)
    identity = permalink or str(path.with_suffix(""))
    return foreign_entry(name, identity, title, body, "", Provenance("markdown", name)).content if body else None


def without_known(
    log: Log,
    account: AccountRow,
    project_key: str | None,
    entries: list[Entry],
    skipped: list[Remark],
    *,
    updating: bool,
) -> list[Entry]:
    """Skip the entries whose earlier reading the account holds, in the project with this key or as a private note.

    An update lets through those that it can revise to the present reading.
    """
    readings = list({entry.earlier for entry in entries if entry.earlier})
    scope = "project" if project_key else "private"
    memories: dict[Content, Known] = {}
    for start in range(0, len(readings), BATCH):
        batch = readings[start : start + BATCH]
        hashes = [claim_hash(account.secret, scope, project_key, content.memory_key) for content in batch]
        for content, claim in zip(batch, read_claims(log.reader, account.id, hashes), strict=True):
            if (known := Known.load(log, claim.memory)) and _was_imported_from(known, content):
                memories[content] = known
    unknown = []
    for entry in entries:
        known = memories.get(entry.earlier) if entry.earlier else None
        if not (entry.earlier and known):
            unknown.append(entry)
        elif entry.earlier.memory_key != entry.content.memory_key:
            reason = Invalid(
                "Its whole file is here already, as memory #%(number)d. Erase that first.", number=known.state.id
            )
            skipped.append(Remark(entry.place, reason))
        elif updating and not (known.state.archived or known.is_edited(entry)):
            unknown.append(entry)
        else:
            reason = Invalid(
                "It is here already, as memory #%(number)d, which lacks some of what is now read from it.",
                number=known.state.id,
            )
            skipped.append(Remark(entry.place, reason))
    return unknown


def _was_imported_from(known: Known, content: Content) -> bool:
    imported = known.imported
    if len(content.body) > BODY_CHARS:
        return len(imported.body) >= BODY_CHARS // 2 and content.body.startswith(imported.body)
    return (imported.title, imported.body) == (content.title, content.body)
