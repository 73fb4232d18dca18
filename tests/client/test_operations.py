import inspect
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from irforge import AsyncClient, Client
from irforge.client import Task, batches, output_bytes
from irforge.errors import LimitError, RequestError
from irforge.models import CompileOptions, Target
from tests.support import farm
from tests.support.relay import LOSE

ROOT = Path(__file__).parents[2]
OBJECT = CompileOptions(emit=("object",))


def methods(relay):
    seen, relay.seen = relay.seen, []
    return [method for method, _ in seen]


def test_a_module_is_uploaded_once(client, relay, new_module):
    module = new_module()
    first = client.compile(module, OBJECT)
    assert (first.cached, methods(relay)) == (False, ["POST", "PUT", "POST"])
    assert client.compile(module, OBJECT).cached
    assert client.compile_to("object", module) == output_bytes(first, "object")
    client.upload(module)
    assert methods(relay) == ["POST", "POST", "HEAD"]
    assert output_bytes(first, "object").startswith(b"\x7fELF")


def test_without_the_cache_nothing_is_uploaded(client, relay, new_module):
    module = new_module()
    assert "ret i32 42" in client.compile(module, cache=False).outputs["ir"]
    assert b"ret i32 42" in client.compile_to("ir", module, cache=False)
    [result] = client.compile_batch([Task(module)], cache=False)
    assert not result.cached
    assert "PUT" not in methods(relay)


def test_a_raw_compile_takes_the_target(client, new_module):
    options = CompileOptions(target=Target(triple="aarch64-linux-gnu", features="+sve"))
    assert b"w0, #42" in client.compile_to("asm", new_module(), options)


def test_a_job_from_submit_to_artifact(client, new_module):
    module = new_module()
    job = client.submit(module, OBJECT)
    assert list(client.events(job.id))[-1].status == "succeeded"
    assert client.wait(job.id).result == client.job(job.id).result == client.result(job.id)
    assert client.artifact(job.id, "object") == client.compile_to("object", module)
    assert client.cancel(job.id).status == "succeeded"


def test_a_failed_job_is_a_state_for_wait_and_an_error_for_result(client):
    job = client.submit(b"define oops")
    assert client.wait(job.id).error.code == "syntax_error"
    with pytest.raises(RequestError, match="expected"):
        client.result(job.id)


def test_a_slow_job_is_waited_for_in_vain_and_cancelled(client):
    body = "(i32 %x) { %y = sdiv i32 %x, 7  ret i32 %y }\n"
    slow = "".join(f"define i32 @f{n}{body}" for n in range(40_000)).encode()
    job = client.submit(slow, OBJECT, cache=False)
    for wait in (client.wait, client.result):
        with pytest.raises(LimitError) as raised:
            wait(job.id, timeout=0.01)
        assert raised.value.code == "not_finished"
    assert client.cancel(job.id).status == "cancelled"
    with pytest.raises(LimitError, match="cancelled"):
        client.artifact(job.id, "object")


@pytest.mark.parametrize("job_id", ["", "../cache", "0" * 32])
def test_an_unknown_job_is_not_found(client, job_id):
    with pytest.raises(RequestError) as raised:
        client.cancel(job_id)
    assert raised.value.code == "not_found"


def test_a_batch_keeps_its_order_and_uploads_what_is_missing(
    client, relay, new_module, monkeypatch
):
    monkeypatch.setattr(batches, "_PART_JOBS", 2)
    one, two, broken = new_module(1), new_module(2), new_module("oops")
    client.upload(one)
    relay.seen.clear()
    first, second, failure, again = client.compile_batch(map(Task, [one, two, broken, two]))
    assert "ret i32 1" in first.outputs["ir"]
    assert "ret i32 2" in second.outputs["ir"]
    assert (failure.code, again.outputs) == ("syntax_error", second.outputs)
    assert methods(relay).count("PUT") == 2
    assert client.compile_batch([]) == []


def test_a_batch_may_exceed_the_services_limit(service, new_module):
    tasks = [Task(new_module(1))] * 2000 + [Task(new_module(2))]
    with Client(str(service.base_url)) as client:
        batch = client.submit_batch(tasks)
        states = client.wait_batch(batch)
        assert [(state.id, state.status) for state in states] == [
            (job, "succeeded") for job in batch.jobs
        ]
        assert (len(batch.parts), len(set(batch.jobs))) == (2, 2001)
        assert "ret i32 2" in client.result(batch.jobs[-1]).outputs["ir"]


