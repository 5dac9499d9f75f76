"""Importing on the web: upload, preview, confirm."""

import base64
import json
from collections.abc import Mapping

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import validates_schema

from ....ledger.errors import Invalid, Refusal, TooLarge
from ....ledger.imports.formats.charsets import NAMES
from ....ledger.imports.hidden import CLIENT_FOLDERS, IGNORED_FOLDERS, RULE_FILES
from ....ledger.imports.plan import Options, plan_import
from ....ledger.imports.run import run_import
from ....ledger.imports.sources import ENDINGS, read_files
from ....ledger.limits import UPLOAD_BYTES, UPLOAD_FILES
from ...folder_upload import zipped_folder
from ...forms import Checkbox, Choice, Form, Input, Number, Text
from ...language import gettext
from ...visit import member, refused
from .projects import warn_of_case

blueprint = Blueprint("importing", __name__)

_Files = tuple[tuple[str, bytes], ...]
"""Each file's name and content."""
_FOLDER_RULES = {
    "endings": ENDINGS,
    "shown": CLIENT_FOLDERS + RULE_FILES,
    "ignored": IGNORED_FOLDERS,
    "bytes": UPLOAD_BYTES,
    "files": UPLOAD_FILES,
}
"""What folder.js sends of a folder."""


class Uploads(Input[_Files, _Files]):
    """The files chosen in a file field, and the folder chosen beside it."""

    def pick(self, source: Mapping[str, str]) -> object:
        files = tuple((upload.filename, upload.read()) for upload in request.files.getlist(self.key) if upload.filename)
        return files + zipped_folder(request.files.getlist("folder"))


class Carried(Input[_Files, _Files]):
    """The files that a preview sends back in a hidden field. Anything unreadable counts as no files.

    They travel in the page so that no server has to keep them, and any server can take the confirmation.
    """

    @staticmethod
    def pack(files: _Files) -> str:
        return json.dumps([(name, base64.b64encode(data).decode()) for name, data in files])

    def _deserialize(self, value: str, *_: object, **__: object) -> _Files:
        try:
            return tuple((str(name), base64.b64decode(data)) for name, data in json.loads(value))
        except (ValueError, TypeError, RecursionError):
            return ()


class Import(Form):
    project_key = Text(default=None)
    agent_access = Checkbox()
    keep_both = Checkbox()
    update = Checkbox()
    elsewhere = Choice(("skip", "move", "copy"), default="skip")
    previewed_at = Number(default=None)
    skip_refused = Checkbox()
    split_headings = Checkbox()
    encoding = Text(default=None)
    confirm = Checkbox()
    carried = Carried(default=())
    files = Uploads(default=())

    @validates_schema
    def _check_files(self, loaded: dict[str, _Files], **_: object) -> None:
        files = loaded["carried"] + loaded["files"]
        if not files:
            raise Invalid("Choose a file to import.", field="files")
        if sum(len(data) for _name, data in files) > UPLOAD_BYTES:
            raise TooLarge(
                "An upload may have at most %(limit)d MB. Zip it, or use the command line.",
                field="files",
                limit=UPLOAD_BYTES // 10**6,
            )


@blueprint.route("/import", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    me = member()
    context = {"projects": me.projects(), "limit": UPLOAD_BYTES // 10**6, "folder_rules": _FOLDER_RULES}
    context["encodings"] = list(NAMES.values())
    if request.method != "POST":
        return render_template("import.html", **context)
    try:
        me.account.require_membership(me.service.ledger.now())
        form = Import.read()
        options = Options(
            form.project_key,
            form.agent_access,
            form.keep_both,
            form.skip_refused,
            form.update,
            move=form.elsewhere == "move",
            copy=form.elsewhere == "copy",
            previewed_at=form.previewed_at,
            split_headings=form.split_headings,
        )
        files = form.carried + form.files
        reading = read_files(files, form.encoding)
        if not form.confirm:
            plan = plan_import(me.service.ledger, me.account, reading, options)
            warn_of_case(options.project_key, me.projects())
            return render_template(
                "import_preview.html", plan=plan, position=me.account.seq, carried=Carried.pack(files)
            )
        plan = run_import(me.service.ledger, me.account, reading, options)
        if plan.refused and not options.skip_refused:
            raise Invalid("Nothing was imported, because some entries were refused.")
    except Refusal as refusal:
        return refused("import.html", refusal, **context)
    counts = {"created": len(plan.creations), "skipped": len(plan.skipped) + len(plan.refused)}
    flash(gettext("Imported: %(created)d created, %(skipped)d skipped.") % counts)
    if plan.changes:
        counts = {"updated": len(plan.updates), "moved": len(plan.moves)}
        flash(gettext("Updated: %(updated)d. Moved: %(moved)d.") % counts)
    return redirect(url_for("pages.library.index"))
