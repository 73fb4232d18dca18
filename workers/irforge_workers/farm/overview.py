"""The whole farm at a glance, for `irforge status` and the metrics."""

from typing import NamedTuple

import orjson

from irforge.models import Priority
from irforge_workers.farm import keys, records
from irforge_workers.farm.link import Link


class Worker(NamedTuple):
    name: str
    """host:pid:token"""
    slots: int
    """Its `--concurrency`. It has one more, which only interactive work may take."""
    running: int
    toolchains: list[str]


class Queue(NamedTuple):
    toolchain: str
    build: str
    priority: Priority
    depth: int


class Overview(NamedTuple):
    workers: list[Worker]
    queues: list[Queue]
    running: int
    queued_bytes: dict[str, int]
    """By tenant: what counts against its cap."""
    used_memory: int
    max_memory: int
    """0 if Redis has no limit."""
    evicted_keys: int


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
return {{workers, queues, call('ZCARD', '{keys.LEASES}'), call('HGETALL', '{keys.QUEUED_BYTES}'),
  type(info) == 'string' and info or ''}}
""")


async def overview(link: Link) -> Overview:
    offers, queues, running, charges, info = await link.send(_READ([]))
    workers: dict[bytes, Worker] = {}
    for name, slots, busy, description in sorted(offers, key=lambda offer: offer[0]):
        worker = workers.setdefault(name, Worker(name.decode(), int(slots), busy, []))
        worker.toolchains.append(_toolchain(description))
    figures = dict(line.split(":", 1) for line in info.decode().splitlines() if ":" in line)
    return Overview(
        list(workers.values()),
        [
            Queue(_toolchain(description), build.decode(), priority.decode(), depth)
            for description, build, priority, depth in queues
        ],
        running,
        {name.decode(): int(size) for name, size in zip(charges[::2], charges[1::2], strict=True)},
        *(int(figures.get(name, 0)) for name in ("used_memory", "maxmemory", "evicted_keys")),
    )


def _toolchain(description: bytes) -> str:
    _, toolchain = orjson.loads(description)
    return str(toolchain["name"])
