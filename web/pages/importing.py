"""Importing on the web: upload, preview, confirm."""

import base64
import json

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...ledger.errors import Invalid, Refusal, TooLarge
from ...ledger.imports.plan import Options, plan_import
from ...ledger.imports.run import run_import
from ...ledger.imports.sources import read_files
from ...ledger.limits import UPLOAD_BYTES
from ..language import gettext
from ..visit import member, refused, text_value
from .editor import warn_of_lookalike

blueprint = Blueprint("importing", __name__)


@blueprint.route("/import", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    me = member()
    context = {"projects": me.projects(), "limit": UPLOAD_BYTES // 10**6}
    if request.method != "POST":
        return render_template("import.html", **context)
    try:
        me.account.require_membership(me.service.ledger.now())
        flags = (name in request.form for name in ("agent_access", "keep_both", "skip_refused"))
        options, files = Options(text_value("project_key"), *flags), _files()
        reading = read_files(files)
        if "confirm" not in request.form:
            plan = plan_import(me.log, me.account, reading, options)
            warn_of_lookalike(options.project_key, me.projects())
            # The files ride along in the page, so that no server has to keep them, and any can take the confirmation.
            carried = json.dumps([(name, base64.b64encode(data).decode()) for name, data in files])
            return render_template("import_preview.html", plan=plan, carried=carried)
        plan = run_import(me.service.ledger, me.account, reading, options)
        if plan.refused and not options.skip_refused:
            raise Invalid("Nothing was imported, because some entries were refused.")
    except Refusal as refusal:
        return refused("import.html", refusal, **context)
    counts = {"created": len(plan.creations), "skipped": len(plan.skipped) + len(plan.refused)}
    flash(gettext("Imported: %(created)d created, %(skipped)d skipped.") % counts)
    return redirect(url_for("pages.library.index"))


def _files() -> list[tuple[str, bytes]]:
    try:
        files = [(str(name), base64.b64decode(data)) for name, data in json.loads(request.form.get("carried", "[]"))]
    except (ValueError, TypeError, RecursionError):
        files = []
    files += [(upload.filename, upload.read()) for upload in request.files.getlist("files") if upload.filename]
    if not files:
        raise Invalid("Choose a file to import.", field="files")
    if sum(len(data) for _, data in files) > UPLOAD_BYTES:
        raise TooLarge(
            "An upload may have at most %(limit)d MB. Zip it, or use the command line.", limit=UPLOAD_BYTES // 10**6
        )
    return files
