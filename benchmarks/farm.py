"""How promptly the farm recovers, cancels, and lets interactive work through."""

import itertools
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import quantiles

import httpx

from irforge_engine.installations import find_installations
from tests.service.samples import many_loops
from tests.support import cluster
from tests.support.cluster import compiling, until

from .compile_speed import LOOP, ROUTE
from .connection import Connection
from .harness import Bench, Row, seconds_taken

TRIES = 3
_serial = itertools.count()


def _unique(loops: int) -> dict[str, str]:
    return {"ir": f"{many_loops(loops)}; {next(_serial)}"}


def _worst(work: str, seconds: list[float], target: float) -> Row:
    best, worst = f"{min(seconds):.2f} s", f"{max(seconds):.2f} s"
    return Row(work, best, worst, worst, f"at most {target:g} s", max(seconds) <= target)


def reactions(_: Bench) -> Iterator[Row]:
    toolchain = find_installations()[0].name
    cancellations, recoveries = [], []
    with cluster.cluster() as farm:
        farm.add_worker(toolchain)
        http = farm.add_api().http
        for _ in range(TRIES):
            farm.wait_for_workers(1)
            job_id = http.post("/v1/jobs", json=_unique(4000)).json()["id"]
            (process,) = until(lambda: compiling(farm.workers[0]))
            start = time.perf_counter()
            http.delete(f"/v1/jobs/{job_id}")
            until(lambda process=process: not process.is_running())
            cancellations.append(time.perf_counter() - start)

            job_id = http.post("/v1/jobs", json=_unique(4000)).json()["id"]
            until(lambda: compiling(farm.workers[0]))
            farm.add_worker(toolchain)
            farm.wait_for_workers(2)
            cluster.kill(farm.workers.pop(0))
            recoveries.append(seconds_taken(lambda: until(lambda: compiling(farm.workers[0]))))
            http.delete(f"/v1/jobs/{job_id}")
            until(lambda: not compiling(farm.workers[0]))
    yield _worst("from cancelling to the end of the job's process", cancellations, 0.5)
    yield _worst("from `kill -9` of a worker to its job running again", recoveries, 10)


def under_load(bench: Bench) -> Iterator[Row]:
    module = bench.clang.bitcode(LOOP).read_bytes()

    def p95() -> float:
        seconds = []
        with closing(Connection(bench.url)) as connection:
            for _ in range(200):
                body = module + (next(_serial) + 2**30).to_bytes(4)
                seconds.append(seconds_taken(lambda body=body: connection.post(ROUTE, body)))
                time.sleep(0.02)
        return quantiles(seconds, n=20)[-1] * 1000

    idle = p95()
    with httpx.Client(base_url=bench.url, timeout=60) as http:
        batch = http.post("/v1/batches", json={"jobs": [_unique(100) for _ in range(1500)]}).json()
        loaded = p95()
        if http.get(f"/v1/jobs/{batch['jobs'][-501]}").json()["status"] != "queued":
            raise RuntimeError("fewer than 500 jobs stayed queued")
        http.delete(f"/v1/batches/{batch['id']}")
    ratio = loaded / idle
    work = "a 12-line loop at p95, with over 500 batch jobs queued"
    yield Row(work, f"{loaded:.1f} ms", f"{idle:.1f} ms", f"{ratio:.2f}x", "at most 3x", ratio <= 3)
