"""Whether a cache far larger than Redis's memory hits on a second pass, and what Redis pays."""

import random
import time
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import redis

from tests.support import farm, s3

from .harness import Bench

GIB = 1 << 30
CONSTANT_BYTES, COPIES = 1 << 20, 8
"""Bitcode holds a constant once. In the object, its copies lie too far apart to be compressed."""


def second_pass(bench: Bench) -> Iterator[str]:
    yield (
        "| Store | APIs and workers | Results | Stored | Hits | First pass | Second pass "
        "| Redis's peak | Redis for each result |\n|---|---|---|---|---|---|---|---|---|"
    )
    yield measure("a folder", {"IRFORGE_STORE_URL": (bench.scratch / "store").as_uri()}, 10, 1)
    if s3.MINIO:
        with s3.minio() as env:
            yield measure("MinIO", env | {"IRFORGE_STORE_URL": f"s3://{s3.BUCKET}"}, 1, 2)
    else:
        yield f"\nS3 was not measured: {s3.NO_MINIO}."


def measure(store: str, env: Mapping[str, str], gibibytes: int, processes: int) -> str:
    count = gibibytes * GIB // (CONSTANT_BYTES * COPIES)
    with ExitStack() as stack:
        url = stack.enter_context(farm.redis_server(memory="256mb")).url
        database = stack.enter_context(redis.Redis.from_url(url))
        for _ in range(processes):
            stack.enter_context(farm.worker(url, env, concurrency=2 // processes))
        apis = [stack.enter_context(farm.api(url, env)) for _ in range(processes)]
        apis[0].wait_until(
            lambda: len(apis[0].http.get("/v1/status").json()["workers"]) == processes
        )
        module = _module(apis[0].http)

        def send(number: int, turn: int) -> tuple[bool, int]:
            """Each result is fetched through another API than it was made through."""
            http = apis[(number + turn) % processes].http
            answer = http.post(
                "/v1/compile/object?pipeline=O0",
                content=module + number.to_bytes(4),
                headers={"Accept-Encoding": "identity"},
            ).raise_for_status()
            return answer.headers["x-irforge-cached"] == "true", zlib.crc32(answer.content)

        def one_pass(turn: int) -> tuple[list[tuple[bool, int]], float]:
            start = time.perf_counter()
            with ThreadPoolExecutor(4) as pool:
                answers = list(pool.map(send, range(count), [turn] * count))
            return answers, time.perf_counter() - start

        def used() -> int:
            memory = database.info("memory")
            buffers = memory["mem_clients_normal"] + memory["mem_aof_buffer"]
            return int(memory["used_memory"] - buffers)

        for turn in range(8):  # So that Redis has loaded the scripts.
            send(count + turn // 2, turn)
        before = used()
        (made, first), (fetched, second) = one_pass(0), one_pass(1)
        if any(cached for cached, _ in made):
            raise RuntimeError("the first pass had hits")
        hits = sum(new == (True, old[1]) for old, new in zip(made, fetched, strict=True))
        stored = apis[0].http.get("/v1/status").json()["stored_bytes"]
        return (
            f"| {store} | {processes} | {count:,} | {stored / GIB:.2f} GiB | {hits:,} "
            f"| {first:.0f} s | {second:.0f} s | {database.info()['used_memory_peak'] / 2**20:.1f} "
            f"MiB | {(used() - before) / count:,.0f} bytes |"
        )


def _module(http: httpx.Client) -> bytes:
    noise = "\\" + random.Random(0).randbytes(CONSTANT_BYTES).hex("\\")
    text = "".join(
        f'@noise{copy} = constant [{CONSTANT_BYTES} x i8] c"{noise}"\n' for copy in range(COPIES)
    )
    answer = http.post("/v1/compile/bitcode?pipeline=O0&cache=false", content=text)
    return answer.raise_for_status().content
