-- Names, time and hashes. Every deadline is in Redis's time, so machines' clocks need not agree.
local records = {}
local call = redis.call
local clock = call('TIME')

records.now = clock[1] * 1000 + math.floor(clock[2] / 1000)
records.lease = records.now + 5000

function records.key(...) return 'irforge:v2:' .. table.concat({...}, ':') end

function records.read(key)
  local flat, record = call('HGETALL', key), {}
  for i = 1, #flat, 2 do record[flat[i]] = flat[i + 1] end
  return next(record) and record
end

function records.write(key, fields)
  local flat = {}
  for name, value in pairs(fields) do flat[#flat + 1], flat[#flat + 2] = name, value end
  call('HSET', key, unpack(flat))
end

-- A count that reaches zero leaves nothing behind.
function records.count(key, field, amount)
  local total = call('HINCRBY', key, field, string.format('%d', amount))
  if total == 0 then call('HDEL', key, field) end
  return total
end

return records
