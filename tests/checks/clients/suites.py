"""The official MCP conformance scenarios that apply to us, and schemathesis."""

import threading
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from rig.corpus import direct
from rig.server import Installation
from werkzeug.serving import make_server

from memoledger.web.app import create_app

from .tools import Home

_IN_BOTH = ("tools-list", "prompts-list", "resources-list", "dns-rebinding-protection")
_SCENARIOS = {
    "2025-11-25": (*_IN_BOTH, "server-initialize", "ping"),
    "2026-07-28": (*_IN_BOTH, "caching", "sep-2164-resource-not-found", "http-header-validation", "server-stateless"),
}
# These checks call tools that only the suite's own fixture server has.
_NEED_FIXTURES = (
    "server-rejects-undeclared-capability",
    "missing-capability-http-400",
    "http-server-no-independent-requests-on-stream",
    "server-no-log-without-loglevel",
)


def conformance(home: Home, installation: Installation, key: str) -> str:
    home.write(
        "baseline.yml", "server:\n" + "".join(f"  - server-stateless:sep-2575-{name}\n" for name in _NEED_FIXTURES)
    )
    with direct(installation) as service:
        app = create_app(service)

        def with_key(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            """The suite has no option for a header."""
            return app({**environ, "HTTP_AUTHORIZATION": f"Bearer {key}"}, start_response)

        server = make_server("127.0.0.1", 0, with_key, threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [
            "conformance",
            "server",
            "--url",
            f"http://127.0.0.1:{server.port}/mcp",
            "--expected-failures",
            "baseline.yml",
        ]
        for version, scenarios in _SCENARIOS.items():
            for scenario in scenarios:
                home.run([*command, "--spec-version", version, "--scenario", scenario])
        server.shutdown()
    return f"passed {sum(map(len, _SCENARIOS.values()))} scenarios"


def schemathesis(home: Home, url: str, key: str) -> str:
    # On purpose, we accept more than the schemas say (digit strings, and null or "" for absent), and refuse
    # some of what they allow (a save without expected_revision, a read without id or key).
    lenient = "negative_data_rejection,positive_data_acceptance"
    options = ["--header", f"Authorization: Bearer {key}", "--checks", "all", "--exclude-checks", lenient]
    home.run(["schemathesis", "run", f"{url}/api/v1/openapi.json", *options, "--max-examples", "200", "--seed", "1"])
    return "found nothing"
