"""Lua functions for the records in Redis, each of which carries a `version`.

    job ─────┐               queued ──claim──> running ──finish──> (deleted; all are told)
    job ─────┼──> work          ^                 │
    waiter ──┘                  └─────retry───────┘

*Work* is one compile. It lasts while someone wants it: an accepted *job*, a *waiter*, which is
a synchronous request, or other work that it is a part of (see `parents`). Records, and the modules
and results that they *hold*, have no TTL, so a full Redis cannot evict them. `sweep` removes jobs
when their retention is over.
"""

from irforge.errors import problem
from irforge_workers.farm import keys, ledgers, parents, queues, results
from irforge_workers.farm.commands import Script

VERSION = 1
MAX_ATTEMPTS = 3
JOB_BYTES = 4096
"""What a job counts against its tenant's cap, apart from its module and options."""
_RECORD_BYTES = 1024
_INLINE_BYTES = 128 * 1024
_PICK_UP_SECONDS = 60

ABANDONED = results.pack(
    "", problem("unavailable", f"The job was given up: it lost its worker {MAX_ATTEMPTS} times.")
)

_LUA = f"""
local function finished_size(job) return {_RECORD_BYTES} + call('HSTRLEN', job, 'error') end

local function result_key(tenant, build, request)
  return '{keys.RESULT_PREFIX}' .. tenant .. ':' .. build .. ':' .. request
end
local function maker(result) return 'irforge:maker:' .. result end
local function kept(result) return 'irforge:kept:' .. result end
local function announce(job) call('PUBLISH', '{keys.JOB_CHANGES}', job:match('[^:]*$')) end
local function announce_jobs(work)
  for _, job in ipairs(call('SMEMBERS', work .. ':jobs')) do announce(job) end
end

-- Queues new work. Its module is ARGV[r.content], or else the upload.
local function start(tenant, r, overhead, place)
  local bytes = overhead + #r.options
  call('HSET', r.work, 'version', {VERSION}, 'id', r.id, 'tenant', tenant, 'attempts', 0,
    'build', r.build, 'options', r.options, 'module', r.module, 'request', r.request,
    'result', r.result, 'cache', r.cache, 'priority', r.priority, 'bytes', bytes, 'place', place)
  if hold(r.module) then
    if r.content then call('SET', r.module, ARGV[r.content])
    else call('COPY', r.upload, r.module); call('PERSIST', r.module) end
    bytes = bytes + call('STRLEN', r.module)
  end
  charge(tenant, bytes)
  call('SET', maker(r.result), r.work)
  enqueue(r.work)
  return r.work
end

-- A batch's jobs are retained together, from the end of its last.
local function end_job(job, status, ...)
  local tenant, work, batch, retention =
    unpack(call('HMGET', job, 'tenant', 'work', 'batch', 'retention'))
  call('HSET', job, 'status', status, 'finished', now, ...)
  charge_retained(tenant, finished_size(job))
  if work then
    local attempts, started = unpack(call('HMGET', work, 'attempts', 'started'))
    call('HSET', job, 'attempts', attempts)
    if started then call('HSET', job, 'started', started) end
    call('HDEL', job, 'work')
    call('SREM', work .. ':jobs', job)
    charge(tenant, -{JOB_BYTES})
  end
  if not batch or call('HINCRBY', batch, 'open', -1) == 0 then
    call('ZADD', '{keys.RETAINED}', now + retention * 1000, batch or job)
  end
  announce(job)
end

local function unlist(work)
  local making = maker(call('HGET', work, 'result'))
  if call('GET', making) == work then call('DEL', making) end
end

-- A waiter counts while its API process listens.
local function wanted(work)
  if call('EXISTS', work .. ':jobs') == 1 then return true end
  for _, waiter in ipairs(call('SMEMBERS', work .. ':waiters')) do
    if call('PUBSUB', 'NUMSUB', waiter:match('%S+'))[2] > 0 then return true end
  end
  for _, parent in ipairs(parents_of(work)) do
    if wanted(parent) then return true end
  end
  return false
end

local discard

local function drop_parts(parent)
  for _, part in ipairs(leave_parts(parent)) do
    if not wanted(part) then discard(part) end
  end
end

function discard(work)
  local tenant, module, bytes = unpack(call('HMGET', work, 'tenant', 'module', 'bytes'))
  detach(work)
  unlist(work)
  drop_parts(work)
  charge(tenant, -bytes - release(module))
  call('UNLINK', work, work .. ':waiters')
end

local function discard_unwanted(work)
  if wanted(work) then return false end
  for _, parent in ipairs(leave_parents(work)) do discard(parent) end
  discard(work)
  return true
end

-- A waiter hears its id and, after a space, the outcome if that is small.
local function conclude(work, packed, failed, ttl)
  local tenant, result, cache = unpack(call('HMGET', work, 'tenant', 'result', 'cache'))
  local cached, inline = cache == '1' and ttl > 0, #packed <= {_INLINE_BYTES}
  if cached then call('SET', result, packed, 'EX', ttl) end
  for _, waiter in ipairs(call('SMEMBERS', work .. ':waiters')) do
    local inbox, id = waiter:match('(%S+) (%S+)')
    local heard = call('PUBLISH', inbox, id .. ' ' .. (inline and packed or '')) > 0
    if not (cached or inline and heard) then
      call('SET', '{keys.OUTCOME_PREFIX}' .. tenant .. ':' .. id, packed, 'EX', {_PICK_UP_SECONDS})
    end
  end
  for _, job in ipairs(call('SMEMBERS', work .. ':jobs')) do
    if failed then
      end_job(job, 'failed', 'error', packed)
    else
      if hold(kept(result)) then
        call('SET', kept(result), packed)
        charge_retained(tenant, #packed)
      end
      end_job(job, 'succeeded', 'outcome', kept(result))
    end
  end
  hand_to_parents(work, packed)
  discard(work)
end

local function retry(work, last_words)
  if tonumber(call('HGET', work, 'attempts')) >= {MAX_ATTEMPTS} then
    return conclude(work, last_words, true, 0)
  end
  detach(work)
  enqueue(work)
  announce_jobs(work)
end
"""


def script(source: str, *, even_when_full: bool = False) -> Script:
    """A script that can call the functions here and in `queues`, `ledgers` and `parents`."""
    library = queues.LUA + ledgers.LUA + parents.LUA + _LUA
    return Script(library + source, even_when_full=even_when_full)
