"""What a read-only key and a purge leave in Redis and in the folder of a real `irforge serve`."""

import hashlib
import os
import random
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import redis

from irforge import Client
from irforge.client import Task
from irforge.models import CompileOptions
from tests.service.samples import fresh, many_loops, problem
from tests.service.test_tenants import ONE_TOOLCHAIN, bearer, keys
from tests.support import farm
from tests.support.cluster import until
from tests.support.launcher import Project


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with ExitStack() as stack:
        server = stack.enter_context(farm.serve(ONE_TOOLCHAIN, folder, ["--concurrency=1"]))
        address = (folder / "redis/address").read_text()
        database = stack.enter_context(redis.Redis(unix_socket_path=address))

        def key(*arguments):
            return keys("create", *arguments, "--data-dir", folder).stdout.strip()

        full, read_only = key("team"), key("team", "--read-only")
        yield SimpleNamespace(
            folder=folder,
            url=server.url,
            http=server.http,
            redis=database,
            key=key,
            read_only=read_only,
            writer=stack.enter_context(Client(server.url, api_key=full)),
            reader=stack.enter_context(Client(server.url, api_key=read_only)),
        )


def traces(served, tenant):
    """The keys, fields, members and files that name the tenant, but for its rate limit."""
    found = {str(path) for path in served.folder.rglob("*") if path.is_file()}
    for key in served.redis.keys("irforge:*"):
        listing = {b"hash": "HKEYS", b"set": "SMEMBERS"}.get(kind := served.redis.type(key))
        inside = served.redis.execute_command(listing, key) if listing else []
        inside = served.redis.zrange(key, 0, -1) if kind == b"zset" else inside
        found |= {os.fsdecode(each) for each in (key, *inside)}
    return {name for name in found if tenant in name and ":rate:" not in name}


def bulky(size):
    """Neither it nor its result is small enough to lie in Redis."""
    text = random.Random(size).randbytes(size // 2).hex()
    return fresh(f'@t = constant [{size} x i8] c"{text}"\n'), text


def test_a_read_only_key_takes_hits_and_its_misses_store_nothing(served, tmp_path):
    known, reader = fresh().encode(), served.reader
    served.writer.compile(known)
    project = Project(tmp_path, served.url)
    project.write("a.c", "int twice(int x) { return 2 * x; }\n")
    served.writer.compile_whole(["clang-22", "-O2", "-c", "a.c"], project.folder)
    before = traces(served, "team")
    assert reader.compile(known).cached

    small, (large, text) = fresh().encode(), bulky(3_000_000)
    assert [reader.compile(small).cached for _ in range(2)] == [False, False]
    assert b"ret i32 42" in reader.compile_to("ir", small)
    assert text in reader.compile(large.encode()).outputs["ir"]
    assert reader.run(small, "f").after.value == "42"
    assert reader.compile(small, CompileOptions(emit=("object",), split=True)).split
    hit, miss, broken = reader.compile_batch(map(Task, [known, small, b"define oops"]))
    assert (hit.cached, miss.cached, broken.code) == (True, False, "syntax_error")

    (tmp_path / "small.ll").write_bytes(small)
    (tmp_path / "large.ll").write_text(large)
    env = {"IRFORGE_URL": served.url, "IRFORGE_API_KEY": served.read_only}
    command = [farm.IRFORGE, "compile", "small.ll", "large.ll", "-o", "out/"]
    subprocess.run(command, cwd=tmp_path, env=farm.environment(env), check=True)
    assert "ret i32 42" in (tmp_path / "out/small.ll").read_text()
    assert text in (tmp_path / "out/large.ll").read_text()

    project.write("b.c", "int thrice(int x) { return 3 * x; }\n")
    env |= {"IRFORGE_STRICT": 1}
    assert project.compare("clang-22", "-O2", "-c", "a.c", env=env) == "hit"
    for _ in range(2):
        assert project.compare("clang-22", "-O2", "-c", "b.c", env=env) == "read_only"
    until(lambda: traces(served, "team") == before, 20)


def test_a_read_only_key_is_refused_all_that_stores_or_deletes(served):
    job = served.writer.submit(fresh().encode()).id
    batch = served.writer.submit_batch([Task(fresh().encode())]).parts[0]
    link, who = served.writer.share({"version": 1}), bearer(served.read_only)
    for method, path in [
        ("PUT", f"modules/{hashlib.sha256(b'{}').hexdigest()}"),
        *[("POST", path) for path in ("jobs", "batches", "shares")],
        *[("POST", f"{path}/cancel") for path in (f"jobs/{job}", f"batches/{batch}")],
        *[("DELETE", path) for path in (f"jobs/{job}", f"batches/{batch}", f"shares/{link}")],
        ("DELETE", "cache"),
    ]:
        problem(served.http.request(method, f"/v1/{path}", json={}, headers=who), 403, "read_only")
    assert served.reader.wait(job).status == "succeeded"
    assert served.reader.shared(link) == {"version": 1}


def test_a_read_only_key_is_hidden_from_version_1_and_can_be_revoked(served):
    key = served.key("other", "--read-only")
    assert not served.redis.hexists("irforge:api-keys", key[:16])
    assert served.http.get("/v1/toolchains", headers=bearer(key)).status_code == 200
    keys("revoke", key, "--data-dir", served.folder)
    problem(served.http.get("/v1/toolchains", headers=bearer(key)), 401, "unauthorized")


def test_a_purge_leaves_only_what_unfinished_jobs_need(served):
    with Client(served.url, api_key=served.key("leaver")) as client:
        large = bulky(20_000)[0].encode()
        client.compile_batch(map(Task, [fresh().encode(), b"define oops", large]))
        client.wait(client.submit(large + b" ", cache=False).id)
        link = client.share({"version": 1})
        endless = many_loops(3000).encode()
        job = client.submit(endless, CompileOptions(pipeline=",".join(["default<O3>"] * 50))).id

        def files():
            return [name for name in traces(served, "leaver") if name.startswith("/")]

        assert len(files()) == 4
        client.purge()
        (module,) = files()
        assert hashlib.sha256(endless).hexdigest()[-32:] in module
        assert client.cancel(job).status == "cancelled"
        assert client.shared(link) == {"version": 1}
    assert "links 1" in keys("purge", "leaver", "--data-dir", served.folder).stdout
    assert traces(served, "leaver") == set()
