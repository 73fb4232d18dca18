"""The farm's status as clients see it. It names no tenant."""

import orjson

from irforge.status import FarmStatus, QueueStatus, WorkerStatus
from irforge_workers.farm import keys, records, tally
from irforge_workers.farm.link import Link

_READ = records.script(f"""
local workers, queues = {{}}, {{}}
local builds = call('HGETALL', '{keys.BUILDS}')
for i = 1, #builds, 2 do
  local build, toolchain = builds[i], builds[i + 1]
  for _, worker in ipairs(call('ZRANGEBYSCORE', '{keys.WORKERS_PREFIX}' .. build, now, '+inf')) do
    local running = call('SCARD', busy(worker, 'batch'))
      + call('SCARD', busy(worker, 'interactive'))
    local slots = call('HGET', profile(worker), 'slots') or 0
    table.insert(workers, {{worker, slots, running, toolchain}})
  end
  for _, priority in ipairs(priorities) do
    local depth = 0
    for _, tenant in ipairs(call('ZRANGE', turns(build, priority), 0, -1)) do
      depth = depth + call('ZCARD', queue(build, priority, tenant))
    end
    if depth > 0 or staffed(build) then
      table.insert(queues, {{toolchain, build, priority, depth}})
    end
  end
end
local info = redis.pcall('INFO', 'memory', 'stats')
return {{workers, queues, call('ZCARD', '{keys.LEASES}'), call('HVALS', '{keys.QUEUED_BYTES}'),
  type(info) == 'string' and info or ''}}
""")


async def read_status(link: Link) -> FarmStatus:
    offers, queues, running, charges, info = await link.send(_READ([]))
    counts = await tally.totals(link)
    workers: dict[bytes, WorkerStatus] = {}
    for name, slots, busy, description in sorted(offers, key=lambda offer: offer[0]):
        worker = WorkerStatus(name=name, slots=int(slots), running=busy, toolchains=[])
        workers.setdefault(name, worker).toolchains.append(_toolchain(description))
    figures = dict(line.split(":", 1) for line in info.decode().splitlines() if ":" in line)
    return FarmStatus(
        workers=list(workers.values()),
        queues=[
            QueueStatus(toolchain=_toolchain(offer), build=build, priority=priority, depth=depth)
            for offer, build, priority, depth in queues
        ],
        running=running,
        queued_bytes=sum(map(int, charges)),
        hits=counts[tally.HITS],
        misses=counts[tally.MISSES],
        compiles={
            name.removeprefix(tally.COMPILES_PREFIX): count
            for name, count in counts.most_common()
            if name.startswith(tally.COMPILES_PREFIX)
        },
        compile_seconds=counts[tally.COMPILE_MICROSECONDS] / 1e6,
        used_memory=int(figures.get("used_memory", 0)),
        max_memory=int(figures.get("maxmemory", 0)),
        evicted_keys=int(figures.get("evicted_keys", 0)),
    )


def _toolchain(description: bytes) -> str:
    _, toolchain = orjson.loads(description)
    return str(toolchain["name"])
