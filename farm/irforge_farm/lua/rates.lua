-- Token buckets. All that one needs is the time at which it will be full again.
local now = require('records').now
local rates = {}

function rates.settle(args)
  local levels = {}
  for i, bucket in ipairs(args.buckets) do
    local full_at = math.max(tonumber(redis.call('GET', bucket.key)) or 0, now)
      + 1000 * bucket.spent / bucket.rate
    local lasts = math.ceil(full_at - now) + 1
    redis.call('SET', bucket.key, string.format('%.3f', full_at), 'PX', lasts)
    levels[i] = bucket.size - (full_at - now) * bucket.rate / 1000
  end
  return levels
end

return rates
