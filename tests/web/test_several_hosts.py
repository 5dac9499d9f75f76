"""Two servers that share only PostgreSQL, through PgBouncer in transaction mode and behind our nginx example."""

import shutil
import ssl
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2
import pytest
from cast import PASSWORD, World, code
from rig.processes import free_port, is_listening, unprivileged, wait_until
from rig.server import Installation, Server
from visitor import text_of, value_of

EXAMPLE = Path(__file__).parents[2] / "docs/deploy/nginx.conf"


@contextmanager
def daemon(folder, port, name, *arguments):
    program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    assert program, f"{name} is not installed; scripts/test installs it"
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


def nginx(folder, port, servers):
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test "
    request += "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split()], cwd=folder, user=unprivileged(), check=True, capture_output=True)
    site = (
        EXAMPLE.read_text()
        .replace("/etc/ssl/memoledger", str(folder))
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    site = site.replace("server 127.0.0.1:8420;", "".join(f"server 127.0.0.1:{server.port};" for server in servers))
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; error_log stderr; events {{}} http {{ {paths}\n{site} }}"
    )
    return daemon(folder, port, "nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf")


@pytest.fixture
def hosts(tmp_path, cluster):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if user := unprivileged():
            shutil.chown(folder, user)
        pooled, front = free_port(), free_port()
        stack.enter_context(pgbouncer(folder, pooled, cluster))
        url = cluster.new_database().replace(f":{cluster.port}/", f":{pooled}/")
        world = stack.enter_context(World(tmp_path, url))
        world.servers = [
            stack.enter_context(Server(Installation(tmp_path / name, url, trusted_proxies=1), "--workers", "1"))
            for name in ("one", "two")
        ]
        stack.enter_context(nginx(folder, front, world.servers))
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
