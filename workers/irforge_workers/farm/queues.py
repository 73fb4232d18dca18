"""Lua functions for the queues, and for waking a worker that has room.

Each build and priority has one queue for each tenant, and a list of turns that says which tenant
is next. A Celery message names no work: it makes one pool process ask for some. So a message that
is lost or doubled does no harm, and each heartbeat sends another while work waits.
"""

from irforge_workers.farm import keys
from irforge_workers.farm.messages import ID_PLACEHOLDER

LUA = f"""
local call = redis.call
local priorities = {{'interactive', 'batch'}}
local microseconds = clock[1] * 1000000 + clock[2]

local function turns(build, priority) return 'irforge:turns:' .. build .. ':' .. priority end
local function idle(build, priority) return 'irforge:idle:' .. build .. ':' .. priority end
local function queue(build, priority, tenant)
  return 'irforge:queue:' .. build .. ':' .. priority .. ':' .. tenant
end
local function profile(worker) return '{keys.WORKER_PREFIX}' .. worker end
local function busy(worker, priority) return 'irforge:busy:' .. worker .. ':' .. priority end
local function staffed(build)
  return call('ZCOUNT', '{keys.WORKERS_PREFIX}' .. build, now, '+inf') > 0
end

local function signal(worker)
  local message, slots = unpack(call('HMGET', profile(worker), 'message', 'slots'))
  local mailbox = '{keys.MAILBOX_PREFIX}' .. worker
  if not message or call('LLEN', mailbox) > tonumber(slots) then return false end
  local id = tostring(call('INCR', 'irforge:sequence'))
  return call('LPUSH', mailbox, (message:gsub('{ID_PLACEHOLDER}', id)))
end

local function wake(build, priority)
  repeat
    local worker = call('SPOP', idle(build, priority))
  until not worker or signal(worker)
end

-- Puts a worker's free slots to use, or lists them. Batch work never gets its last slot.
local function offer(worker)
  local builds, slots = unpack(call('HMGET', profile(worker), 'builds', 'slots'))
  if not builds then return end
  local batch = call('SCARD', busy(worker, 'batch'))
  local free = batch + call('SCARD', busy(worker, 'interactive')) <= tonumber(slots)
  local room = {{interactive = free, batch = free and batch < tonumber(slots)}}
  local signalled = false
  for build in builds:gmatch('%S+') do
    for _, priority in ipairs(priorities) do
      call(room[priority] and 'SADD' or 'SREM', idle(build, priority), worker)
      if call('EXISTS', turns(build, priority)) == 1 then
        if room[priority] then signalled = signalled or signal(worker)
        else wake(build, priority) end
      end
    end
  end
end

local function enqueue(work)
  local build, priority, tenant, place =
    unpack(call('HMGET', work, 'build', 'priority', 'tenant', 'place'))
  call('ZADD', queue(build, priority, tenant), place, work)
  call('ZADD', turns(build, priority), 'NX', microseconds, tenant)
  wake(build, priority)
end

-- Takes it out of its queue, or from its worker.
local function detach(work)
  local build, priority, tenant, worker =
    unpack(call('HMGET', work, 'build', 'priority', 'tenant', 'worker'))
  if worker then
    call('SREM', busy(worker, priority), work)
    call('ZREM', '{keys.LEASES}', work)
    call('HDEL', work, 'worker', 'token')
  else
    local line = queue(build, priority, tenant)
    call('ZREM', line, work)
    if call('EXISTS', line) == 0 then call('ZREM', turns(build, priority), tenant) end
  end
end

local function dismiss(worker)
  local builds = call('HGET', profile(worker), 'builds') or ''
  local mailbox = '{keys.MAILBOX_PREFIX}' .. worker
  call('DEL', profile(worker), mailbox, '_kombu.binding.' .. mailbox)
  for build in builds:gmatch('%S+') do
    call('ZREM', '{keys.WORKERS_PREFIX}' .. build, worker)
    for _, priority in ipairs(priorities) do
      call('SREM', idle(build, priority), worker)
      if call('EXISTS', turns(build, priority)) == 1 then wake(build, priority) end
    end
  end
end
"""
