import json
import re
from dataclasses import fields

from checks.interface import REFERENCE, RELEASED, ROOT, breaks, current, reference

from memoledger.ledger.settings import Settings


def test_nothing_released_is_removed_or_narrowed():
    released, interface = json.loads(RELEASED.read_text()), current()
    assert breaks(released, interface) == []
    assert released == interface, "record the additions: scripts/check interface"


def test_the_command_reference_is_current_and_every_setting_is_documented():
    assert REFERENCE.read_text() == reference(), "run scripts/check interface"
    documented = set(re.findall(r"^\| `MEMOLEDGER_(\w+)`", (ROOT / "docs/operating.md").read_text(), re.MULTILINE))
    assert documented == {field.name.upper() for field in fields(Settings)}


def test_every_link_in_the_docs_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text())]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
    return anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
