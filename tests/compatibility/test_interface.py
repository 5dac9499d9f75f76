import copy
import json
import re
from dataclasses import fields

import pytest
from checks.interface import REFERENCE, RELEASED, ROOT, breaks, current, reference

from memoledger.ledger.settings import Settings


@pytest.fixture(scope="module")
def interface():
    return current()


def test_nothing_released_is_removed_or_narrowed(interface):
    released = json.loads(RELEASED.read_text())
    assert breaks(released, interface) == []
    assert released == interface, "record the additions: scripts/check interface"


@pytest.mark.parametrize(
    "narrow",
    [
        lambda tree: tree["routes"].pop("POST /api/v1/save"),
        lambda tree: tree["payloads"]["read"]["properties"]["memory"]["properties"].pop("revision"),
        lambda tree: tree["arguments"]["save"]["properties"]["kind"]["enum"].pop(),
        lambda tree: tree["arguments"]["save"]["properties"]["body"].update(maxLength=10),
        lambda tree: tree["arguments"]["search"]["properties"]["limit"].update(maximum=10),
        lambda tree: tree["arguments"]["search"].update(required=["query"]),
        lambda tree: tree["commands"]["memoledger import"]["properties"].pop("--dry-run"),
        lambda tree: tree["commands"]["memoledger serve"]["properties"]["--port"].update(default=1),
    ],
)
def test_narrowing_is_noticed(interface, narrow):
    narrowed = copy.deepcopy(interface)
    narrow(narrowed)
    assert len(breaks(interface, narrowed)) == 1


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
