"""What a job and a cache hit cost each shared part of a farm.

It takes CPU time, which other load on the machine changes little, less what each process spends
when idle. The work is Lua's files, from unoptimized bitcode to objects at O2.
"""

import asyncio
import ctypes
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from statistics import mean

import psutil
import redis

from irforge_farm.farm import Farm
from irforge_farm.settings import Settings
from tests.support import farm, programs

from .connection import Connection
from .harness import Bench

ROUTE = "/v1/compile/object?pipeline=O2"
HIT_ROUNDS = 20
RENEWALS = 2000
IDLE_SECONDS = 3


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """From each process's own clock, since /proc counts in steps of 10 ms."""
    total, clock = 0.0, ctypes.c_int()
    for process in processes:
        if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
            raise RuntimeError(f"process {process.pid} has ended")
        total += time.clock_gettime(clock.value)
    return total


class Meter:
    def __init__(self, parts: dict[str, list[psutil.Process]], store: redis.Redis) -> None:
        self._parts, self._store = parts, store
        spent, seconds = self._measure(lambda: time.sleep(IDLE_SECONDS))
        self.idle = {name: amount / seconds for name, amount in spent.items()}

    def cost(self, action: Callable[[], object], count: int) -> dict[str, float]:
        spent, seconds = self._measure(action)
        return {name: max(0, spent[name] - self.idle[name] * seconds) / count for name in spent}

    def _measure(self, action: Callable[[], object]) -> tuple[dict[str, float], float]:
        before, start = self._read(), time.perf_counter()
        action()
        seconds = time.perf_counter() - start
        return {name: value - before[name] for name, value in self._read().items()}, seconds

    def _read(self) -> dict[str, float]:
        stats = self._store.info("stats")
        return {f"{name}, ms": cpu_seconds(part) * 1000 for name, part in self._parts.items()} | {
            "Into Redis, kB": stats["total_net_input_bytes"] / 1000,
            "Out of Redis, kB": stats["total_net_output_bytes"] / 1000,
        }


def measure(server: farm.Running, meter: Meter, modules: list[bytes]) -> dict[str, dict]:
    with closing(Connection(server.url)) as connection:

        def rounds(count: int, route: str) -> dict[str, float]:
            def send() -> None:
                for module in modules * count:
                    connection.post(route, module)

            return meter.cost(send, count * len(modules))

        return {
            "A compile": rounds(1, ROUTE),
            "A hit": rounds(HIT_ROUNDS, ROUTE),
            "An idle second": meter.idle,
        }


def renewal_cost(meter: Meter, store: redis.Redis, url: str) -> dict[str, float]:
    """On a made-up record: a real job renews too seldom to stand out from the idle cost."""
    store.hset("benchmark", "token", "held")

    async def renew() -> None:
        ours = Farm(Settings(redis_url=url))
        for _ in range(RENEWALS):
            if await ours.steps.take("renew", work="benchmark", token="held") is False:
                raise RuntimeError("the lease was refused")
        await ours.close()

    return meter.cost(lambda: asyncio.run(renew()), RENEWALS)


def shares(bench: Bench) -> Iterator[str]:
    lua, clang = programs.lua(), programs.Clang.newest()
    modules = [clang.bitcode(source, *lua.flags).read_bytes() for source in lua.sources]
    env = {"IRFORGE_STORE_URL": (bench.scratch / "store").as_uri()}
    with (
        farm.redis_server() as database,
        farm.worker(database.url, env) as worker,
        farm.api(database.url, env) as server,
        redis.from_url(database.url) as store,
    ):
        server.wait_for("/readyz")
        server.http.post(ROUTE + "&cache=false", content=modules[0]).raise_for_status()
        main_process = psutil.Process(worker.process.pid)
        celery = [p for p in main_process.children() if p.cmdline() == main_process.cmdline()]
        parts = {
            "Redis": [psutil.Process(database.process.pid)],
            "API": [psutil.Process(server.process.pid)],
            "Worker's main processes": [main_process, *celery],
            "Pool processes": [pool for each in celery for pool in each.children()],
        }
        meter = Meter(parts, store)
        rows = measure(server, meter, modules)
        objects = [len(server.http.post(ROUTE, content=module).content) for module in modules]
        status = server.http.get("/v1/status").json()
        rows["A lease renewal"] = renewal_cost(meter, store, database.url)

    columns = list(rows["A compile"])
    yield f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|"
    for name, costs in rows.items():
        yield f"| {name} | {' | '.join(f'{costs[column]:.2f}' for column in columns)} |"
    module, code = (mean(sizes) / 1000 for sizes in (map(len, modules), objects))
    slot_ms = 1000 * status["compile_seconds"] / status["compiles"]["succeeded"]
    yield (
        f"\nThe means are {module:.1f} kB for a module, {code:.1f} kB for an object, "
        f"and {slot_ms:.0f} ms in a slot."
    )
