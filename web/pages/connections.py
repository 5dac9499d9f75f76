"""Agent 连接: creating and revoking connections."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...api.rules import auto_save_rules
from ...ledger.commands.connect import create_connection, revoke_connection
from ...ledger.domain.connection import LIFETIMES
from ...ledger.domain.grant import Grant
from ...ledger.errors import Invalid, Refusal
from ...ledger.store.connection_table import list_connections
from ...mcp.clients import CLIENTS
from ..language import gettext, language
from ..visit import Member, member, number_value, refused, text_value
from .editor import warn_of_lookalike

blueprint = Blueprint("connections", __name__, url_prefix="/connections")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    me = member()
    if request.method != "POST":
        return render_template("connections.html", **_context(me))
    try:
        name, grant = text_value("name") or "", _typed_grant()
        issued = create_connection(me.service.ledger, me.account.id, me.actor, name, grant, number_value("days", 90))
    except Refusal as refusal:
        return refused("connections.html", refusal, **_context(me))
    warn_of_lookalike(grant.project_key, me.projects())
    rules = auto_save_rules(grant.project_key, language())
    return render_template("key.html", issued=issued, clients=CLIENTS, rules=rules)


@blueprint.post("/<int:number>/revoke")
def revoke(number: int) -> ResponseReturnValue:
    me = member()
    revoked = revoke_connection(me.service.ledger, me.account.id, me.actor, number)
    flash(gettext("%(name)s is revoked. Its key no longer works.") % {"name": revoked.name})
    return redirect(url_for(".index"))


def _typed_grant() -> Grant:
    reads, writes = "global_read" in request.form, "global_write" in request.form
    if writes and not reads:
        raise Invalid("To revise global memories, a connection must also read them.", field="global_access")
    return Grant(
        text_value("project_key"), text_value("mode") or "write", "write" if writes else "read" if reads else "none"
    )


def _context(me: Member) -> dict[str, object]:
    now = me.service.ledger.now()
    found = list_connections(me.service.database, me.account.id)
    found.sort(key=lambda connection: (connection.status_at(now) != "active", -connection.id))
    return {"connections": found, "projects": me.projects(), "lifetimes": LIFETIMES}
