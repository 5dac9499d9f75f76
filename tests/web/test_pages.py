import json
import re
import tomllib

import pytest
from cast import PROJECT
from checks.translations import ROOT, extract
from visitor import Visitor, editor_form, text_of, value_of

from memoledger.ledger.domain.event import COMMAND_LINE, EVENT_TYPES
from memoledger.mcp.client.snippets import CLIENTS
from memoledger.web.labels import LABELS
from memoledger.web.language import chinese


@pytest.fixture
def me(embedded):
    return Visitor(embedded, embedded.owner)


def listed(response):
    return [int(number) for number in re.findall(r'class="title" href="/memories/(\d+)', response.text)]


def test_the_library_searches_filters_and_pages(world):
    me = Visitor(world, world.owner)
    for number in range(26):
        world.owner.create(body=f"filler {number}")
    world.owner.create(body="本周周报已核对Q3销售数据", kind="fact")
    world.owner.create(scope="private")
    world.owner.memories.archive(world.owner.create(project_key="old").id)
    for query in ("周报", "报", "Q3销售", "销售数据核对了吗？"):
        assert listed(me.get("/", query_string={"q": query})) == [27]
    expected = {
        "kind=fact": [27],
        "scope=private": [28],
        "archived=1&project=old": [29],
        "page=2": [3, 2, 1],
        "q=(": [],
    }
    assert {query: listed(me.get(f"/?{query}")) for query in expected} == expected
    assert 'href="/?q=filler&amp;page=2"' in me.get("/?q=filler").text


def test_stale_pages_change_nothing(embedded, me):
    stale = embedded.owner.create("k", "one")
    embedded.a.save("k", "two", 1)
    for action in ("archive", "erase", "restore"):
        assert me.post(f"/memories/1/{action}", version=stale.version, earlier=1).status_code == 409
    response = me.post("/memories/1/edit", **editor_form(stale, agent_access=None))
    assert (response.status_code, text_of("body", response.text)) == (409, "two")
    assert 'name="agent_access" value="1" checked' not in response.text
    assert (embedded.owner.get(1).version, embedded.owner.get(1).agent_access) == (2, True)


def test_a_merge_does_not_reopen_what_was_withdrawn_meanwhile(embedded, me):
    stale = embedded.owner.create()
    embedded.owner.edit(1, agent_access=False)
    page = me.post("/memories/1/edit", **editor_form(stale, body="typed")).text
    assert (text_of("body", page), 'name="agent_access" value="1" checked' in page) == ("typed", False)


@pytest.mark.parametrize(
    ("obstacle", "reason"),
    [
        (lambda owner: owner.end_membership(), "membership has ended"),
        (lambda owner: owner.memories.erase(1), "no memory #1"),
        (lambda owner: owner.memories.archive(1), "newer version"),
    ],
)
def test_a_refused_save_shows_the_reason_and_keeps_the_text(embedded, me, obstacle, reason):
    memory = embedded.owner.create()
    obstacle(embedded.owner)
    page = me.post("/memories/1/edit", **editor_form(memory, body="写了很久")).text
    assert (reason in text_of("error", page), text_of("body", page)) == (True, "写了很久")


def test_a_form_of_another_account_is_neither_saved_nor_shown(embedded, me):
    response = me.post("/memories/new", owner=embedded.outsider.id, title="t", body="别人的草稿", scope="global")
    assert (response.status_code, "别人的草稿" in response.text, embedded.owner.export()) == (403, False, [])


def test_sending_a_new_memory_twice_saves_it_once(embedded, me):
    form = {
        "title": "t",
        "body": "b",
        "scope": "global",
        "spare_key": value_of("spare_key", me.get("/memories/new").text),
    }
    assert [me.post("/memories/new", **form).location for _ in range(2)] == ["/memories/1"] * 2


def test_a_project_that_differs_only_in_case_gets_a_warning(embedded, me):
    embedded.owner.create()
    page = me.post("/memories/new", follow=True, title="t", body="b", scope="project", project_key="Weekly-Report").text
    assert "Weekly-Report and weekly-report are different projects" in page
    assert [memory["project_key"] for memory in embedded.owner.export()] == [PROJECT, "Weekly-Report"]


def test_the_activity_feed_filters_by_source_project_and_date(world):
    me = Visitor(world, world.owner)
    world.a.save("old")
    world.clock.advance(days=8)
    world.b.save("new")
    world.c.save("other")
    world.owner.create()
    since = (world.clock.time.date()).isoformat()
    expected = {
        "": [4, 3, 2, 1],
        f"source=connection&since={since}": [3, 2],
        "source=connection:1": [1],
        "project=other-project": [3],
    }
    assert {query: listed(me.get(f"/activity?{query}")) for query in expected} == expected


def test_history_pages_through_many_revisions_of_a_large_text(embedded):
    embedded.owner.create("k", "\n".join(f"第{number}行" + "内容" * 20 for number in range(1000)))
    for number in range(45):
        (embedded.a, embedded.b)[number % 2].append("k", f"记录 {number}")
    me = Visitor(embedded, embedded.owner)
    newest, oldest = me.get("/memories/1/history").text, me.get("/memories/1/history?below=7").text
    assert ("below=27" in newest, "第500行" in newest, "A large change" in oldest) == (True, False, True)
    assert me.get("/memories/1/lines").text.count('class="origin"') == 46
    assert "997 unchanged lines" in me.get("/memories/1/compare?from=1&to=46").text


def test_a_connection_near_its_end_is_flagged(embedded):
    embedded.clock.advance(days=80)
    assert Visitor(embedded, embedded.owner).get("/connections").text.count("Expires soon") == 3


def test_every_client_configuration_parses_and_holds_the_key(embedded, me):
    page = me.post("/connections", name="new", project_key=PROJECT).text
    for name, client in CLIENTS.items():
        text = text_of(f"client-{name}", page)
        assert ("--key-stdin" if client.asks_for_key else f"Bearer {text_of('key', page)}") in text
        assert client.is_command or (tomllib.loads if name == "codex" else json.loads)(text)
    assert text_of("connect", page) == "memoledger connect --url http://localhost --key-stdin"
    assert f"memories to the project {PROJECT}" in page


def test_a_label_follows_the_language_of_each_visitor(embedded):
    embedded.owner.actor = COMMAND_LINE
    embedded.owner.create()
    me = Visitor(embedded, embedded.owner)
    for language, label in (("en", "Command line"), ("zh", "命令行")):
        assert f'"source cli">{label}<' in me.get("/memories/1", headers={"Accept-Language": language}).text


def test_every_message_is_translated_with_the_same_placeholders():
    placeholders = re.compile(r"%\(\w+\)\w").findall
    messages = [message.id if isinstance(message.id, str) else message.id[0] for message in list(extract())[1:]]
    assert set(messages) == set(chinese()), "run scripts/check translations"
    assert [
        message for message in messages if set(placeholders(message)) != set(placeholders(chinese()[message]))
    ] == []
    assert set(LABELS["topic"]) == {event_type.TOPIC for event_type in EVENT_TYPES.values()}


def test_no_template_has_words_outside_a_message():
    for template in (ROOT / "web/templates").rglob("*.html"):
        text = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", template.read_text(), flags=re.DOTALL)
        assert set(re.findall(r"[A-Za-z]{3,}", re.sub(r"<[^>]*>", "", text))) <= {"memoledger", "mlk"}, template
