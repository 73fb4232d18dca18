"""The farm's status as clients see it. It names no tenant."""

from collections import Counter

from irforge.status import FarmStatus, QueueStatus, WorkerStatus
from irforge_farm.accounts import counters
from irforge_farm.database.names import key
from irforge_farm.farm import Farm
from irforge_farm.jobs.roster import toolchain_of


async def read_status(farm: Farm) -> FarmStatus:
    database, roster = farm.database, farm.roster
    await farm.refresh()
    staffed = [build.id for build in roster.builds.values() if build.workers]
    depths = Counter({(b, priority): 0 for b in staffed for priority in ("interactive", "batch")})
    running: Counter[str] = Counter()
    for line in map(bytes.decode, await database.send("SMEMBERS", key("lines"))):
        waiting = [("ZCARD", key(part, line)) for part in ("backlog", "sent")]
        *sizes, started = await database.send_all([*waiting, ("SMEMBERS", key("running", line))])
        build, priority, _ = line.split()
        depths[build, priority] += sum(sizes)
        workers = await database.send_all([("HGET", work, "worker") for work in started])
        running.update(worker.decode() for worker in workers if worker)
    counts = await farm.counters.totals()
    totals = await database.send("HGETALL", key("totals"))
    info = await database.ask("INFO", "memory", "stats")
    return FarmStatus(
        workers=[
            WorkerStatus(
                name=name,
                slots=worker.slots,
                running=running[name],
                toolchains=list(map(toolchain_of, worker.builds)),
            )
            for name, worker in sorted(roster.workers.items())
        ],
        queues=[
            QueueStatus(toolchain=toolchain_of(build), build=build, priority=priority, depth=depth)
            for (build, priority), depth in depths.items()
        ],
        running=running.total(),
        queued_bytes=int(totals.get(b"queued:bytes", 0)),
        retained_bytes=int(totals.get(b"retained:bytes", 0)),
        stored_bytes=int(totals.get(b"stored:bytes", 0)),
        hits=counts[counters.HITS],
        misses=counts[counters.MISSES],
        compiles={
            name.removeprefix(counters.COMPILES_PREFIX): count
            for name, count in counts.most_common()
            if name.startswith(counters.COMPILES_PREFIX)
        },
        compile_seconds=counts[counters.COMPILE_MICROSECONDS] / 1e6,
        used_memory=info.get("used_memory", 0),
        max_memory=info.get("maxmemory", 0),
        evicted_keys=info.get("evicted_keys", 0),
    )