def test_a_refusal_names_the_task_and_cancels_the_rest(client, relay, new_module, monkeypatch):
    monkeypatch.setattr(batches, "_PART_JOBS", 2)
    faulty = Task(new_module(), CompileOptions(toolchain="llvm-3"))
    with pytest.raises(RequestError, match=r"jobs\.3") as raised:
        client.submit_batch([Task(new_module())] * 3 + [faulty])
    assert raised.value.members["index"] == 3
    assert methods(relay)[-1] == "DELETE"


def test_a_batch_fits_itself_to_a_small_queue_and_is_purged(new_module):
    tasks = [Task(new_module(n) + b" " * 30_000) for n in range(8)]
    with (
        farm.serve({"IRFORGE_MAX_QUEUED_BYTES": 100_000}, arguments=["--concurrency=1"]) as server,
        Client(server.url, retries=0) as client,
    ):
        results = client.compile_batch(tasks)
        assert all(f"ret i32 {n}" in results[n].outputs["ir"] for n in range(8))
        assert client.purge() == {"results": 8, "modules": 8}


@pytest.mark.parametrize("cache", [True, False])
def test_a_batch_gets_every_result_past_the_retained_cap(small_retention, cache):
    texts = [random.Random(n).randbytes(20_000).hex() for n in range(6)]
    tasks = [Task(f'@t = constant [40000 x i8] c"{text}"'.encode()) for text in texts]
    small_retention.purge()
    states = small_retention.wait_batch(small_retention.submit_batch(tasks, cache=cache))
    assert "queue_full" in [state.error.code for state in states if state.error]
    for _ in range(2):  # With some room for results, and then with none for jobs.
        *results, broken = small_retention.compile_batch(
            [*tasks, Task(b"define oops")], cache=cache
        )
        assert all(text in each.outputs["ir"] for text, each in zip(texts, results, strict=True))
        assert broken.code == "syntax_error"


@pytest.fixture(scope="module")
def small_retention():
    settings = {"IRFORGE_MAX_RETAINED_BYTES": 55_000, "IRFORGE_TOOLCHAINS": "llvm-22"}
    with (
        farm.serve(settings, arguments=["--concurrency=1"]) as server,
        Client(server.url, retries=0) as client,
    ):
        yield client


def test_listings(client):
    default = client.toolchains()[0]
    assert "combine-muladd" in [each.name for each in client.passes(default.name)]
    assert any("neoverse-n1" in each.cpus for each in client.targets())


def test_a_listing_links_its_lines(client):
    module = b"define i32 @f() {\n\n  ret i32 7\n}\n"
    listing = client.listing(module, CompileOptions(source_lines=True)).listings["ir"]
    assert dict(zip(listing.text.split("\n"), listing.lines, strict=True))["  ret i32 7"] == 3


def test_a_share_link_comes_back_and_outlasts_a_lost_answer(client, relay):
    state = {"version": 1, "note": "é", "large": 2**70}
    relay.faults["POST"].append(LOSE)
    share_id = client.share(state)
    assert client.shared(share_id) == state
    with pytest.raises(RequestError, match="no such share link"):
        client.shared("an-id_like-any__")
    client.unshare(share_id)
    with pytest.raises(RequestError, match="no such share link"):
        client.shared(share_id)


def test_methods_are_real_functions_that_a_subclass_may_override():
    class Quiet(Client):
        def status(self):
            return "quiet"

    class Quieter(Quiet):
        pass

    with Quieter("127.0.0.1:1") as client:
        assert client.status() == "quiet"
        assert list(inspect.signature(client.wait).parameters) == ["job_id", "timeout"]
    assert inspect.iscoroutinefunction(AsyncClient.wait)


def test_the_package_loads_the_client_only_on_demand():
    probe = "import sys; known = set(sys.modules); import irforge; print(*set(sys.modules) - known)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).split() == ["irforge"]


def test_the_manuals_examples_run(service, tmp_path, monkeypatch, capsys):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs/client.md").read_text()
    script = "\n".join(re.findall(r"```python\n(.*?)```", manual, re.S))
    exec(script.replace("http://127.0.0.1:8000", str(service.base_url)), {})
    printed = capsys.readouterr().out
    for expected in ("vectorized loop", "succeeded", "task 3: unknown_pass", "syntax_error 1"):
        assert expected in printed
    for name in ("sum.o", "job.o", "O3.o"):
        assert (tmp_path / name).read_bytes().startswith(b"\x7fELF")
