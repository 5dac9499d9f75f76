"""`memoledger export` and `import`."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import click

from ...ledger.imports.entries import Remark
from ...ledger.imports.plan import Options, Plan, plan_import
from ...ledger.imports.run import run_import
from ...ledger.imports.sources import read_path
from ...projections.export import json_export, live_memories
from ...projections.markdown_export import markdown_files, write_zip
from ...projections.rebuild.replay import replay
from .terminal import (
    OUTPUT,
    Meter,
    account_argument,
    can_rebuild,
    json_option,
    open_account,
    output,
    rare_collections,
    report,
    say,
)

_MOST_LISTED = 50


@click.command()
@account_argument
@click.option("--format", "form", type=click.Choice(("json", "markdown")), default="json", show_default=True)
@click.option("--output", "path", type=OUTPUT, help="JSON: a file, or stdout. Markdown: a new folder, or a .zip.")
def export(account_name: str, form: str, path: Path | None) -> None:
    """Export the current revision of every memory."""
    service, account = open_account(account_name)
    if account.views_version != service.views.version and not can_rebuild(service):
        memories = replay(service.ledger.log(account.id).scan(), None)
    else:
        service.ledger.require_current_views(account)
        memories = live_memories(service.database, account.id)
    if form == "json":
        with output(path) as file:
            file.writelines(json_export(memories, service.ledger.now()))
    elif path is None:
        raise click.UsageError("Markdown needs --output: a new folder, or a file that ends in .zip.")
    elif path.suffix.lower() == ".zip":
        with output(path) as file:
            write_zip(markdown_files(memories), file)
    else:
        _write_folder(markdown_files(memories), path.resolve())


def _write_folder(files: Iterable[tuple[str, bytes]], folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise click.ClickException(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}.") as scratch:
        partial = Path(scratch, "export")
        partial.mkdir(mode=0o700)
        for name, data in files:
            (partial / name).parent.mkdir(exist_ok=True)
            (partial / name).write_bytes(data)
        partial.replace(folder)


@click.command("import")
@account_argument
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--project", metavar="KEY", help="Where other tools' entries go. Default: private notes.")
@click.option("--agent-access", is_flag=True, help="Open them to that project's agents.")
@click.option("--keep-both", is_flag=True, help="Import a changed entry as a new memory, instead of skipping it.")
@click.option("--skip-refused", is_flag=True, help="Import the rest even if some entries are refused.")
@click.option("--encoding", metavar="NAME", help="Of files that are not Unicode, such as big5. Default: detected.")
@click.option("--dry-run", is_flag=True, help="Preview every entry, and change nothing.")
@json_option
@rare_collections()
def import_(
    account_name: str,
    path: Path,
    project: str | None,
    agent_access: bool,
    keep_both: bool,
    skip_refused: bool,
    encoding: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Import a file, folder or zip, whose format is recognised. If it is cut short, run it again to finish."""
    options = Options(project, agent_access, keep_both, skip_refused)
    service, account = open_account(account_name)
    account.require_membership(service.ledger.now())
    reading = read_path(path, encoding)
    if project and any(entry.is_own for entry in reading.entries):
        say("Memories from memoledger's own export keep their scope and access; --project is for other entries.")
    if dry_run:
        plan = plan_import(service.ledger.log(account.id), account, reading, options)
    else:
        plan = run_import(service.ledger, account, reading, options, Meter("Importing"))
    blocked = bool(plan.refused) and not skip_refused
    _report(plan, as_json, imported=not (dry_run or blocked), most=None if dry_run else _MOST_LISTED)
    if blocked:
        first = plan.refused[0]
        say(f"{first.place}: {first.reason}")
        raise click.ClickException("Nothing is imported while entries are refused. Mend them, or add --skip-refused.")


def _report(plan: Plan, as_json: bool, *, imported: bool, most: int | None) -> None:
    remarks: dict[str, list[Remark]] = {"skip": plan.skipped, "refuse": plan.refused, "note": plan.warnings}
    entries = [{"action": "create", "place": entry.place, "title": entry.content.title} for entry, _ in plan.creations]
    entries += [
        {"action": action, "place": remark.place, "reason": str(remark.reason)}
        for action, listed in remarks.items()
        for remark in listed
    ]
    counts = {"created": len(plan.creations), "skipped": len(plan.skipped), "refused": len(plan.refused)}
    shown = entries if most is None else entries[: min(most, len(plan.creations))] + entries[len(plan.creations) :]
    lines = [f"{entry['action']:7}{entry['place']}: {entry.get('title') or entry['reason']}" for entry in shown]
    summary = (
        "Imported: {created} created, {skipped} skipped"
        if imported
        else "Preview: {created} to create, {skipped} to skip"
    )
    report(
        as_json,
        {"imported": imported, **counts, "entries": entries},
        *lines,
        f"{summary}, {{refused}} refused.".format(**counts),
    )
