"""The page that lists projects, and renames them."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from memoledger.api.application.project_list import list_projects
from memoledger.ledger.commands.rename import rename_project
from memoledger.ledger.errors import Invalid, LimitReached, MembershipExpired, NotFound, SecretDetected, Stale
from memoledger.web.forms import Form, Text
from memoledger.web.language import gettext
from memoledger.web.visit import member, refused

blueprint = Blueprint("projects", __name__, url_prefix="/projects")


class Renaming(Form):
    project = Text(default="")
    """The name that the page showed, so that a stale page cannot undo another rename."""
    new_name = Text(default="")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    me = member()
    if request.method != "POST":
        return render_template("projects.html", projects=list_projects(me.service, me.account))
    others = me.projects()
    try:
        form = Renaming.read()
        rename_project(me.service.ledger, me.account.id, me.actor, form.project, form.new_name)
    except (Invalid, LimitReached, MembershipExpired, NotFound, SecretDetected, Stale) as refusal:
        return refused("projects.html", refusal, projects=list_projects(me.service, me.account))
    message = gettext("%(old)s is now called %(new)s. Agents can use either name.")
    flash(message % {"old": form.project, "new": form.new_name})
    warn_of_case(form.new_name, [name for name in others if name != form.project])
    return redirect(url_for(".index"))


def warn_of_mistaken_project(typed: str, projects: list[str]) -> None:
    """Flash a warning if a typed name may not mean the project that the member thinks it does."""
    name = member().project_names.present_name(typed)
    if name == typed:
        warn_of_case(name, projects)
    else:
        message = gettext("%(old)s is a former name of %(new)s, and still stands for that project.")
        flash(message % {"old": typed, "new": name}, "warning")


def warn_of_case(name: str, projects: list[str]) -> None:
    """Flash a warning if a new name differs from an existing one only in case."""
    if name in projects:
        return
    for other in projects:
        if other.lower() == name.lower():
            message = gettext("%(new)s and %(old)s are different projects: keys must match exactly, case included.")
            flash(message % {"new": name, "old": other}, "warning")
