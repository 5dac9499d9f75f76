"""记忆库: finding memories."""

from collections.abc import Iterator
from functools import partial

from flask import Blueprint, Response, render_template

from ...ledger.commands.connect import list_connections
from ...ledger.domain.content import check_text
from ...ledger.domain.memory_events import MemoryState
from ...ledger.limits import LARGEST_INTEGER, QUERY_CHARS
from ...projections.export import json_export, live_memories
from ...projections.markdown_export import markdown_files, write_zip
from ...projections.search import Selection
from ..visit import choice_value, download, member, number_value, text_value, time_value

blueprint = Blueprint("library", __name__)

PAGE_SIZE = 25


@blueprint.get("/")
def index() -> str:
    me, query = member(), text_value("q")
    if query:
        check_text("q", query, QUERY_CHARS)
    selection = Selection(
        choice_value("scope"), text_value("project"), choice_value("kind"), bool(text_value("archived"))
    )
    page = max(number_value("page", 1), 1)
    found = me.service.finder(me.account).search(query, selection, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    return render_template(
        "library.html",
        found=found,
        query=query,
        selection=selection,
        page=page,
        pages=-(-found.total // PAGE_SIZE),
        projects=me.projects(),
        has_connection=bool(list_connections(me.service.database, me.account.id)),
    )


@blueprint.get("/as-of")
def as_of() -> str:
    me = member()
    time = time_value("time", end_of_day=True) or me.service.ledger.now()
    steps = me.service.history(me.account).as_of(
        time, below=number_value("below", LARGEST_INTEGER), limit=PAGE_SIZE + 1
    )
    memories = [me.log.version(step.id, step.version) for step in steps[:PAGE_SIZE]]
    older = steps[PAGE_SIZE - 1].seq if len(steps) > PAGE_SIZE else None
    return render_template("as_of.html", time=time, memories=memories, older=older)


@blueprint.get("/export.json")
def export() -> Response:
    document = json_export(_every_memory(), member().service.ledger.now())
    return download(lambda file: file.writelines(document), "memoledger-export.json", "application/json")


@blueprint.get("/export.zip")
def export_markdown() -> Response:
    return download(partial(write_zip, markdown_files(_every_memory())), "memoledger-export.zip", "application/zip")


def _every_memory() -> Iterator[MemoryState]:
    me = member()
    me.service.ledger.require_current_views(me.account)
    return live_memories(me.service.database, me.account.id)
