"""Mixed work, under which memory and descriptors must level off.

Results expire soon, so that Redis reaches its steady state. `SOAK_SECONDS=600` runs it for longer.
"""

import itertools
import os
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import httpx
import psutil

from tests.service.samples import many_loops
from tests.support import cluster, farm

from .harness import Bench

SETTINGS = {"IRFORGE_CACHE_TTL_SECONDS": 15, "IRFORGE_JOB_RETENTION_SECONDS": 15}
SAMPLES = 4


def one_round(http: httpx.Client, number: int) -> None:
    """A miss, hits, an error, a job and its events, a cancelled job, and a caller that leaves."""
    small, slow = (f"{many_loops(size)}; {number}" for size in (1, 200))
    for _ in range(5):
        http.post("/v1/compile", json={"ir": small, "remarks": True}).raise_for_status()
    if http.post("/v1/compile/asm", content=f"not IR {number}").status_code != 422:
        raise RuntimeError("bad input was not refused")
    job_id = http.post("/v1/jobs", json={"ir": small, "emit": ["object"]}).json()["id"]
    if "succeeded" not in http.get(f"/v1/jobs/{job_id}/events").text:
        raise RuntimeError("a job did not succeed")
    job_id = http.post("/v1/jobs", json={"ir": slow}).json()["id"]
    http.delete(f"/v1/jobs/{job_id}").raise_for_status()
    with suppress(httpx.ReadTimeout):
        http.post("/v1/compile/object", content=slow, timeout=0.03)


def measure(server: farm.Running) -> tuple[Counter[str], Counter[str]]:
    mebibytes, descriptors = Counter[str](), Counter[str]()
    jobs = cluster.job_processes(server)
    for process in cluster.family(server):
        with suppress(psutil.Error):
            words = " ".join(process.cmdline())
            role = next((r for r in ("redis-server", "sandbox", " api") if r in words), "worker")
            if process not in jobs:
                mebibytes[role] += process.memory_info().rss / 2**20
                descriptors[role] += process.num_fds()
    return mebibytes, descriptors


def levels(_: Bench) -> Iterator[str]:
    seconds = float(os.environ.get("SOAK_SECONDS", 80))
    roles = {" api": "API", "worker": "Worker", "sandbox": "Fork servers", "redis-server": "Redis"}
    yield f"| Second | Rounds | {' | '.join(f'{name}, MiB (fds)' for name in roles.values())} |"
    yield "|---" * (len(roles) + 2) + "|"
    with farm.serve(SETTINGS) as server:
        start, rounds = time.monotonic(), itertools.count()
        for sample in range(1, SAMPLES + 1):
            while time.monotonic() - start < seconds * sample / SAMPLES:
                one_round(server.http, number := next(rounds))
            mebibytes, descriptors = measure(server)
            cells = " | ".join(f"{mebibytes[role]:.0f} ({descriptors[role]})" for role in roles)
            yield f"| {time.monotonic() - start:.0f} | {number} | {cells} |"
