"""Two servers that share only PostgreSQL, through PgBouncer in transaction mode and behind our nginx example."""

import shutil
import ssl
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import httpx2
import pytest
from cast import PASSWORD, World, code
from rig.parts import require
from rig.processes import free_port, is_listening, unprivileged, wait_until
from rig.server import Installation, Server
from visitor import text_of, value_of

EXAMPLE = Path(__file__).parents[2] / "docs/deploy/nginx.conf"


@contextmanager
def daemon(folder, port, name, *arguments):
    program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    assert program, f"{name} is not installed; `scripts/test --all` installs it"
    log = folder / f"{name}.log"
    with (
        log.open("wb") as output,
        subprocess.Popen([program, *arguments], cwd=folder, user=unprivileged(), stderr=output) as process,
    ):
        try:
            wait_until(lambda: is_listening(port), name, process, log)
            yield
        finally:
            process.terminate()


def pgbouncer(folder, port, cluster):
    (folder / "users").write_text('"postgres" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n"
        "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
    )
    return daemon(folder, port, "pgbouncer", "pgbouncer.ini")


def nginx(folder, port, plain_port, upstream_ports):
    """The example, in a configuration that logs as much as Debian's does, with a default site on the plain port."""
    require("nginx")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test "
    request += "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split()], cwd=folder, user=unprivileged(), check=True, capture_output=True)
    site = (
        EXAMPLE.read_text()
        .replace("/etc/ssl/memoledger", str(folder))
        .replace("/var/log/nginx", str(folder))
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("listen 80", f"listen 127.0.0.1:{plain_port}")
    )
    site = site.replace("server 127.0.0.1:8420;", "".join(f"server 127.0.0.1:{number};" for number in upstream_ports))
    default_site = f"access_log access.log; server {{ listen 127.0.0.1:{plain_port} default_server; return 404; }}"
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; error_log stderr; events {{}} http {{ {paths} {default_site}\n{site} }}"
    )
    return daemon(folder, port, "nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf")


@pytest.fixture
def folder():
    """One that the daemons' user can write to."""
    with tempfile.TemporaryDirectory() as made:
        if user := unprivileged():
            shutil.chown(made, user)
        yield Path(made)


@pytest.fixture
def hosts(tmp_path, folder, cluster):
    with ExitStack() as stack:
        pooled, front = free_port(), free_port()
        stack.enter_context(pgbouncer(folder, pooled, cluster))
        url = cluster.new_database().replace(f":{cluster.port}/", f":{pooled}/")
        world = stack.enter_context(World(tmp_path, url))
        world.servers = [
            stack.enter_context(Server(Installation(tmp_path / name, url, trusted_proxies=1), "--workers", "1"))
            for name in ("one", "two")
        ]
        stack.enter_context(nginx(folder, front, free_port(), [server.port for server in world.servers]))
        trust = ssl.create_default_context(cafile=folder / "cert.pem")
        world.visit = lambda: stack.enter_context(
            httpx2.Client(base_url=f"https://127.0.0.1:{front}", verify=trust, trust_env=False, timeout=60)
        )
        yield world


def test_logins_throttles_saves_and_revocation_work_whichever_host_answers(hosts):
    hosts.owner.set_password()
    member, guesser = hosts.visit(), hosts.visit()

    def post(client, path, page, headers=None, **fields):
        return client.post(
            path, data={"csrf_token": value_of("csrf_token", client.get(page).text), **fields}, headers=headers
        )

    def call(tool, **arguments):
        return guesser.post(f"/api/v1/{tool}", json=arguments, headers=hosts.a.headers).json()

    assert "Secure" in post(member, "/sign-in", "/sign-in", name="owner", password=PASSWORD).headers["Set-Cookie"]
    assert {text_of("mcp-address", member.get("/setup").text) for _ in range(2)} == {f"{member.base_url}/mcp"}
    longest = {"q": "𠮷" * 1000}
    assert [client.get("/", params=longest, follow_redirects=True).status_code for client in (member, guesser)] == [
        200
    ] * 2
    assert "the limit is 1000" in member.get("/", params={"q": "周" * 2000}).text
    for revision in range(8):
        saved = call(
            "save",
            memory_key="k",
            request_key=f"request-{revision}",
            title="t",
            body=f"第{revision}版",
            expected_revision=revision,
        )
        assert saved["ok"]
        assert [call("search", query=f"第{revision}版")["results"][0]["revision"] for _ in range(2)] == [
            revision + 1
        ] * 2
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    assert guesser.post("/mcp", json=ping, headers=hosts.a.headers).status_code == 200
    for command in ("rebuild", "rebuild --check", f"backup {hosts.folder / 'backup'}", "doctor"):
        hosts.cli(*command.split())

    post(member, f"/connections/{hosts.a.id}/revoke", "/connections")
    assert [code(call("status")) for _ in range(2)] == ["connection_revoked"] * 2
    guesses = [
        post(
            guesser, "/sign-in", "/sign-in", {"X-Forwarded-For": f"127.0.1.{number}"}, name="owner", password="wrong"
        ).status_code
        for number in range(12)
    ]
    assert guesses == [400] * 10 + [429] * 2
    assert all('"route":"/api/v1/search"' in server.log.read_text() for server in hosts.servers)
    hosts.servers[0].stop()
    assert [member.get("/").status_code for _ in range(2)] == [200, 200]


def test_nginx_logs_that_the_upstream_is_down_but_no_one_time_link(folder):
    secure, plain, down, token = free_port(), free_port(), free_port(), "an-unused-token"
    link = f"/welcome/{token}"
    spellings = [link, f"/{link}", f"/%77elcome%2F{token}", f"/static/..{link}", f"/preferences?next={link}"]
    requests = [("GET", path, {}) for path in spellings]
    requests.append(("GET", "/static/base.css", {"Referer": f"https://memory.example.org{link}"}))
    requests.append(("POST", link, {"Content-Length": "999999999"}))

    def status(connection, method, path, headers, body=None):
        with closing(connection):
            connection.request(method, path, body, {"Host": "memory.example.org", **headers})
            return connection.getresponse().status

    with nginx(folder, secure, plain, [down]):
        trust = ssl.create_default_context(cafile=folder / "cert.pem")
        over_https = partial(HTTPSConnection, "127.0.0.1", secure, context=trust, timeout=60)
        over_http = partial(HTTPConnection, "127.0.0.1", plain, timeout=60)
        assert [status(over_https(), *request) for request in requests] == [502] * 6 + [413]
        assert [status(over_http(), *request) for request in requests] == [308] * 7
        (folder / "client_body").rmdir()  # nginx logs this failure as critical, so a higher level would not do.
        assert status(over_https(), "POST", link, {}, b"x" * 30_000) == 500
    assert [log.name for log in folder.glob("*.log") if token in log.read_text()] == []
    assert f"upstream=127.0.0.1:{down} upstream_status=502" in (folder / "memoledger.log").read_text()
