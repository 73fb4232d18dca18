-- The life of the records. `jobs/__init__.py` says what a job, a batch and work are.
local records, blobs, lines = require('records'), require('blobs'), require('lines')
local call, key, read, write = redis.call, records.key, records.read, records.write
local now = records.now
local MAX_ATTEMPTS = 3
local jobs = {}
jobs.COST = {queued = {bytes = 4096, memory = 4096}, retained = {bytes = 1024, memory = 1024}}

local function account(job) return job.status and job.retention and 'retained' or 'queued' end

local function charge(job, sign)
  blobs.charge(job.tenant, account(job), jobs.COST[account(job)], sign)
end

function jobs.announce(work)
  for _, job in ipairs(call('SMEMBERS', work .. ':jobs')) do
    if call('HEXISTS', job, 'retention') == 1 then call('PUBLISH', key('changes'), job) end
  end
end

local function discard(name)
  local work = read(name)
  lines.leave(name)
  if work.round then jobs.remove(work.round) end
  call('HDEL', key('making'), work.result)
  blobs.release({holder = name})
  call('DEL', name)
end

local function detach(name, job)
  call('HDEL', name, 'work')
  call('SREM', job.work .. ':jobs', name)
  if call('EXISTS', job.work .. ':jobs') == 0 then discard(job.work) end
end

-- Takes a job, a batch, or the holder of a request's blobs.
function jobs.remove(name)
  local record = read(name) or {}
  for job in (record.jobs or ''):gmatch('%S+') do jobs.remove(job) end
  if record.work then detach(name, record) end
  if record.tenant then charge(record, -1) end
  blobs.release({holder = name})
  call('ZREM', key('retained'), name)
  call('DEL', name)
end

-- `ending` has a status, and may have the digest of an outcome or the code of a fault.
function jobs.finish(name, ending, caps)
  local job = read(name)
  charge(job, -1)
  job.status = ending.status
  charge(job, 1)
  if ending.outcome then
    local blob = job.tenant .. '/' .. ending.outcome
    local more = blobs.cost_to(account(job), blob)
    if caps and job.cap then caps.retained.bytes = tonumber(job.cap) end
    local capped = caps and job.retention and more.bytes > 0
    if capped and blobs.refusal(job.tenant, 'retained', more, caps) then
      ending = {status = 'failed', fault = 'no_room'}
    else
      blobs.hold(name, account(job), blob)
    end
  end
  write(name, ending)
  call('HSETNX', name, 'finished', now)
  if job.work then
    local work = read(job.work)
    write(name, {attempts = work.attempts, started = work.started, build = work.build})
    detach(name, job)
  end
  -- A batch's jobs are retained together, from the end of its last.
  if not job.batch or call('HINCRBY', job.batch, 'open', -1) == 0 then
    local parent = job.batch and call('HGET', job.batch, 'parent')
    if parent then lines.enter(parent) end
    if job.retention then call('ZADD', key('retained'), now + job.retention, job.batch or name) end
  end
  call('PUBLISH', key('changes'), name)
end

function jobs.conclude(work, ending, caps)
  for _, job in ipairs(call('SMEMBERS', work .. ':jobs')) do jobs.finish(job, ending, caps) end
end

-- Work that gets further than before is forgiven its lost attempts, so it may have many rounds.
function jobs.advance(name, work, round)
  write(name, {rounds = round.number})
  if round.number > tonumber(work.furthest or 1) then
    write(name, {furthest = round.number, forgiven = work.attempts - 1})
  end
  if round.progress ~= cjson.null then
    write(name, {progress = round.progress})
    jobs.announce(name)
  end
end

function jobs.retry(work, ending)
  local attempts, forgiven = unpack(call('HMGET', work, 'attempts', 'forgiven'))
  if attempts - (forgiven or 0) >= MAX_ATTEMPTS then
    return jobs.conclude(work, ending)
  end
  lines.enter(work)
  jobs.announce(work)
end

-- Running work stays in its line, but the children that it starts get the new priority.
local function promote(name)
  local work = read(name)
  if work.priority == 'interactive' then return end
  call('HSET', name, 'priority', 'interactive')
  if work.line and not work.token then lines.enter(name) end
  for job in (work.round and call('HGET', work.round, 'jobs') or ''):gmatch('%S+') do
    local child = call('HGET', job, 'work')
    if child then promote(child) end
  end
end

-- Joins the work that makes the same result, or starts it.
function jobs.attach(name, wanted, inputs)
  local work = call('HGET', key('making'), wanted.result)
  write(name, {cached = work and 1 or 0})
  if not work then
    work = key('work', wanted.id)
    write(work, wanted)
    call('HSET', key('making'), wanted.result, work)
    for _, digest in pairs(inputs) do blobs.hold(work, 'queued', wanted.tenant .. '/' .. digest) end
    lines.enter(work)
  elseif wanted.priority == 'interactive' then
    promote(work)
  end
  call('HSET', name, 'work', work)
  call('SADD', work .. ':jobs', name)
end

return jobs
