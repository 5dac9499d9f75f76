"""The connections page: creating and revoking connections. It needs no views, so a key can always be revoked."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import validates_schema

from ...api.rules import rules_for
from ...ledger.commands.connect import create_connection, revoke_connection
from ...ledger.domain.connection import LIFETIMES
from ...ledger.domain.grant import MODES, Grant
from ...ledger.errors import Invalid, Refusal
from ...ledger.store.connection_table import list_connections
from ...mcp.clients import CLIENTS
from ..forms import Checkbox, Choice, Form, Text
from ..language import gettext, language, translatable
from ..visit import Member, member, refused
from .editor import warn_of_lookalike

blueprint = Blueprint("connections", __name__, url_prefix="/connections")


class NewConnection(Form):
    name = Text(default="", label=translatable("Connection name"))
    project_key = Text(default=None, label=translatable("Bound project key"))
    mode = Choice(MODES, default="write", label=translatable("Project permission"))
    global_read = Checkbox()
    global_write = Checkbox()
    days = Choice(LIFETIMES, default="90", label=translatable("Valid for"))

    @validates_schema
    def _require_read_with_write(self, loaded: dict[str, object], **_: object) -> None:
        if loaded["global_write"] and not loaded["global_read"]:
            raise Invalid("To revise global memories, a connection must also read them.", field="global_access")

    @property
    def grant(self) -> Grant:
        global_access = "write" if self.global_write else "read" if self.global_read else "none"
        return Grant(self.project_key, self.mode, global_access)


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    me = member()
    if request.method != "POST":
        return render_template("connections.html", **_context(me))
    try:
        form = NewConnection.read()
        issued = create_connection(me.service.ledger, me.account.id, me.actor, form.name, form.grant, int(form.days))
    except Refusal as refusal:
        return refused("connections.html", refusal, **_context(me))
    warn_of_lookalike(form.project_key, me.suggested_projects())
    rules = rules_for(issued.connection, language())
    return render_template("key.html", issued=issued, clients=CLIENTS, rules=rules)


@blueprint.post("/<int:number>/revoke")
def revoke(number: int) -> ResponseReturnValue:
    me = member()
    revoked = revoke_connection(me.service.ledger, me.account.id, me.actor, number)
    flash(gettext("%(name)s is revoked. Its key no longer works.") % {"name": revoked.name})
    return redirect(url_for(".index"))


def _context(me: Member) -> dict[str, object]:
    now = me.service.ledger.now()
    found = list_connections(me.service.database, me.account.id)
    found.sort(key=lambda connection: (connection.status_at(now) != "active", -connection.id))
    return {"connections": found, "projects": me.suggested_projects(), "lifetimes": LIFETIMES}
