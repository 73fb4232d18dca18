"""What is promised to last does, or is refused; and the need for keys is never forgotten."""

import shutil
import socket
from contextlib import ExitStack

import pytest
import redis

from tests.service.samples import fresh, problem
from tests.service.test_tenants import bearer, keys
from tests.support import farm
from tests.support.programs import run


@pytest.fixture(scope="module")
def keyless():
    with (
        farm.redis_server() as store,
        farm.api(store.url, {"IRFORGE_ALLOWED_HOSTS": "a.test"}) as api,
    ):
        yield api


@pytest.mark.parametrize(
    ("name", "bad", "good", "jobs_too"),
    [
        ("appendonly", "no", "yes", True),
        ("maxmemory-policy", "allkeys-lru", "volatile-lru", True),
        ("appendfsync", "no", "everysec", False),
    ],
)
def test_a_forgetful_redis_is_refused_by_the_name_of_its_setting(name, bad, good, jobs_too):
    with farm.redis_server() as store, farm.api(store.url) as api:
        key = keys("create", "team", url=store.url).stdout
        with redis.Redis.from_url(store.url) as client:
            client.config_set(name, bad)
        requests = {"/v1/shares": {"version": 1}}
        if jobs_too:
            requests |= {"/v1/jobs": {"ir": fresh()}, "/v1/batches": {"ir": fresh()}}
        for path, body in requests.items():
            refused = problem(
                api.http.post(path, json=body, headers=bearer(key)), 503, "unavailable"
            )
            assert f"`{name} {good}`" in refused["detail"]
        for command in (["create", "other"], ["revoke", key]):
            done = keys(*command, url=store.url, check=False)
            assert (done.returncode, done.stdout) == (1, "")
            assert f"`{name} {good}`" in done.stderr
        problem(api.http.get("/v1/toolchains", headers=bearer(key)), 401, "unauthorized")


SYNC_SPY = """
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <stdio.h>
#include <unistd.h>
/* Keeps what a power cut would leave of the file: a copy as of its last sync. */
int fdatasync(int fd) {
  char name[64];
  sprintf(name, "/proc/self/fd/%d", fd);
  int from = open(name, O_RDONLY), to = open(getenv("SYNCED"), O_WRONLY | O_CREAT, 0600);
  sendfile(to, from, 0, 1 << 30);
  close(from), close(to);
  return syscall(SYS_fdatasync, fd);
}
"""


def test_keys_revocations_and_links_are_on_the_disk_when_confirmed(tmp_path, monkeypatch):
    spy, synced = tmp_path / "spy.so", tmp_path / "synced"
    (tmp_path / "spy.c").write_text(SYNC_SPY)
    run("gcc", "-shared", "-fPIC", tmp_path / "spy.c", "-o", spy)
    with ExitStack() as stack:
        with monkeypatch.context() as patch:
            patch.setenv("LD_PRELOAD", str(spy))
            patch.setenv("SYNCED", str(synced))
            store = stack.enter_context(farm.redis_server())
        api = stack.enter_context(farm.api(store.url))
        link = api.http.post("/v1/shares", json={"version": 1}).json()["id"]
        assert link.encode() in synced.read_bytes()
        key = keys("create", "team", url=store.url).stdout
        assert key[:16].encode() in synced.read_bytes()
        keys("revoke", key, url=store.url)
        assert b'"revoked":"' in synced.read_bytes()


@pytest.mark.parametrize("made_through", ["folder", "socket"])
def test_serve_needs_keys_even_after_redis_lost_its_data(tmp_path, made_through):
    settings = {"env": {"IRFORGE_TOOLCHAINS": "llvmlite"}, "arguments": ["--concurrency=1"]}
    if made_through == "folder":
        keys("create", "team", "--data-dir", tmp_path)
    else:
        with farm.serve(data_dir=tmp_path, **settings):
            keys("create", "team", url=f"unix://{(tmp_path / 'redis/address').read_text()}")
    shutil.rmtree(tmp_path / "redis")
    with farm.serve(data_dir=tmp_path, **settings) as server:
        problem(server.http.post("/v1/compile/ir", content=fresh()), 401, "unauthorized")


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"Via": "1.1 proxy"},
        {"Host": "a.test"},
        {"Host": "192.0.2.1:8000"},
    ],
)
def test_a_proxy_is_no_local_user(keyless, headers):
    assert keyless.http.get("/v1/toolchains").status_code == 200
    problem(keyless.http.get("/v1/toolchains", headers=headers), 401, "unauthorized")


def test_nginx_with_no_header_set_is_no_local_user(keyless):
    with socket.create_connection(("127.0.0.1", keyless.http.base_url.port)) as connection:
        connection.sendall(
            b"GET /v1/toolchains HTTP/1.0\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n"
        )
        assert connection.recv(4096).startswith(b"HTTP/1.1 401")
