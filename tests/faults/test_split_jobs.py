"""Split jobs on real workers with one slot each."""

import uuid
from contextlib import suppress

import psutil
import pytest
import redis

from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_engine.split import compile_here
from irforge_farm.settings import Settings
from tests.support import cluster, farm, records
from tests.support.cluster import compiling, until

INSTALLATION = find_installations()[0]
SPLIT = {"emit": ["object"], "split": True}
FUNCTIONS, STEPS = 120, 150


def module(name, edit=0):
    lines = ['target triple = "x86_64-pc-linux-gnu"']
    for number in range(FUNCTIONS):
        lines.append(f"define i32 @{name}_{number}(i32 %v0) {{")
        for step in range(STEPS):
            factor = 2 * (number + step) + 3 + (edit if number == step == 7 else 0)
            lines.append(f"  %m{step} = mul i32 %v{step}, {factor}")
            lines.append(f"  %v{step + 1} = xor i32 %m{step}, %v{step // 2}")
        lines.append(f"  ret i32 %v{STEPS}\n}}")
    return "\n".join(lines)


@pytest.fixture
def name():
    return f"f{uuid.uuid4().hex[:8]}"


@pytest.fixture(scope="module")
def reference():
    with Compiler(INSTALLATION, Settings()) as compiler:
        options = CompileOptions(**SPLIT)
        yield lambda ir: compile_here(compiler, ir.encode(), options).outputs["object"]


@pytest.fixture(scope="module")
def shared_machines():
    with cluster.cluster() as machines, redis.Redis.from_url(machines.redis.url) as machines.store:
        machines.add_worker(INSTALLATION.name), machines.add_api()
        machines.wait_for_workers(1)
        yield machines


@pytest.fixture
def machines(shared_machines):
    yield shared_machines
    until(lambda: not leftovers(shared_machines), seconds=10)


def leftovers(machines):
    return records.unfinished(machines.store)


def submit(machines, ir):
    return machines.http.post("/v1/jobs", json={"ir": ir, **SPLIT}).json()["id"]


def object_of(machines, job_id):
    return machines.http.get(f"/v1/jobs/{job_id}/artifacts/object").content


def stop_a_part(machines):
    """Answers the process of a running part, which can then not end by itself."""

    def stopped():
        if records.batches(machines.store):
            for process in compiling(machines.workers[-1]):
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
                    until(lambda p=process: p.status() != psutil.STATUS_RUNNING)
                    if process.status() == psutil.STATUS_STOPPED:
                        return process
        return None

    return until(stopped, seconds=60)


def test_one_slot_is_enough_and_an_edit_compiles_one_part(machines, name, reference):
    cold = cluster.outcome(machines.http, submit(machines, module(name)))
    assert (cold["status"], cold["attempts"]) == ("succeeded", 1)
    split = cold["result"]["split"]
    assert split["parts"] == split["compiled"] > 2

    edited = module(name, edit=1000)
    job = cluster.outcome(machines.http, submit(machines, edited))
    assert job["result"]["split"] == split | {"compiled": 1, "reused": split["parts"] - 1}
    assert object_of(machines, job["id"]) == reference(edited) != object_of(machines, cold["id"])

    afresh = machines.http.post("/v1/compile", json={"ir": edited, "cache": False, **SPLIT})
    assert afresh.json()["split"] == split


def test_cancelling_stops_the_running_part_and_the_queued_ones(machines, name):
    job_id = submit(machines, module(name))
    process = stop_a_part(machines)
    assert machines.http.get(f"/v1/jobs/{job_id}").json()["status"] == "running"
    status = machines.http.get("/v1/status").json()
    (round_,) = records.batches(machines.store)
    assert status["running"] == 1
    unfinished = int(machines.store.hget(round_, "open"))
    assert sum(queue["depth"] for queue in status["queues"]) == unfinished - 1
    machines.http.delete(f"/v1/jobs/{job_id}")
    assert leftovers(machines) == []
    until(lambda: not process.is_running())


def test_a_worker_that_is_killed_during_a_part_costs_only_that_part(machines, name, reference):
    job_id = submit(machines, module(name))
    stop_a_part(machines)
    cluster.kill(machines.workers[-1])
    machines.add_worker(INSTALLATION.name)
    job = cluster.outcome(machines.http, job_id)
    assert (job["status"], job["attempts"]) == ("succeeded", 1)
    assert object_of(machines, job_id) == reference(module(name))


def test_an_anonymous_caller_gets_one_compile(machines, name):
    ir = module(name)[: 1000 * 1000].rpartition("define")[0]
    keyed = machines.http.post("/v1/compile", json={"ir": ir, **SPLIT}).json()["split"]
    with farm.api(machines.redis.url, {"IRFORGE_PUBLIC": "true"}) as public:
        public.wait_for("/readyz")
        split = public.http.post("/v1/compile", json={"ir": ir, **SPLIT}).json()["split"]
    assert keyed["parts"] > split["parts"] == 1
    assert "API key" in split["reason"]
