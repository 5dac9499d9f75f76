"""What a member typed or meant is done, or given back; never dropped or widened."""

import html
import re

from cast import PASSWORD, PROJECT
from page_forms import form_of, notices, open_form
from visitor import Visitor, text_of, value_of


def footer_link(page, words):
    return html.unescape(re.search(rf'<a href="(/preferences[^"]*)"[^>]*>{words}<', page)[1])


def test_a_form_after_the_login_has_ended_is_reported_as_not_done_and_leads_back(embedded):
    embedded.a.save("k")
    visitor = Visitor(embedded, embedded.owner)
    for page, button in (("/connections", "Revoke"), ("/memories/1", "Archive memory"), ("/import", "Preview")):
        path, fields = open_form(visitor, page, button)
        embedded.sql("DELETE FROM logins")
        sign_in = visitor.http.post(path, data=fields).location
        assert "was not done" in notices(visitor.get(sign_in))
        back = visitor.post(sign_in, follow=True, name="owner", password=PASSWORD)
        assert (back.request.path, "was not done" in notices(back)) == (page, True)
    path, fields = open_form(visitor, "/connections", "Revoke", form_page="//elsewhere.test")
    embedded.sql("DELETE FROM logins")
    assert visitor.http.post(path, data=fields).location == "/sign-in?not_done=1"


def test_undo_confirms_only_what_was_previewed(world):
    world.a.save("old")
    world.clock.advance(hours=1)
    since = world.service.ledger.now()[:19]
    world.a.save("bad")
    world.a.save("busy")
    visitor = Visitor(world, world.owner)
    path, fields = open_form(visitor, "/connections/1/undo", "Undo these changes", since=since)
    assert "archive 2," in visitor.post(path, follow=True, preview=1, **fields).text
    unseen = visitor.post(path, **fields)
    assert (unseen.status_code, "archive 2," in unseen.text) == (409, True)
    assert visitor.post(path).status_code == 409
    assert not any(memory["archived"] for memory in world.owner.export())

    world.a.append("busy", "more")
    world.a.save("later")
    fields = form_of(unseen.text, "Undo these changes")[1] | {"since": value_of("since", unseen.text)}
    assert "1 archived, 0 reverted, 2 left alone" in notices(visitor.post(path, **fields))
    assert [memory["memory_key"] for memory in world.owner.export() if memory["archived"]] == ["bad"]


def test_a_memory_erased_under_its_editor_can_be_saved_as_new(world):
    world.owner.create("k")
    visitor = Visitor(world, world.owner)
    typed = {"title": "标题", "body": "写了很久", "scope": "project", "project_key": PROJECT, "memory_key": "k"}
    path, fields = open_form(visitor, "/memories/1/edit", "Save memory", **typed)
    world.owner.memories.erase(1)
    page = visitor.post(path, **fields).text
    assert (text_of("body", page), value_of("memory_key", page), "data-draft-key" in page) == ("写了很久", "k", False)
    path, fields = form_of(page, "Save as new")
    assert visitor.post(path, **fields | typed).location == "/memories/2"
    assert world.owner.get(2).body == "写了很久"


def test_without_javascript_the_footer_keeps_a_key_and_leads_back_from_a_refusal(embedded):
    embedded.a.save("k")
    visitor = Visitor(embedded, embedded.owner)
    path, fields = open_form(visitor, "/memories/1", "Archive memory")
    embedded.a.append("k", "more")
    assert visitor.get(footer_link(visitor.post(path, **fields).text, "Dark")).location == "/memories/1"
    refused_text = visitor.post("/memories/new", title="t", body="text", project_key="a b").text
    key = visitor.post("/connections", name="new", project_key=PROJECT).text
    assert [visitor.get(footer_link(page, "简体中文")).status_code for page in (refused_text, key)] == [204, 204]
    assert 'lang="zh-Hans"' in visitor.get("/").text


def test_going_back_to_the_sign_in_does_not_ask_for_the_action_again(embedded):
    visitor = Visitor(embedded, embedded.owner)
    assert "was not done" not in notices(visitor.get("/sign-in?not_done=1", follow_redirects=True))


def test_a_preview_keeps_the_wish_to_revoke(embedded):
    embedded.a.save("k")
    page = Visitor(embedded, embedded.owner).post(f"/connections/{embedded.a.id}/undo", True, preview=1, revoke=1).text
    assert 'name="revoke" value="1" checked' in page


def test_a_changed_draft_whose_first_save_got_no_answer_points_to_that_memory(embedded):
    visitor = Visitor(embedded, embedded.owner)
    fields = {"scope": "private", "title": "Title", "spare_key": "m-1"}
    visitor.post("/memories/new", body="frist", **fields)
    page = visitor.post("/memories/new", body="first", **fields).text
    assert ("was saved as memory #1. Edit that one" in page, text_of("body", page)) == (True, "first")


def test_saving_as_new_leaves_another_draft_alone(embedded):
    visitor = Visitor(embedded, embedded.owner)
    fields = {"scope": "private", "title": "Title", "body": "text"}
    marks = [
        'data-finished-draft="new"' in visitor.post("/memories/new", True, **fields, **more).text
        for more in ({"was_erased": 1}, {})
    ]
    assert marks == [False, True]
