-- The atomic steps that Python takes. Each answers with the tasks that must now be sent.
local records, blobs = require('records'), require('blobs')
local lines, jobs = require('lines'), require('jobs')
local call, key, read, write = redis.call, records.key, records.read, records.write
local now = records.now
local SWEEP_MS, OUTAGE_MS, MOST = 400, 2500, 500
local ABANDONED = {status = 'failed', fault = 'abandoned'}
local steps = {}

local function holds_lease(args) return call('HGET', args.work, 'token') == args.token end

-- A crash or a failover can lose the writes that came just before a step.
local function has_blobs(args) return call('EXISTS', args.holder .. ':holds') == 1 end

-- Makes all the jobs, or none. With `parent`, they are that work's next round of children.
function steps.admit(args)
  if call('EXISTS', args.batch or args.jobs[1].name) == 1 then return end
  if args.parent and not holds_lease(args.parent) then return blobs.release(args) end
  if args.caps and not has_blobs(args) then return {lost = true} end
  local names, size = {}, #args.jobs * jobs.COST.queued.bytes
  for i, job in ipairs(args.jobs) do
    if job.unless_cached and call('EXISTS', job.work.result) == 1 then return {cached = true} end
    names[i] = job.name
  end
  local none, more = {bytes = 0, memory = 0}, {bytes = size, memory = size}
  local refusal = args.caps and (blobs.refusal(args.tenant, 'queued', more, args.caps)
    or args.jobs[1].record.retention and blobs.refusal(args.tenant, 'retained', none, args.caps))
  if refusal then return {refusal = refusal} end

  local parent = args.parent and read(args.parent.work)
  if args.batch then write(args.batch, {open = #names, jobs = table.concat(names, ' ')}) end
  if parent then
    local name = args.parent.work
    if #names == 0 then lines.enter(name) else lines.leave(name) end
    write(args.batch, {parent = name, build = parent.build, notes = args.parent.notes})
    write(name, {round = args.batch, resumes = 1})
    jobs.advance(name, parent, args.parent)
    blobs.hold(args.batch, 'queued', args.tenant .. '/' .. args.parent.notes)
    for _, digest in ipairs(args.parent.kept) do
      blobs.hold(name, 'queued', args.tenant .. '/' .. digest)
    end
  end
  for rank, job in ipairs(args.jobs) do
    write(job.name, {tenant = args.tenant, batch = args.batch, created = now})
    write(job.name, job.record)
    blobs.charge(args.tenant, 'queued', jobs.COST.queued, 1)
    if job.record.waits then call('ZADD', key('leases'), records.lease, job.name) end
    if job.ending then jobs.finish(job.name, job.ending, args.caps) else
      job.work.place = parent and parent.place + rank / (#names + 1) or call('INCR', key('places'))
      job.work.priority = parent and parent.priority or job.work.priority
      jobs.attach(job.name, job.work, cjson.decode(job.work.inputs))
    end
  end
  if parent and parent.round then jobs.remove(parent.round) end
  blobs.release(args)
end

-- Also renews the lease of a job whose caller waits for it.
function steps.read(args)
  local found = {}
  for _, name in ipairs(args.jobs) do
    local job = read(name)
    if job and job.work then
      local work = read(job.work)
      job.status = (work.token or work.round) and 'running' or 'queued'
      job.attempts, job.started, job.build = work.attempts, work.started, work.build
      job.progress = work.progress
    end
    if job and job.waits then call('ZADD', key('leases'), records.lease, name) end
    found[name] = job
  end
  return found
end

function steps.cancel(args)
  for _, job in ipairs(args.jobs) do
    if call('HEXISTS', job, 'work') == 1 then jobs.finish(job, {status = 'cancelled'}) end
  end
end

function steps.remove(args) jobs.remove(args.record) end

-- A batch that is still open keeps the records of its finished jobs, but not their outcomes.
function steps.purge(args)
  for _, name in ipairs(args.jobs) do
    local job = read(name)
    if job and job.status and job.retention then
      blobs.release({holder = name})
      call('HDEL', name, 'outcome')
      if call('ZSCORE', key('retained'), job.batch or name) then jobs.remove(job.batch or name) end
    end
  end
end

-- A task may come twice, or after its work has gone. Only the first gets it.
function steps.claim(args)
  local work = read(args.work)
  if not (work and work.queue and args.builds[work.build]) or work.token then return end
  lines.start(args.work, work.line)
  write(args.work, {worker = args.worker, token = args.token})
  if call('HDEL', args.work, 'resumes') == 0 then call('HINCRBY', args.work, 'attempts', 1) end
  if not work.round then write(args.work, {started = now}) end
  jobs.announce(args.work)
  return work
end

function steps.renew(args)
  return holds_lease(args) and call('ZADD', key('leases'), records.lease, args.work)
end

-- With `args.told`, the worker itself tells the outcome to the callers that wait for it.
function steps.finish(args)
  local waiting, others = {}, false
  for _, job in ipairs(holds_lease(args) and call('SMEMBERS', args.work .. ':jobs') or {}) do
    if args.told and call('HGET', job, 'waits') then waiting[job] = true else others = true end
  end
  if others and not has_blobs(args) then return {needs_blob = true} end
  for job in pairs(waiting) do jobs.remove(job) end
  if others then jobs.conclude(args.work, args.ending, args.caps) end
  blobs.release(args)
end

function steps.retry(args)
  if not holds_lease(args) then return end
  if args.untried then call('HINCRBY', args.work, 'attempts', -1) end
  jobs.retry(args.work, args.ending or ABANDONED)
end

-- Where more work should be in a Celery queue than is, the oldest is sent again.
function steps.resend(args)
  local expected = key('in-celery', args.queue)
  local lost = math.max(0, call('ZCARD', expected) - args.length)
  for _, work in ipairs(call('ZRANGEBYSCORE', expected, 0, args.before, 'LIMIT', 0, lost)) do
    lines.send(work, args.queue)
  end
end

-- For a line whose build has no worker: move its work to the `heir`, or else fail it.
function steps.rehome(args)
  for _, waiting in ipairs({'sent', 'backlog'}) do
    for _, work in ipairs(call('ZRANGE', key(waiting, args.line), 0, MOST)) do
      if args.heir then
        write(work, {build = args.heir})
        lines.enter(work)
      else
        jobs.conclude(work, {status = 'failed', fault = 'no_worker'})
      end
    end
  end
end

-- Answers nothing if another process has just had its turn.
function steps.sweep(args)
  local gap = now - (call('HGET', key('sweep'), 'last') or 0)
  if gap >= 0 and gap < SWEEP_MS then return end
  write(key('sweep'), {last = now, resumed = gap > OUTAGE_MS and now or nil})
  local resumed = tonumber(call('HGET', key('sweep'), 'resumed'))
  local function due(set) return call('ZRANGEBYSCORE', key(set), 0, now, 'LIMIT', 0, MOST) end
  -- Nobody could renew a lease during an outage, so each gets time to do that.
  for _, name in ipairs(now - resumed > OUTAGE_MS and due('leases') or {}) do
    if call('HGET', name, 'token') then jobs.retry(name, ABANDONED) else jobs.remove(name) end
  end
  local removed = 0
  for _, name in ipairs(due('retained')) do
    removed = removed + 1 + call('HSTRLEN', name, 'jobs') / #name
    jobs.remove(name)
    if removed > MOST then break end
  end
  blobs.evict(args)
  local all = call('SMEMBERS', key('lines'))
  return {now = now, resumed = resumed, lines = all}, all
end

local finished = {}
for name, step in pairs(steps) do
  finished[name] = function(args)
    local answer, also = step(args)
    local garbage = call('ZCOUNT', key('garbage'), 0, 0)
    return {answer = answer, tasks = lines.advance(also), garbage = garbage}
  end
end
return finished
