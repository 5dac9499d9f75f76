"""What changed across the account, and who changed it."""

from flask import Blueprint, render_template

from ...ledger.limits import LARGEST_INTEGER
from ...ledger.store.connection_table import list_connections
from ...projections.history import ActivityFilter
from ..visit import member, number_value, text_value, time_value

blueprint = Blueprint("activity", __name__)

PAGE_SIZE = 50


@blueprint.get("/activity")
def index() -> str:
    me = member()
    source_type, _, source_id = (text_value("source") or "").partition(":")
    matching = ActivityFilter(
        project_key=text_value("project"),
        source_type=source_type or None,
        source_id=source_id or None,
        since=time_value("since"),
        until=time_value("until", end_of_day=True),
    )
    below = number_value("below", LARGEST_INTEGER)
    steps = me.service.history(me.account).activity(matching, below=below, limit=PAGE_SIZE + 1)
    return render_template(
        "activity.html",
        steps=steps[:PAGE_SIZE],
        has_more=len(steps) > PAGE_SIZE,
        projects=me.projects(),
        connections=list_connections(me.service.database, me.account.id),
    )
