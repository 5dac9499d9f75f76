import io
import re
import zipfile

from cast import PROJECT, World
from oauth_client import ISSUER, OAuthClient
from page_forms import notices
from routes import furnish, furnish_marks, page_addresses
from visitor import Visitor, editor_form, value_of

NEW = "journal"


def test_no_page_export_or_command_shows_the_old_name(embedded):
    owner = embedded.owner
    furnish(embedded)
    addresses = [*furnish_marks(embedded), *page_addresses(embedded, "auditor")]
    owner.edit(3, project_key="other-project")
    owner.edit(3, project_key=PROJECT)
    owner.edit(2, project_key="other-project")
    owner.memories.archive(4)
    owner.connect("several", projects=(PROJECT, "other-project"))
    embedded.cli("account", "role", "owner", "auditor")
    visitor = Visitor(embedded, owner)
    done = visitor.post("/projects", follow=True, project=PROJECT, new_name=NEW)
    assert f"{PROJECT} is now called {NEW}" in notices(done)

    addresses += ["/?archived=1", "/as-of?archived=1", "/memories/3/history", "/export.json"]
    addresses += [f"{path}?project={PROJECT}" for path in ("/", "/activity", "/setup", "/memories/new")]
    shown = {address: visitor.get(address, follow_redirects=True).text for address in addresses}
    shown["key"] = visitor.post("/connections/1/rotate").text
    shown["merge"] = visitor.post("/memories/3/edit", **editor_form(owner.log.version(3, 2), body="mine")).text
    archive = zipfile.ZipFile(io.BytesIO(visitor.get("/export.zip").data))
    shown["zip"] = "".join(name + archive.read(name).decode() for name in archive.namelist())
    commands = ["export owner", "log replay owner", "connection list owner"]
    commands += [
        f"{line} --json"
        for line in (
            *("memory history owner 3", "memory unarchive owner 4", "memory archive owner 4", "connection list owner"),
            *(f"connection {verb} owner 4" for verb in ("extend", "rotate", "revoke")),
            f"connection create owner --name late --projects {PROJECT},{NEW}",
        )
    ]
    shown |= {line: embedded.cli(*line.split()).stdout for line in commands}

    # Only these may name it: the list of former names, the rename's own event, links to the same address, an example.
    allowed = rf"Formerly <span[^>]*>{PROJECT}|{PROJECT} → {NEW}|old_name</code></dt>\s*<dd>{PROJECT}"
    allowed += rf'|project%3D{PROJECT}|placeholder="{PROJECT}"'
    for place, text in shown.items():
        assert (
            re.findall(rf".{{0,80}}{PROJECT}", re.sub(allowed, "", text.replace(place, "") if "?" in place else text))
            == []
        ), place
    for place in (*commands, "zip", "key", "merge", "/", "/as-of", "/log", "/memories/1", "/memories/3/history"):
        assert NEW in shown[place], place
    assert NEW not in shown[f"/audit/{owner.id}"]


def test_forms_and_filters_take_either_name(embedded):
    embedded.owner.rename(PROJECT, NEW)
    visitor = Visitor(embedded, embedded.owner)
    for number, name in enumerate((PROJECT, NEW), start=1):
        fields = {"title": f"Under {name}", "body": "text", "project_key": name, "agent_access": "1"}
        saved = visitor.post("/memories/new", follow=True, **fields)
        connected = visitor.post("/connections", name="late", project_key=name)
        assert ["former name" in page.text for page in (saved, connected)] == [name == PROJECT] * 2
        assert len(embedded.a.found("text")) == number
        for path in ("/", "/activity"):
            assert f"Under {PROJECT}" in visitor.get(f"{path}?project={name}").text
        unchanged = visitor.post(
            "/memories/1/edit", follow=True, **editor_form(embedded.owner.get(1), project_key=name)
        )
        assert "Nothing was changed" in notices(unchanged)
    assert embedded.cli_json("project", "list", "owner")[0]["connections"] == 4


def test_a_stale_page_does_not_undo_another_rename(embedded):
    embedded.owner.rename(PROJECT, NEW)
    refused = Visitor(embedded, embedded.owner).post("/projects", project=PROJECT, new_name="mine")
    assert (refused.status_code, value_of("new_name", refused.text)) == (409, "mine")
    assert f"is now called {NEW}" in notices(refused)
    assert f'"{NEW}" selected' in refused.text


def test_consent_offers_the_new_name_and_takes_no_former_one_for_a_new_project(tmp_path):
    with World(tmp_path, None, public_url=ISSUER) as world:
        world.a.save("k")
        client = OAuthClient(world, Visitor(world, world.owner))
        world.owner.rename(PROJECT, NEW)
        assert f'value="{NEW}"' in client.ask().text
        assert "former name" in notices(client.consent(project=[], project_key=PROJECT))
        status = client.call(client.connect(project=[PROJECT, NEW])).json
        assert (status["connection"]["project_key"], status["counts"]["project"]) == (NEW, 1)
