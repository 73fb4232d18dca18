"""Whatever dies, every accepted job ends with the right bytes.

IRFORGE_FAULT_JOBS=1000 is the long form.
"""

import os
import signal
import time
from contextlib import contextmanager, suppress

import psutil
import redis

from irforge_engine.installations import find_installations
from tests.service.samples import many_loops
from tests.support import cluster
from tests.support.cluster import compiling, until
from tests.support.programs import run

JOBS = int(os.environ.get("IRFORGE_FAULT_JOBS", "70"))
TOOLCHAIN = find_installations()[0].name
MARK = "987654321"
MODULE = f'target triple = "x86_64-pc-linux-gnu"\n@mark = global i32 {MARK}\n{many_loops(60)}'


def submit(farm):
    """A refusal is no loss: the client tries again, as Retry-After tells it to."""

    def accepted():
        answer = farm.http.post("/v1/jobs", json={"ir": MODULE.replace(MARK, str(len(farm.ids)))})
        assert answer.status_code in (202, 429, 503), answer.text
        return answer.status_code == 202 and answer.json()["id"]

    farm.ids.append(until(accepted))


def at_work(farm, worker):
    """Its compiling processes. More jobs are sent if the queue runs dry first."""

    def found():
        if farm.http.get(f"/v1/jobs/{farm.ids[-1]}").json()["status"] != "queued":
            submit(farm)
        return compiling(worker)

    return until(found, seconds=30)


@contextmanager
def kill_a_job(farm):
    for process in at_work(farm, farm.workers[-1]):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    yield


@contextmanager
def kill_a_pool_process(farm):
    at_work(farm, farm.workers[-1])
    signal_all(cluster.pool_processes(farm.workers[-1]), signal.SIGKILL)
    yield


@contextmanager
def kill_celery(farm):
    at_work(farm, farm.workers[-1])
    signal_all(cluster.celery_workers(farm.workers[-1]), signal.SIGKILL)
    yield


@contextmanager
def kill_a_worker(farm):
    at_work(farm, farm.workers[-1])
    cluster.kill(farm.workers.pop())
    yield
    farm.add_worker(TOOLCHAIN)


@contextmanager
def kill_the_api(farm):
    cluster.kill(farm.apis.pop())
    farm.add_api()
    yield


@contextmanager
def kill_redis(farm):
    cluster.kill(farm.redis)
    time.sleep(1)
    farm.start_redis()
    yield


@contextmanager
def pause_a_worker(farm):
    """For longer than a lease, so that it wakes with a job that has passed to another."""
    at_work(farm, farm.workers[0])
    paused = cluster.family(farm.workers[0])
    signal_all(paused, signal.SIGSTOP)
    try:
        yield
        time.sleep(7)
    finally:
        signal_all(paused, signal.SIGCONT)


def signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def fill_redis(farm):
    """With keys that cannot be evicted, so that everything that can be goes first."""
    with redis.Redis.from_url(farm.redis.url) as client:
        names = [f"ballast:{number}" for number in range(2000)]
        with suppress(redis.OutOfMemoryError):
            for name in names:
                client.set(name, bytes(100_000))
            raise AssertionError("Redis did not fill up")
        time.sleep(2)
        client.delete(*names)
    yield


FAULTS = [
    kill_a_job,
    kill_a_pool_process,
    kill_celery,
    kill_a_worker,
    kill_the_api,
    kill_redis,
    pause_a_worker,
    fill_redis,
]


def test_every_accepted_job_ends_with_the_right_bytes():
    opt = f"opt-{TOOLCHAIN.removeprefix('llvm-')}"
    reference = run(opt, "-S", "-passes=default<O2>", stdin=MODULE.encode()).decode()
    with cluster.cluster(memory="64mb") as farm:
        farm.add_worker(TOOLCHAIN), farm.add_worker(TOOLCHAIN), farm.add_api()
        farm.wait_for_workers(2)
        farm.ids, jobs = [], []
        share = -(-JOBS // len(FAULTS))
        for fault in FAULTS:
            farm.wait_for_workers(2)
            for _ in range(share - 2):
                submit(farm)
            with fault(farm):
                submit(farm), submit(farm)
            # All end before the next fault, because a job that is lost three times rightly fails.
            jobs += [cluster.outcome(farm.http, job_id) for job_id in farm.ids[len(jobs) :]]
        assert jobs == [cluster.outcome(farm.http, job_id) for job_id in farm.ids]
        assert all(worker.process.poll() is None for worker in farm.workers)

    for number, job in enumerate(jobs):
        assert job["status"] == "succeeded", f"job {number}: {job}"
        assert job["result"]["outputs"]["ir"] == reference.replace(MARK, str(number))
    retried = sum(job["attempts"] > 1 for job in jobs)
    print(f"{len(jobs)} jobs, {retried} run again")
    assert retried >= 2  # Or the faults hit nothing.
