"""The official Python client and a real browser, against a real server."""

import asyncio
import queue
from concurrent.futures import ThreadPoolExecutor

import httpx2
from cast import PASSWORD, PROJECT, request_key
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from playwright.sync_api import expect


async def save_through_oauth(url, to_open):
    async def open_url(address):
        to_open.put(address)

    auth = BrowserAuth("周报助手", open_url=open_url, http_client_factory=lambda: httpx2.AsyncClient(trust_env=False))
    saved = {"memory_key": "new", "title": "t", "body": "b", "expected_revision": 0, "request_key": request_key()}
    async with (
        asyncio.timeout(90),
        httpx2.AsyncClient(auth=auth, trust_env=False) as http,
        Client(streamable_http_client(url, http_client=http)) as client,
    ):
        return await client.call_tool("memory_save", saved)


def test_a_member_signs_in_and_consents_by_keyboard_and_the_client_saves(embedded, site, page):
    embedded.a.save("k")
    page.context.clear_cookies()
    to_open = queue.Queue()
    with ThreadPoolExecutor(1) as thread:  # Playwright has an event loop on the test's own thread.
        saving = thread.submit(asyncio.run, save_through_oauth(f"http://localhost:{site.port}/mcp", to_open))
        page.goto(to_open.get(timeout=60))
        page.fill("#name", "owner")
        page.fill("#password", PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator(".facts")).to_contain_text("周报助手 未经验证")
        page.click("button.primary")
        expect(page.locator("#error")).to_be_visible()
        page.get_by_label(PROJECT).press("Space")
        page.keyboard.press("Enter")
        page.wait_for_url(lambda address: not address.startswith(site.url))
        assert not saving.result().is_error
    record = embedded.owner.last_record
    assert (record.actor_type, record.actor_name, embedded.owner.get(2).project_key) == (
        "connection",
        "周报助手",
        PROJECT,
    )
    assert "mlk_" not in site.log.read_text()
