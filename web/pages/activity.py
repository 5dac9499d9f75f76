"""The activity page: what changed across the account, and who changed it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ...ledger.errors import Invalid
from ...ledger.store.connection_table import list_connections
from ...projections.history import ActivityFilter
from ..forms import Paging, Text, Time
from ..visit import member, refused

blueprint = Blueprint("activity", __name__)

PAGE_SIZE = 50


class Filters(Paging):
    project = Text(default=None)
    source = Text(default="")
    """A source's type, or `type:id` for a single one."""
    since = Time()
    until = Time(end_of_day=True)


@blueprint.get("/activity")
def index() -> ResponseReturnValue:
    me = member()
    choices = {"projects": me.projects(), "connections": list_connections(me.service.database, me.account.id)}
    try:
        form = Filters.read()
    except Invalid as refusal:
        return refused("activity.html", refusal, **choices)
    source_type, _, source_id = form.source.partition(":")
    matching = ActivityFilter(
        project_key=me.project_key(form.project),
        source_type=source_type or None,
        source_id=source_id or None,
        since=form.since,
        until=form.until,
    )
    steps = me.service.history(me.account).activity(matching, below=form.below, limit=PAGE_SIZE + 1)
    return render_template("activity.html", steps=steps[:PAGE_SIZE], has_more=len(steps) > PAGE_SIZE, **choices)
