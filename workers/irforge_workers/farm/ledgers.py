"""Lua functions that count each tenant's bytes, and the holders of each shared value."""

from irforge_workers.farm import keys

LUA = f"""
local function count(ledger, tenant, bytes)
  if call('HINCRBY', ledger, tenant, string.format('%d', bytes)) == 0 then
    call('HDEL', ledger, tenant)
  end
end
local function charge(tenant, bytes) count('{keys.QUEUED_BYTES}', tenant, bytes) end
local function charge_retained(tenant, bytes) count('{keys.RETAINED_BYTES}', tenant, bytes) end

-- True for the first holder, who must store the value.
local function hold(key) return call('HINCRBY', 'irforge:holders', key, 1) == 1 end

-- Answers how many bytes that freed.
local function release(key)
  if call('HINCRBY', 'irforge:holders', key, -1) > 0 then return 0 end
  local size = call('STRLEN', key)
  call('HDEL', 'irforge:holders', key)
  call('UNLINK', key)
  return size
end
"""
