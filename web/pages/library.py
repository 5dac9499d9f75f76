"""记忆库: finding memories."""

from flask import Blueprint, Response, render_template

from ...ledger.connections import list_connections
from ...ledger.content import check_text
from ...ledger.limits import QUERY_CHARS
from ...projections.export import json_export, live_memories
from ...projections.search.shelf import Selection
from ..visit import choice_value, download, member, number_value, text_value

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


@blueprint.get("/export.json")
def export() -> Response:
    me = member()
    me.service.ledger.require_current_views(me.account)
    document = json_export(live_memories(me.service.database, me.account.id), me.service.ledger.now())
    return download(document, "memoledger-export.json", "application/json")
