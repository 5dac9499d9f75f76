"""The set-up page: client configurations, and the auto-save rules for a project."""

from flask import Blueprint, render_template

from ...api.rules import auto_save_rules
from ...ledger.store.connection_table import list_connections
from ...mcp.clients import CLIENTS, KEY_PLACEHOLDER
from ..forms import Form, Text
from ..language import language
from ..visit import member

blueprint = Blueprint("setup", __name__)


class Rules(Form):
    project = Text(default=None)


@blueprint.get("/setup")
def index() -> str:
    me = member()
    connected = {connection.project_key for connection in list_connections(me.service.database, me.account.id)}
    projects = sorted(filter(None, connected.union(me.projects())))
    asked = Rules.read().project
    # A key cannot hold an asterisk, so that stands for "no project".
    project = asked if asked in projects else None if asked == "*" else next(iter(projects), None)
    rules = auto_save_rules(project, language())
    return render_template(
        "setup.html", projects=projects, project=project, rules=rules, clients=CLIENTS, key=KEY_PLACEHOLDER
    )
