"""Lua functions for a *parent*: work that has been cut into parts, each of which is work too.

    running (plan) ──fan out──> waiting ──last part ends──> queued ──claim──> running (join)

A waiting parent is in no queue and holds no slot. `PARENT:parts` is the set of its unfinished
parts, and `PART:parents` the reverse. Its own record holds all that the join needs, out of reach
of eviction:

    manifest    from the plan
    order       for each part in link order, 1 if it was reused or else 0, then its request digest
    DIGEST      that part's packed outcome
    resumes     set until the next claim, which is no new attempt
"""

LUA = """
local function waiting(work) return call('EXISTS', work .. ':parts') == 1 end

-- An API process of a release without parts leaves links behind when it discards a parent.
local function parents_of(part)
  local found = {}
  for _, parent in ipairs(call('SMEMBERS', part .. ':parents')) do
    if call('EXISTS', parent) == 1 then table.insert(found, parent)
    else call('DEL', parent .. ':parts'); call('SREM', part .. ':parents', parent) end
  end
  return found
end

local function charge_work(work, bytes)
  call('HINCRBY', work, 'bytes', string.format('%d', bytes))
  charge(call('HGET', work, 'tenant'), bytes)
end

local function keep_for_join(parent, field, value)
  call('HSET', parent, field, value)
  charge_work(parent, #value)
end

-- Answers the parents that it had.
local function leave_parents(part)
  local parents = parents_of(part)
  for _, parent in ipairs(parents) do call('SREM', parent .. ':parts', part) end
  call('DEL', part .. ':parents')
  return parents
end

-- Answers those that now have no parent.
local function leave_parts(parent)
  local orphans = {}
  for _, part in ipairs(call('SMEMBERS', parent .. ':parts')) do
    call('SREM', part .. ':parents', parent)
    if call('EXISTS', part .. ':parents') == 0 then table.insert(orphans, part) end
  end
  call('DEL', parent .. ':parts')
  return orphans
end

local function hand_to_parents(part, packed)
  for _, parent in ipairs(leave_parents(part)) do
    keep_for_join(parent, call('HGET', part, 'request'), packed)
    if not waiting(parent) then enqueue(parent) end
  end
end

-- For each part in link order, its packed outcome and whether it was reused.
local function outcomes(parent)
  local found = {}
  for reused, request in (call('HGET', parent, 'order') or ''):gmatch('(%d)(%S+)') do
    table.insert(found, {call('HGET', parent, request), tonumber(reused)})
  end
  return found
end

local function forget_plan(parent)
  local function forget(field)
    local size = call('HSTRLEN', parent, field)
    if call('HDEL', parent, field) == 1 then charge_work(parent, -size) end
  end
  for request in (call('HGET', parent, 'order') or ''):gmatch('%d(%S+)') do forget(request) end
  forget('order')
  forget('manifest')
end

-- Running work keeps its priority, but any parts that it plans get the new one.
local function promote(work)
  local priority, worker = unpack(call('HMGET', work, 'priority', 'worker'))
  if priority ~= 'batch' then return end
  if worker then return call('HSET', work, 'promoted', 1) end
  detach(work)
  call('HSET', work, 'priority', 'interactive')
  if not waiting(work) then return enqueue(work) end
  for _, part in ipairs(call('SMEMBERS', work .. ':parts')) do promote(part) end
end
"""
