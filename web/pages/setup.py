"""The set-up page: client configurations, and the rules for a connection."""

from flask import Blueprint, render_template

from memoledger.api.tools.rules import rules_for
from memoledger.ledger.domain.grant import Grant
from memoledger.mcp.client.snippets import CLIENTS, KEY_PLACEHOLDER
from memoledger.web.forms import Form, Text
from memoledger.web.language import language
from memoledger.web.visit import Member, member

blueprint = Blueprint("setup", __name__)


class Rules(Form):
    rules_for = Text(default="")
    """One of the keys of `_grants`."""


@blueprint.get("/setup")
def index() -> str:
    grants = _grants(member())
    wanted = Rules.read().rules_for
    chosen = wanted if wanted in grants else next(iter(grants))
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
