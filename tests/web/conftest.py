import pytest
from cast import PASSWORD
from playwright.sync_api import expect
from rig.browser import chromium
from rig.server import Server

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)  # Its own five seconds are too few on a busy machine.


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    """A Chinese browser in Shanghai. A script error or a breach of the content security policy fails the test."""
    context = browser.new_context(
        locale="zh-CN", timezone_id="Asia/Shanghai", permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text) if "Content Security" in message.text else None)
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def site(embedded, page):
    """A server for the usual cast, with the owner signed in. `pages` is its address with the login's path."""
    with Server(embedded.installation, "--workers", "1") as server:

        def sign_in(member):
            member.set_password()
            page.goto(f"{server.url}/sign-in")
            page.fill("#name", member.name)
            page.fill("#password", PASSWORD)
            page.click("button.primary")
            page.wait_for_selector(".who")
            server.pages = page.url.rstrip("/")

        server.sign_in = sign_in
        sign_in(embedded.owner)
        yield server
        page.close()
