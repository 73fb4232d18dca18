"""A worker's steps with one compile, each an atomic script: claim, renew, finish or give back."""

from typing import NamedTuple

from irforge_workers.farm import keys, records
from irforge_workers.farm.commands import Command

_PATIENCE_MS = 250
"""How long a tenant's batch work lets other tenants' interactive work go first."""
_DISCARDS_A_CLAIM = 100


class Claim(NamedTuple):
    key: bytes
    id: bytes
    tenant: bytes
    build: bytes
    options: bytes
    module: bytes
    background: int
    """Whether it should leave the CPU to all else."""
    manifest: bytes | None
    """Set if its parts have ended, and are to be joined."""
    parts: list[tuple[bytes, int]]
    """Each one's packed outcome, and whether it was reused."""

    @property
    def is_run(self) -> bool:
        """Then `options` is a `RunOrder`."""
        return self.options.startswith(b'{"run":')


_CLAIM = records.script(
    f"""
local worker, token = unpack(ARGV)
local builds, slots = unpack(call('HMGET', profile(worker), 'builds', 'slots'))
if not builds then return false end

local function next_turn(priority, except)
  local best
  for build in builds:gmatch('%S+') do
    local first = call('ZRANGE', turns(build, priority), 0, 1, 'WITHSCORES')
    local i = first[1] == except and 3 or 1
    local since = tonumber(first[i + 1])
    if since and (not best or since < best.since) then
      best = {{build = build, priority = priority, tenant = first[i], since = since}}
    end
  end
  return best
end

-- Also answers whether it runs in the background.
local function choose()
  local batch = call('SCARD', busy(worker, 'batch'))
  local urgent = next_turn('interactive')
  if not urgent then return batch < tonumber(slots) and next_turn('batch'), true end
  local other = batch < slots / 2 and next_turn('batch', urgent.tenant)
  return other and microseconds - other.since > {_PATIENCE_MS} * 1000 and other or urgent, false
end

local claimed = false
for _ = 1, {_DISCARDS_A_CLAIM} do
  local turn, background = choose()
  if not turn then break end
  local work = call('ZRANGE', queue(turn.build, turn.priority, turn.tenant), 0, 0)[1]
  if waiting(work) then
    detach(work)  -- An API process of a release without parts has promoted it.
  elseif not discard_unwanted(work) then
    detach(work)
    call('ZADD', turns(turn.build, turn.priority), 'XX', microseconds, turn.tenant)
    local id, options, module, manifest =
      unpack(call('HMGET', work, 'id', 'options', 'module', 'manifest'))
    call('HSET', work, 'worker', worker, 'token', token)
    if call('HDEL', work, 'resumes') == 0 then
      call('HINCRBY', work, 'attempts', 1)
      if not manifest then call('HSET', work, 'started', now) end
    end
    call('SADD', busy(worker, turn.priority), work)
    call('ZADD', '{keys.LEASES}', lease, work)
    announce_jobs(work)
    claimed = {{work, id, turn.tenant, turn.build, options, call('GET', module),
      background and 1 or 0, manifest, outcomes(work)}}
    break
  end
end
offer(worker)
return claimed
""",
    even_when_full=True,
)


def claim(worker: str, token: str) -> Command:
    """Answers the fields of a `Claim`, or nothing. `token` is new, and proves the lease later."""
    return _CLAIM([], worker, token)


_RENEW = records.script(
    f"""
local work = KEYS[1]
if call('HGET', work, 'token') ~= ARGV[1] or discard_unwanted(work) then return 0 end
call('ZADD', '{keys.LEASES}', lease, work)
return 1
""",
    even_when_full=True,
)


def renew(key: str, token: str) -> Command:
    """Answers 0 if nobody wants the work any more, or it has passed to another worker."""
    return _RENEW([key], token)


_END = records.script(
    """
local work = KEYS[1]
local worker, token, how, packed, ttl, scope = unpack(ARGV)
if call('HGET', work, 'token') == token then
  if scope and scope ~= '' then  -- The work may have been queued for another build.
    local tenant, request = unpack(call('HMGET', work, 'tenant', 'request'))
    unlist(work)
    call('HSET', work, 'result', result_key(tenant, scope, request))
  end
  if how == 'untried' then call('HINCRBY', work, 'attempts', -1) end
  if how == 'untried' or how == 'lost' then retry(work, packed)
  else conclude(work, packed, how == 'failed', tonumber(ttl)) end
end
if how == 'untried' then dismiss(worker) else offer(worker) end
""",
    even_when_full=True,
)


def finish(
    key: str,
    worker: str,
    token: str,
    packed: bytes,
    *,
    failed: bool,
    ttl_seconds: int,
    scope: str = "",
) -> Command:
    """A `ttl_seconds` of 0 keeps the outcome out of the cache."""
    how = "failed" if failed else "succeeded"
    return _END([key], worker, token, how, packed, ttl_seconds, scope)


def retry(key: str, worker: str, token: str, packed: bytes) -> Command:
    """Queue it again, or fail with `packed` if this was the last attempt."""
    return _END([key], worker, token, "lost", packed)


def give_back(key: str, worker: str, token: str) -> Command:
    """Queue it again without counting the attempt, and take no more."""
    return _END([key], worker, token, "untried")
