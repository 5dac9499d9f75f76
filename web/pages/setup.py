"""The set-up page: client configurations, and the rules for a connection."""

from flask import Blueprint, render_template

from ...api.rules import rules_for
from ...ledger.domain.grant import Grant
from ...mcp.clients import CLIENTS, KEY_PLACEHOLDER
from ..forms import Form, Text
from ..language import language
from ..visit import Member, member, project_name

blueprint = Blueprint("setup", __name__)

_NO_PROJECT = "*"  # A project key cannot hold an asterisk.


class Rules(Form):
    rules_for = Text(default=None)
    """One of the keys of `_grants`."""
    project = Text(default=None)
    """For links: the first grant on this project."""


@blueprint.get("/setup")
def index() -> str:
    grants = _grants(member())
    chosen = _choose(grants, Rules.read())
    rules = rules_for(grants[chosen], language())
    return render_template(
        "setup.html", grants=grants, chosen=chosen, rules=rules, clients=CLIENTS, key=KEY_PLACEHOLDER
    )


def _grants(me: Member) -> dict[str, Grant]:
    """What rules can be shown for: connections, newest first, and then a writer for each project that has none."""
    now = me.service.ledger.now()
    connections = list(map(me.project_names.shown_grant, me.service.queries.connections(me.account.id)))
    grants: dict[str, Grant] = {
        f"connection:{one.id}": one for one in reversed(connections) if one.status_at(now) == "active"
    }
    live = list(grants.values())
    projects = {one.project_key for one in connections}.union(me.projects())
    for project in sorted(filter(None, projects)):
        if not any(one.read_access.covers("project", project) for one in live):
            grants[f"project:{project}"] = Grant(project, "write", "none")
    if all(one.has_projects for one in live):
        grants["global"] = Grant(None, "write", "write")
    return grants


def _choose(grants: dict[str, Grant], form: Rules) -> str:
    if form.rules_for and form.rules_for in grants:
        return form.rules_for
    if form.project == _NO_PROJECT:
        on_project = [name for name, grant in grants.items() if not grant.has_projects]
    else:
        project = project_name(form.project)
        on_project = [name for name, grant in grants.items() if grant.read_access.covers("project", project)]
    return on_project[0] if form.project and on_project else next(iter(grants))
