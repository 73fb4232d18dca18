-- The store's index: each blob's size, who holds it, and when it was last used.
-- A blob is named TENANT/DIGEST. It lasts while it is held or cached, and then becomes garbage.
local records = require('records')
local call, key, count, now = redis.call, records.key, records.count, records.now
local SIZES, CACHED, GARBAGE, TOTALS = key('blobs'), key('cached'), key('garbage'), key('totals')
local ENTRY_BYTES = 512
local blobs = {}

-- What a blob takes of the store, and of Redis's memory.
local function cost(bytes, in_redis)
  return {bytes = bytes, memory = ENTRY_BYTES + (in_redis and bytes or 0), in_redis = in_redis}
end

local function cost_of(name)
  local bytes, place = (call('HGET', SIZES, name) or ''):match('(%d+) (%a+)')
  return bytes and cost(tonumber(bytes), place == 'redis')
end

local function add(ledger, account, amount, sign)
  count(ledger, account .. ':bytes', sign * amount.bytes)
  count(ledger, account .. ':memory', sign * amount.memory)
end

local function exceeds(ledger, account, more, cap)
  local bytes, memory = unpack(call('HMGET', ledger, account .. ':bytes', account .. ':memory'))
  return (bytes or 0) + more.bytes > cap.bytes or (memory or 0) + more.memory > cap.memory
end

-- An account is `queued` or `retained`: what a tenant's unfinished or finished jobs hold.
function blobs.charge(tenant, account, amount, sign)
  add(key('usage', tenant), account, amount, sign)
  add(TOTALS, account, amount, sign)
  add(TOTALS, 'held', amount, sign)
end

-- Why the account may not grow by `more`, if it may not.
function blobs.refusal(tenant, account, more, caps)
  if exceeds(key('usage', tenant), account, more, caps[account]) then
    return exceeds(key('nothing'), account, more, caps[account]) and 'too_large' or account
  end
  return exceeds(TOTALS, 'held', more, caps.store) and 'store'
end

function blobs.room(args)
  local more = cost(args.blob.size, args.blob.in_redis)
  return {refusal = blobs.refusal(args.tenant, 'queued', more, args.caps)}
end

local function is_held(account, name) return call('HEXISTS', key('holds', account), name) == 1 end

-- An account pays for a blob once, however many of its records hold it.
function blobs.cost_to(account, name)
  return not is_held(account, name) and cost_of(name) or {bytes = 0, memory = 0}
end

local function drop_if_unused(name)
  if call('ZSCORE', CACHED, name) or is_held('queued', name) or is_held('retained', name) then
    return
  end
  local amount = cost_of(name)
  add(TOTALS, 'stored', amount, -1)
  call('HDEL', SIZES, name)
  if amount.in_redis then call('UNLINK', key('blob', name)) else call('ZADD', GARBAGE, 0, name) end
end

function blobs.hold(holder, account, name)
  if cost_of(name) and call('SADD', holder .. ':holds', account .. ' ' .. name) == 1
    and count(key('holds', account), name, 1) == 1 then
    blobs.charge(name:match('[^/]+'), account, cost_of(name), 1)
  end
end

function blobs.release(args)
  for _, hold in ipairs(call('SMEMBERS', args.holder .. ':holds')) do
    local account, name = hold:match('(%S+) (%S+)')
    if count(key('holds', account), name, -1) == 0 then
      blobs.charge(name:match('[^/]+'), account, cost_of(name), -1)
      drop_if_unused(name)
    end
  end
  call('DEL', args.holder .. ':holds')
  call('ZREM', key('leases'), args.holder)
end

function blobs.uncache(args)
  local found = 0
  for _, name in ipairs(args.names) do
    if call('ZREM', CACHED, name) == 1 then
      found = found + 1
      drop_if_unused(name)
    end
  end
  return found
end

function blobs.evict(args)
  for _ = 1, 500 do
    local name, used = unpack(call('ZRANGE', CACHED, 0, 0, 'WITHSCORES'))
    local crowded = exceeds(TOTALS, 'stored', {bytes = 0, memory = 0}, args.caps.store)
    if not name or not crowded and tonumber(used) > now - args.caps.ttl then return end
    blobs.uncache({names = {name}})
  end
end

-- With `args.written`, these enter the cache. Without, those that are in it count as used now.
function blobs.cache(args)
  for _, name in ipairs(args.names) do
    if cost_of(name) then call('ZADD', CACHED, args.written and 'GT' or 'XX', now, name) end
  end
end

-- Holds blobs for a request: those with a size are about to be written, the rest must be cached.
function blobs.reserve(args)
  local more, missing, in_redis = {bytes = 0, memory = 0}, {}, {}
  for _, blob in ipairs(args.blobs) do
    if blob.size and tonumber(call('ZSCORE', GARBAGE, blob.name) or 0) > now then
      return {being_deleted = true}
    end
    blob.missing = not blob.size and not call('ZSCORE', CACHED, blob.name)
    blob.new = blob.size and not cost_of(blob.name) and cost(blob.size, blob.in_redis)
    local amount = blob.new or blobs.cost_to('queued', blob.name)
    more.bytes, more.memory = more.bytes + amount.bytes, more.memory + amount.memory
  end
  local refusal = args.capped and more.bytes > 0
    and blobs.refusal(args.tenant, 'queued', more, args.caps)
  if refusal then return {refusal = refusal} end
  for _, blob in ipairs(args.blobs) do
    if blob.new then
      if not blob.in_redis then call('ZREM', GARBAGE, blob.name) end
      call('HSET', SIZES, blob.name, blob.size .. (blob.in_redis and ' redis' or ' bucket'))
      add(TOTALS, 'stored', cost_of(blob.name), 1)
    end
    if blob.missing then table.insert(missing, blob.name) else
      blobs.hold(args.holder, 'queued', blob.name)
      call('ZADD', CACHED, 'XX', now, blob.name)
      in_redis[blob.name] = cost_of(blob.name).in_redis
    end
  end
  call('ZADD', key('leases'), now + args.milliseconds, args.holder)
  blobs.evict(args)
  return {missing = missing, in_redis = in_redis, garbage = call('ZCOUNT', GARBAGE, 0, 0)}
end

-- Until the caller has deleted these from the bucket and unlisted them, none can be written again.
function blobs.take_garbage(args)
  for _, name in ipairs(args.strays) do
    if not cost_of(name) then call('ZADD', GARBAGE, 'NX', 0, name) end
  end
  local names = call('ZRANGEBYSCORE', GARBAGE, 0, now, 'LIMIT', 0, 500)
  for _, name in ipairs(names) do call('ZADD', GARBAGE, now + 20000, name) end
  return names
end

return blobs
