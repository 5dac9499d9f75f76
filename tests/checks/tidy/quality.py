"""Precision and recall of the suggested pairs. Memories with one `topic` say the same; all others do not."""

import json
import threading
from collections import Counter
from itertools import combinations
from pathlib import Path

import click
from rig.corpus import direct
from rig.server import Installation

from memoledger.api.application.jobs.embedding import embed_waiting
from memoledger.api.application.service import Service
from memoledger.ledger.commands.administer import create_account
from memoledger.ledger.commands.edit import Memories
from memoledger.ledger.domain.content import Content
from memoledger.ledger.domain.event import COMMAND_LINE
from memoledger.ledger.store.tables.accounts import read_account
from memoledger.projections.search.words.language import CJK_RUN


def measure_quality(installation: Installation, *, mistakes: bool) -> None:
    with direct(installation) as service:
        for name in ("tuning", "held-out"):
            text = Path(__file__).with_name(f"{name}.jsonl").read_text("utf-8")
            lines = dict(enumerate(map(json.loads, text.splitlines()), start=1))
            suggested = _suggested(service, name, lines)
            true = {pair for pair in combinations(lines, 2) if lines[pair[0]]["topic"] == lines[pair[1]]["topic"]}
            across = {pair for pair in true if len({bool(CJK_RUN.search(lines[one]["body"])) for one in pair}) == 2}
            wanted, found = (
                Counter(pair in across for pair in true),
                Counter(pair in across for pair in true & suggested),
            )
            click.echo(
                f"{name}, {len(lines)} memories: {len(true & suggested)} of {len(suggested)} suggestions are right; "
                f"found {found[False]} of {wanted[False]} in one language, {found[True]} of {wanted[True]} across"
            )
            for pair in sorted(true ^ suggested) if mistakes else ():
                click.echo(f"  {'missed' if pair in true else 'wrong'}: {[lines[one]['title'] for one in pair]}")


def _suggested(service: Service, name: str, lines: dict[int, dict[str, str]]) -> set[tuple[int, int]]:
    account = create_account(service.ledger, COMMAND_LINE, name, "member", None)
    memories = Memories(service.ledger, account.id, COMMAND_LINE)
    for number, line in lines.items():
        memories.create(Content("project", "sample", f"m{number}", "note", line["title"], line["body"], True))
    embed_waiting(service, threading.Event())
    duplicates = service.finder(read_account(service.database, account.id)).suggestions(None).duplicates()
    return {(older, newer) for older, newer, _ in duplicates.found.tolist()}
