"""Bring web/translations/zh.po in step with the source: `scripts/check translations`."""

from pathlib import Path

import click
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from memoledger.ledger import errors

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "web/translations/zh.po"

# These refusals reach only agents or a terminal.
_NEVER_ON_A_PAGE = (
    "save.py",
    "old_text.py",
    "truncation.py",
    "rate_limit.py",
    "backup.py",
    "backups.py",
    "safekeeping.py",
    "local_files.py",
    "endpoints.py",
)
_NEVER_SHOWN = (errors.Unauthenticated, errors.Misconfigured)
_REFUSALS = [
    name
    for name, value in vars(errors).items()
    if isinstance(value, type) and issubclass(value, errors.Refusal) and not issubclass(value, _NEVER_SHOWN)
]
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys(["translatable", "UnknownFormat", "Undecodable", "UnsureEncoding", "Blocked", *_REFUSALS]),
}


def extract() -> Catalog:
    catalogue = Catalog(locale="zh_Hans", project="memoledger", fuzzy=False)
    folders = ("ledger", "projections", "api/application", "api/importing", "web")
    sources = [("python", path) for folder in folders for path in (ROOT / folder).rglob("*.py")]
    sources += [("jinja2", path) for path in (ROOT / "web/templates").rglob("*.html")]
    for method, path in sorted(sources):
        if path.name in _NEVER_ON_A_PAGE or path.parent.name == "backups":
            continue
        for _, message, _, _ in extract_from_file(method, path, _KEYWORDS, options={"silent": "false"}):
            catalogue.add(message)
    return catalogue


@click.command()
def main() -> None:
    """Add new messages to the catalogue, drop unused ones, and list those that still need translating."""
    wanted = extract()
    with CATALOGUE.open("rb") as file:
        known = read_po(file)
    for message in list(wanted)[1:]:
        earlier = known.get(message.id if isinstance(message.id, str) else message.id[0])
        if earlier and any(earlier.string or ()):
            message.string = earlier.string
        else:
            click.echo(message.id)
    with CATALOGUE.open("wb") as file:
        write_po(file, wanted, width=0, omit_header=True, sort_output=True)


if __name__ == "__main__":
    main()
