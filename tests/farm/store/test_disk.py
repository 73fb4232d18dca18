"""`irforge serve` on disks that are small or full."""

import errno
import re
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.farm.store.modules import compile_ir, unique, until_compiles
from tests.service.samples import problem
from tests.support import farm
from tests.support.cluster import outcome, until

FULL = "No space left on device"
ENV = {"IRFORGE_TOOLCHAINS": "llvm-22"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Redis and the store each have a disk of their own."""
    folder = tmp_path_factory.mktemp("disks")
    with ExitStack() as stack:
        for disk in (folder / "redis", folder / "store"):
            mount(stack, disk)
        server = stack.enter_context(farm.serve(ENV, folder, ["--concurrency=1"]))
        yield SimpleNamespace(http=server.http, folder=folder, process=server.process)


def mount(stack, disk):
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]).returncode:
        pytest.skip("this user may not mount a small disk")
    stack.callback(subprocess.run, ["umount", "--lazy", disk])


def fill(disk):
    with (disk / "filler").open("ab", buffering=0) as file, pytest.raises(OSError) as caught:
        while True:
            file.write(bytes(1 << 20))
    assert caught.value.errno == errno.ENOSPC


def test_a_result_that_finds_no_room_blames_the_disk(served):
    """The module is small enough for Redis, and its assembly is not."""
    source = "\n".join(f"int f{n}(int x) {{ return x * {n} / 7; }}" for n in range(100))
    request = {"source": source, "language": "c", "emit": ["ir", "asm", "object", "bitcode"]}
    fill(served.folder / "store")
    try:
        job = served.http.post("/v1/jobs", json=request).raise_for_status().json()
        error = outcome(served.http, job["id"])["error"]
    finally:
        (served.folder / "store/filler").unlink()
    assert FULL in error["detail"]


@pytest.mark.parametrize(("disk", "blamed"), [("store", "The store"), ("redis", "Redis")])
def test_a_full_disk_is_named_and_the_service_recovers(served, disk, blamed):
    http = served.http

    def refuses():
        fill(served.folder / disk)
        return not http.get("/readyz").is_success

    until(refuses)
    for answer in (
        http.get("/readyz"),
        compile_ir(http, unique(200_000)),
        http.post("/v1/jobs", json={"ir": unique(200_000)}),
    ):
        detail = problem(answer, 503, "unavailable")["detail"]
        assert detail.startswith(blamed) and FULL in detail
    (served.folder / disk / "filler").unlink()
    until_compiles(http)
    assert served.process.poll() is None


def test_the_cache_gives_way_on_a_disk_that_is_smaller_than_its_cap(served):
    for _ in range(40):
        ir = unique(500_000)
        until(lambda ir=ir: compile_ir(served.http, ir, emit=["object"]).is_success, 20)
    assert compile_ir(served.http, ir, emit=["object"]).json()["cached"]


def test_serve_on_a_full_disk_says_why_it_waits_and_then_starts(tmp_path):
    with ExitStack() as stack:
        mount(stack, data := tmp_path / "data")
        with farm.redis_server(data):
            pass
        fill(data)
        command = [farm.IRFORGE, "serve", "--port=0", "--concurrency=1", f"--data-dir={data}"]
        server = stack.enter_context(farm.running(command, ENV))
        server.wait_until(lambda: re.search(f"Not ready yet.*{FULL}", server.log))
        (data / "filler").unlink()
        server.wait_until(lambda: "is ready at" in server.log)


def test_serve_names_a_disk_that_is_full_when_it_starts(tmp_path):
    with ExitStack() as stack:
        mount(stack, tmp_path / "data")
        fill(tmp_path / "data")
        command = [farm.IRFORGE, "serve", "--port=0", f"--data-dir={tmp_path / 'data'}"]
        done = subprocess.run(command, capture_output=True, text=True, env=farm.environment())
    assert done.returncode == 1
    assert FULL in done.stderr and "Traceback" not in done.stderr
