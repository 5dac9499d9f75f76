"""An agent that speaks through the official MCP client."""

import asyncio
import json
import ssl
from concurrent.futures import ThreadPoolExecutor

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

# The servers speak plain HTTP. Without a context, each client would load all of the system's certificates.
_TRUSTS_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class OfficialAgent:
    def __init__(self, url, key, mode="auto"):
        self.url, self.key, self.mode = url, key, mode

    def session(self, work):
        async def run():
            headers = {"Authorization": f"Bearer {self.key}"}
            async with (
                httpx2.AsyncClient(headers=headers, verify=_TRUSTS_NOBODY, trust_env=False) as http,
                Client(streamable_http_client(self.url, http_client=http), mode=self.mode) as client,
            ):
                self.protocol_version = client.protocol_version
                return await work(client)

        with ThreadPoolExecutor(1) as thread:  # Playwright has an event loop on the test's own thread.
            return thread.submit(asyncio.run, run()).result()

    def call(self, tool, **arguments):
        result = self.session(lambda client: client.call_tool(f"memory_{tool}", arguments))
        payload = json.loads(result.content[0].text)
        assert result.is_error != payload["ok"]
        assert result.structured_content == (payload if payload["ok"] else None)
        return payload
