"""What the launcher sends, and what it does when the farm lets it down."""

import json
import os
import shutil
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

from tests.support import farm
from tests.support.launcher import LAUNCHER

STRICT = {"IRFORGE_STRICT": 1}


class Relay(BaseHTTPRequestHandler):
    """Passes requests to the real farm, unless the server's `interfere` deals with them."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.seen.append((self.path, self.headers["Authorization"]))
        if not self.server.interfere(self):
            answer = self.server.service.request(self.command, self.path, content=body)
            ours = {name: value for name, value in answer.headers.items() if "irforge" in name}
            self.answer(answer.status_code, answer.content, ours)

    do_POST = do_PUT = do_GET  # noqa: N815

    def answer(self, status, body, headers=None):
        """In chunks, as a proxy may."""
        self.send_response(status)
        for name, value in {"Transfer-Encoding": "chunked", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in (body[:1], body[1:], b""):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        return True

    def hang(self):
        self.close_connection = True
        return self.server.ending.wait()

    def cut_short(self):
        self.close_connection = True
        return self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n\x7fELF")

    def log_message(self, *_):
        pass


@contextmanager
def relaying(project, service, tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.service, server.seen, server.ending = service, [], threading.Event()
        server.interfere = lambda _: False
        project.env["IRFORGE_URL"] = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.ending.set()
            server.shutdown()


@pytest.fixture
def relay(project, service):
    time.sleep(0.05)  # The warm path distrusts files that were written an instant ago.
    with relaying(project, service) as server:
        yield server


def on_compiles(action):
    return lambda request: request.command == "POST" and action(request)


def problem(status, code):
    return on_compiles(lambda request: request.answer(status, json.dumps({"code": code}).encode()))


def traffic(relay):
    """The compiles and uploads since the last call."""
    seen, relay.seen = relay.seen, []
    return [path.split("/")[2] for path, _ in seen if path != "/v1/toolchains"]


def test_only_missing_modules_are_uploaded(project, cc, relay):
    assert project.compare(cc, "-O2", "-c", "a.c") == "remote"
    assert traffic(relay) == ["compile", "modules", "compile"]
    assert project.compare(cc, "-O2", "-c", "a.c") == "front_end_skipped hit"
    assert traffic(relay) == ["compile"]
    assert project.compare(cc, "-O2", "-fno-vectorize", "-c", "a.c") == "remote"
    assert traffic(relay) == ["compile"]
    shutil.rmtree(project.state)
    assert project.compare(cc, "-O2", "-c", "a.c") == "hit"
    assert traffic(relay) == ["compile"]


def test_a_module_that_the_farm_lost_is_made_again(project, cc, relay):
    project.launch(cc, "-c", "a.c")
    relay.seen.clear()
    lost = problem(404, "module_not_found")
    relay.interfere = lambda request: "/v1/modules" not in str(relay.seen) and lost(request)
    assert project.compare(cc, "-c", "a.c", env=STRICT) == "hit"
    assert traffic(relay)[-2:] == ["modules", "compile"]


def test_what_a_request_says(project, cc, relay):
    project.launch(cc, "-march=native", "-c", "a.c")
    path, key = relay.seen[-1]
    assert "cpu=" in path and "native" not in path and "priority" not in path and key is None
    project.launch(cc, "-c", "a.c", env={"IRFORGE_PRIORITY": "batch", "IRFORGE_API_KEY": "k"})
    path, key = relay.seen[-1]
    assert "priority=batch" in path and key == "Bearer k"


@pytest.mark.parametrize(
    ("interfere", "reason"),
    [
        (Relay.hang, "farm_slow"),
        (on_compiles(Relay.hang), "farm_slow"),
        (on_compiles(Relay.cut_short), "farm_down"),
        (on_compiles(lambda request: request.answer(200, b"<html>")), "farm_error"),
        (lambda request: request.answer(200, b"<html>"), "farm_error"),
        (problem(503, "no_worker"), "farm_down"),
        (problem(500, "internal_error"), "farm_error"),
        (problem(429, "queue_full"), "farm_busy"),
        (problem(401, "unauthorized"), "unauthorized"),
    ],
)
def test_a_failing_farm_is_asked_once(project, cc, relay, interfere, reason):
    relay.interfere = interfere
    assert project.compare(cc, "-c", "a.c", env={"IRFORGE_TIMEOUT": 1}) == reason
    relay.seen.clear()
    assert project.compare(cc, "-O1", "-c", "a.c") == reason
    assert relay.seen == []


def test_a_farm_that_freezes_is_told_from_a_long_compile(project, cc, relay):
    relay.interfere = lambda request: request.path != "/v1/toolchains" and request.hang()
    assert project.compare(cc, "-c", "a.c", env={"IRFORGE_TIMEOUT": 3600}) == "farm_slow"


def test_a_long_compile_is_waited_for(project, cc, relay):
    relay.interfere = on_compiles(lambda _: "/v1/modules" in str(relay.seen) and time.sleep(2.2))
    assert project.compare(cc, "-c", "a.c") == "remote"


def test_the_farm_is_tried_again_after_the_pause(project, cc, relay):
    relay.interfere = problem(503, "unavailable")
    project.launch(cc, "-c", "a.c")
    relay.interfere = lambda _: False
    [pause] = (project.state / "paused").iterdir()
    os.utime(pause, (0, 0))
    assert project.compare(cc, "-O1", "-c", "a.c") == "remote"
    assert project.compare(cc, "-O2", "-c", "a.c") == "remote"


def test_one_jobs_limit_does_not_stop_the_others(project, cc, relay):
    relay.interfere = problem(422, "timeout")
    assert project.compare(cc, "-c", "a.c") == "farm_limit"
    relay.interfere = lambda _: False
    assert project.compare(cc, "-c", "a.c") == "remote"


@pytest.mark.parametrize("release", [None, ".0.99"])
def test_no_worker_of_the_same_release(project, cc, relay, release):
    major = cc.partition("-")[2]
    listed = [{"name": f"llvm-{major}", "llvm_version": major + release}] if release else []
    relay.interfere = lambda request: request.answer(200, json.dumps(listed).encode())
    assert project.compare(cc, "-c", "a.c") == "no_toolchain"
    assert traffic(relay) == []


def test_strict_mode(project, cc):
    with farm.refusing_port() as port:
        project.env["IRFORGE_URL"] = f"http://127.0.0.1:{port}"
        assert project.compare(cc, "-c", "a.c") == "farm_down"
        outcome = project.launch(cc, "-c", "a.c", env=STRICT)
    assert (outcome.status, outcome.files) == (1, {})
    assert b"irforge-cc: error: farm_down" in outcome.stderr


def test_a_bad_url_or_state_folder_fails_no_build(project, cc):
    assert project.compare(cc, "-c", "a.c", env={"IRFORGE_URL": "farm"}) == "bad_setting"
    env = {"XDG_CACHE_HOME": project.write("not-a-folder", ""), **STRICT}
    assert project.launch(cc, "-c", "a.c", env=env) == project.run(cc, "-c", "a.c")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_https_checks_the_certificate(project, cc, service, tmp_path):
    pem = tmp_path / "farm.pem"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=farm -addext"
    where = ["subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([*make.split(), *where], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with relaying(project, service, tls):
        assert project.compare(cc, "-c", "a.c", env={"SSL_CERT_FILE": pem}) == "remote"
        assert project.compare(cc, "-c", "a.c") == "farm_down"


def test_killing_the_farm_in_mid_compile(project, cc):
    loop = "void f%d(int *a, int n) { for (int i = 0; i < n; i++) a[i] = a[i] * %d + i; }\n"
    project.write("b.c", "".join(loop % (n, n) for n in range(150)))
    command = (cc, "-O3", "-c", "b.c")
    with farm.serve() as server:
        project.env["IRFORGE_URL"] = server.url
        main = psutil.Process(server.process.pid)
        launcher = project.start(LAUNCHER, *command)

        def is_compiling():
            assert launcher.poll() is None
            return "\nirforge_jobs_running 1" in server.http.get("/metrics").text

        server.wait_until(is_compiling)
        for process in [main, *main.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        assert launcher.communicate() == (b"", b"")
    built = (project.folder / "b.o").read_bytes()
    (project.folder / "b.o").unlink()
    assert built == project.run(*command).files["b.o"]
    assert b"farm_down" in project.launch("--stats").stdout
