-- Fairness, which Celery's queues lack. Each build, priority and tenant has a line.
-- Only the front of a line is sent to Celery, so no tenant's backlog lies ahead of another's work.
-- A line that has nothing running, while others fill the slots, sends one work by express.
local records = require('records')
local call, key, now = redis.call, records.key, records.now
local ACTIVE, EXPRESS = key('active'), key('express')
local SMALLEST_WINDOW = 32
local lines, changed, outbox = {}, {}, {}

local function unlist(work)
  local queue = call('HGET', work, 'queue')
  if queue then call('ZREM', key('in-celery', queue), work) end
end

function lines.send(work, queue)
  unlist(work)
  call('HSET', work, 'queue', queue)
  call('ZADD', key('in-celery', queue), now, work)
  table.insert(outbox, {work = work, queue = queue, kind = call('HGET', work, 'kind')})
end

function lines.start(work, line)
  unlist(work)
  call('ZREM', key('sent', line), work)
  call('SADD', key('running', line), work)
  call('ZADD', key('leases'), records.lease, work)
end

function lines.leave(work)
  local line, tenant = unpack(call('HMGET', work, 'line', 'tenant'))
  if not line then return end
  unlist(work)
  for _, waiting in ipairs({'backlog', 'sent'}) do call('ZREM', key(waiting, line), work) end
  call('SREM', key('running', line), work)
  call('SREM', ACTIVE, work)
  call('ZREM', key('leases'), work)
  if call('HGET', EXPRESS, tenant) == work then call('HDEL', EXPRESS, tenant) end
  call('HDEL', work, 'line', 'queue', 'worker', 'token')
  changed[line] = true
end

-- Work that is in a line already moves.
function lines.enter(work)
  lines.leave(work)
  local build, priority, tenant, place =
    unpack(call('HMGET', work, 'build', 'priority', 'tenant', 'place'))
  local line = build .. ' ' .. priority .. ' ' .. tenant
  call('HSET', work, 'line', line)
  call('ZADD', key('backlog', line), place, work)
  call('SADD', key('lines'), line)
  changed[line] = true
end

local function advance(line)
  local build, priority, tenant = line:match('(%S+) (%S+) (%S+)')
  local slots, sent = tonumber(call('HGET', key('slots'), build) or 0), key('sent', line)
  local running = call('SCARD', key('running', line))
  local own = running + call('ZCARD', sent)
  local crowded_out = running == 0 and slots > 0 and call('SCARD', ACTIVE) - own >= slots
  local function by_express(work)
    return crowded_out and call('HSETNX', EXPRESS, tenant, work) == 1
  end
  local first = call('ZRANGE', sent, 0, 0)[1]
  if first and by_express(first) then lines.send(first, build .. '.express') end
  local room = math.max(0, math.max(SMALLEST_WINDOW, 2 * slots) - own)
  local front = call('ZPOPMIN', key('backlog', line), room)
  for i = 1, #front, 2 do
    call('ZADD', sent, front[i + 1], front[i])
    call('SADD', ACTIVE, front[i])
    lines.send(front[i], build .. '.' .. (by_express(front[i]) and 'express' or priority))
  end
  if own + #front == 0 then call('SREM', key('lines'), line) end
end

-- Ends each step. Answers the tasks that the caller must send.
function lines.advance(also)
  for _, line in ipairs(also or {}) do changed[line] = true end
  for line in pairs(changed) do advance(line) end
  return outbox
end

return lines
