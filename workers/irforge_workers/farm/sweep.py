"""The upkeep that every worker and API process takes a turn at, so no request need wait for it."""

from irforge.errors import problem
from irforge_workers.farm import keys, records, results
from irforge_workers.farm.commands import Command
from irforge_workers.settings import Settings

_INTERVAL_MS = 400
_OUTAGE_MS = 2500
"""A gap between sweeps that shows that Redis, or the whole farm, was down."""
_FORGET_BUILD_MS = 24 * 3600 * 1000
_STEPS = 500
"""Of each kind in one sweep, which holds up all other commands."""

_SWEEP = records.script(
    f"""
local grace, abandoned, stranded = tonumber(ARGV[1]), ARGV[2], ARGV[3]
local gap = now - (call('GET', 'irforge:swept') or 0)
if gap >= 0 and gap < {_INTERVAL_MS} then return end
call('SET', 'irforge:swept', now)
local outage = gap > {_OUTAGE_MS}

local function due(key) return call('ZRANGEBYSCORE', key, '-inf', now, 'LIMIT', 0, {_STEPS}) end

-- Nobody could renew a lease during an outage, so each gets time to do that.
if outage then
  for _, work in ipairs(call('ZRANGE', '{keys.LEASES}', 0, -1)) do
    call('ZADD', '{keys.LEASES}', 'GT', now + {_OUTAGE_MS}, work)
  end
end

local builds, heirs = {{}}, {{}}
local listed = call('HGETALL', '{keys.BUILDS}')
for i = 1, #listed, 2 do
  local id, description = listed[i], cjson.decode(listed[i + 1])
  local build = {{id = id, first_seen = description[1], name = description[2].name}}
  for _, worker in ipairs(due('{keys.WORKERS_PREFIX}' .. id)) do
    dismiss(worker)
    call('ZREM', '{keys.WORKERS_PREFIX}' .. id, worker)
  end
  local heir = heirs[build.name]
  if not staffed(id) then table.insert(builds, build)
  elseif not heir or heir.first_seen < build.first_seen then heirs[build.name] = build end
end

for _, work in ipairs(due('{keys.LEASES}')) do retry(work, abandoned) end

local function first_queued(build)
  for _, priority in ipairs(priorities) do
    local tenant = call('ZRANGE', turns(build, priority), 0, 0)[1]
    if tenant then return call('ZRANGE', queue(build, priority, tenant), 0, 0)[1] end
  end
end

-- A plan is valid only for the build that made it.
local function move(work, build)
  local tenant, request = unpack(call('HMGET', work, 'tenant', 'request'))
  local result = result_key(tenant, build, request)
  detach(work)
  unlist(work)
  drop_parts(work)
  forget_plan(work)
  call('HSET', work, 'build', build, 'result', result)
  call('SET', maker(result), work, 'NX')
  enqueue(work)
  announce_jobs(work)
end

for _, build in ipairs(builds) do
  local history, heir = '{keys.HISTORY_PREFIX}' .. build.id, heirs[build.name]
  call(outage and 'HSET' or 'HSETNX', history, 'missed', now)
  local missed_for = now - call('HGET', history, 'missed')
  for _ = 1, (heir or missed_for > grace) and {_STEPS} or 0 do
    local work = first_queued(build.id)
    if not work then break end
    work = parents_of(work)[1] or work
    if heir then move(work, heir.id) else conclude(work, stranded, true, 0) end
  end
  if missed_for > {_FORGET_BUILD_MS} and not first_queued(build.id) then
    call('HDEL', '{keys.BUILDS}', build.id)
    call('DEL', history)
  end
end

local steps = 0
for _, record in ipairs(due('{keys.RETAINED}')) do
  for job in (call('HGET', record, 'jobs') or record):gmatch('%S+') do
    local tenant, outcome = unpack(call('HMGET', job, 'tenant', 'outcome'))
    if tenant then
      charge_retained(tenant, -finished_size(job) - (outcome and release(outcome) or 0))
    end
    call('DEL', job)
    steps = steps + 1
  end
  call('DEL', record)
  call('ZREM', '{keys.RETAINED}', record)
  if steps >= {_STEPS} then break end
end
""",
    even_when_full=True,
)


def sweep(settings: Settings) -> Command:
    """Retry work whose lease has lapsed, rehome work that has no worker, and drop old jobs."""
    grace = settings.worker_grace_seconds
    stranded = problem("no_worker", f"No worker had the job's toolchain for {grace} seconds.")
    return _SWEEP([], grace * 1000, records.ABANDONED, results.pack("", stranded))
