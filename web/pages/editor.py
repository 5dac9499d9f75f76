"""Creating and editing a memory, and merging when someone else saved first."""

from dataclasses import replace

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...ledger.domain.content import Content, new_memory_key
from ...ledger.domain.memory_state import MemoryState
from ...ledger.errors import Invalid, Refusal, Stale
from ..language import gettext
from ..text.alignment import with_line_feeds
from ..text.diff import compare
from ..text.merge import count_markers, merge
from ..visit import Member, choice_value, member, number_value, refused, text_value

blueprint = Blueprint("editor", __name__, url_prefix="/memories")


@blueprint.route("/new", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    me = member()
    if request.method != "POST":
        scope = choice_value("scope") or ("project" if me.account.is_member_at(me.service.ledger.now()) else "private")
        blank = Content(scope, text_value("project"), "", "note", "", "", agent_access=False)
        return render_template("editor.html", draft=blank, spare_key=new_memory_key(), projects=me.projects())
    # The form brings its own key, so that sending it twice cannot make two memories.
    spare_key = request.form.get("spare_key") or new_memory_key()
    draft, projects = _typed(), me.projects()
    content = replace(draft, memory_key=draft.memory_key or spare_key)
    try:
        saved = me.memories.create(content)
    except Refusal as refusal:
        earlier = _saved_before(me, content) if "key" in refusal.values else None
        if earlier is None:
            return refused("editor.html", refusal, draft=draft, spare_key=new_memory_key(), projects=projects)
        saved = earlier
    return _confirm(saved, projects)


@blueprint.route("/<int:number>/edit", methods=["GET", "POST"])
def edit(number: int) -> ResponseReturnValue:
    me = member()
    if request.method != "POST":
        memory = me.memory(number)
        return render_template("editor.html", memory=memory, draft=memory, projects=me.projects())
    base, projects = me.log.version(number, number_value("version")), me.projects()
    draft = _keeping_untouched(_typed(), base)
    try:
        if request.form.get("merging") and count_markers(draft.body) > count_markers(base.body):
            raise Invalid("The text still has conflict marks. Keep what is right, and delete the marks.", field="body")
        saved = me.memories.edit(number, base.version, draft)
    except Stale as refusal:
        return _offer_merge(me, refusal, base, draft, projects)
    except Refusal as refusal:
        merging = request.form.get("merging")
        return refused("editor.html", refusal, memory=base, draft=draft, projects=projects, merging=merging)
    if saved.version == base.version:
        flash(gettext("Nothing was changed."))
        return redirect(url_for("pages.memory.show", number=number))
    return _confirm(saved, projects)


def warn_of_lookalike(project_key: str | None, projects: list[str]) -> None:
    if project_key is None or project_key in projects:
        return
    for other in projects:
        if other.lower() == project_key.lower():
            message = gettext("%(new)s and %(old)s are different projects: keys must match exactly, case included.")
            flash(message % {"new": project_key, "old": other}, "warning")


def _typed() -> Content:
    form = request.form
    scope = form.get("scope", "project")
    return Content(
        scope=scope,
        project_key=form.get("project_key", "").strip() if scope == "project" else None,
        memory_key=form.get("memory_key", "").strip(),
        kind=form.get("kind", "note"),
        title=form.get("title", ""),
        body=with_line_feeds(form.get("body", "")),
        agent_access="agent_access" in form and scope != "private",
    )


def _keeping_untouched(typed: Content, base: MemoryState) -> Content:
    """A browser rewrites line ends in a text area and drops them from a one-line box. That is not an edit."""
    return replace(
        typed,
        memory_key=typed.memory_key or base.memory_key,
        title=base.title if typed.title == with_line_feeds(base.title).replace("\n", "") else typed.title,
        body=base.body if typed.body == with_line_feeds(base.body) else typed.body,
    )


def _saved_before(me: Member, content: Content) -> MemoryState | None:
    holder = me.service.current(me.account).by_key(content.scope, content.project_key, content.memory_key)
    return holder if holder and not content.differences(holder) else None


def _confirm(saved: MemoryState, projects: list[str]) -> ResponseReturnValue:
    flash(gettext("Saved as memory #%(number)d, v%(revision)d.") % {"number": saved.id, "revision": saved.revision})
    warn_of_lookalike(saved.project_key, projects)
    return redirect(url_for("pages.memory.show", number=saved.id))


def _offer_merge(me: Member, refusal: Stale, base: MemoryState, mine: Content, projects: list[str]) -> tuple[str, int]:
    theirs = me.memory(base.id)
    merged = merge(base.body, mine.body, theirs.body, gettext("yours"), f"v{theirs.revision} {theirs.source_name}")
    my_changes = {name: getattr(mine, name) for name in mine.differences(base)}
    contested = [name for name in theirs.differences(base) if name != "body" and name in my_changes]
    steps = me.service.history(me.account).timeline(base.id, below=theirs.version + 1, limit=10)
    return refused(
        "editor.html",
        refusal,
        memory=theirs,
        draft=replace(theirs.content, **{**my_changes, "body": merged.text}),
        projects=projects,
        merging=True,
        conflict={
            "base": base,
            "typed": mine,
            "steps": [step for step in steps if step.version > base.version],
            "blocks": compare(base.body, theirs.body, context=2),
            "overlaps": merged.conflicts,
            "contested": [name for name in contested if my_changes[name] != getattr(theirs, name)],
        },
    )
