"""How requests enter the farm: answered from the cache, joined to work in flight, or queued."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from irforge.errors import IrforgeError, problem
from irforge.models import Priority
from irforge_workers.farm import keys, records, results
from irforge_workers.farm.commands import Command, Script
from irforge_workers.farm.jobs import Module
from irforge_workers.farm.records import JOB_BYTES, VERSION
from irforge_workers.farm.registry import Build
from irforge_workers.settings import Settings


class Request(NamedTuple):
    id: str
    build: Build
    options: str
    module: Module
    cache: bool
    priority: Priority

    @property
    def scope(self) -> str:
        return self.build.scope(self.options)

    @property
    def digest(self) -> str:
        """Without `cache`, it is this request's alone, so nothing is found or shared under it."""
        digest = keys.request(self.options, self.module.digest)
        return digest if self.cache else f"{digest}:{self.id}"


_LUA = f"""
local tenant, cap, requests = ARGV[1], tonumber(ARGV[2]), cjson.decode(ARGV[3])
local planned = {{}}

-- Answers a refusal, or nothing and the bytes that the request's work would add. Writes nothing.
local function plan(r)
  if planned[r.result] or call('EXISTS', maker(r.result)) == 1 then return nil, 0 end
  if not staffed(r.build) then return 'no_worker' end
  local bytes = #r.options
  if not r.content and call('EXISTS', r.upload) == 0 then return 'no_module' end
  if not planned[r.module] and call('EXISTS', r.module) == 0 then
    bytes = bytes + (r.content and #ARGV[r.content] or call('STRLEN', r.upload))
  end
  planned[r.result], planned[r.module] = true, true
  return nil, bytes
end

local function over_cap(bytes)
  if bytes > cap then return 'too_large' end
  local used = call('HGET', '{keys.QUEUED_BYTES}', tenant) or 0
  return bytes > 0 and used + bytes > cap and 'queue_full'
end

local function find_or_start(r, overhead)
  -- A waiter that asks again may find its own work still there, under an older build.
  local work = call('EXISTS', r.work) == 1 and r.work or call('GET', maker(r.result))
  if not work then return start(tenant, r, overhead, call('INCR', 'irforge:sequence')) end
  if r.priority == 'interactive' then promote(work) end
  return work
end

for _, r in ipairs(requests) do r.result = result_key(tenant, r.scope, r.request) end
"""

_WAIT = records.script(f"""{_LUA}
local r = requests[1]
local stored = call('GET', r.result)
if stored then return {{'stored', stored}} end
local refusal, bytes = plan(r)
refusal = refusal or bytes > 0 and over_cap(bytes + {JOB_BYTES})
if refusal then return {{refusal, ''}} end
local work = find_or_start(r, {JOB_BYTES})
call('SADD', work .. ':waiters', ARGV[4])
return {{'waiting', work}}
""")


def wait(tenant: str, request: Request, waiter: str, settings: Settings) -> Command:
    """Answers `stored` with an outcome, `waiting` with the work's key, or a refusal."""
    return _command(_WAIT, tenant, [request], settings, waiter)


_ACCEPT = records.script(f"""{_LUA}
local retention, batch = ARGV[4], ARGV[5] ~= '' and ARGV[5]
if call('EXISTS', batch or requests[1].job) == 1 then return 'accepted' end
local retained = tonumber(call('HGET', '{keys.RETAINED_BYTES}', tenant) or 0)
if retained > tonumber(ARGV[6]) then return 'results_full' end
local total = 0
for _, r in ipairs(requests) do
  r.stored = call('EXISTS', r.result) == 1
  if not r.stored then
    local refusal, bytes = plan(r)
    if refusal then return refusal end
    total = total + bytes + {JOB_BYTES}
  end
end
local refusal = over_cap(total)
if refusal then return refusal end

if batch then
  local jobs = {{}}
  for i, r in ipairs(requests) do jobs[i] = r.job end
  call('HSET', batch, 'version', {VERSION}, 'open', #jobs, 'jobs', table.concat(jobs, ' '))
end
for _, r in ipairs(requests) do
  call('HSET', r.job, 'version', {VERSION}, 'tenant', tenant, 'toolchain', r.toolchain,
    'priority', r.priority, 'created', now, 'retention', retention, 'attempts', 0, 'cached', 1)
  if batch then call('HSET', r.job, 'batch', batch) end
  if not r.stored then
    local work = find_or_start(r, 0)
    call('HSET', r.job, 'work', work, 'cached', work == r.work and 0 or 1)
    call('SADD', work .. ':jobs', r.job)
    charge(tenant, {JOB_BYTES})
  elseif call('GETRANGE', r.result, 0, 127):find('{results.FAILURE_PATTERN}') then
    end_job(r.job, 'failed', 'error', call('GET', r.result))
  else
    local copy = kept(r.result)
    if hold(copy) then
      call('COPY', r.result, copy); call('PERSIST', copy)
      charge_retained(tenant, call('STRLEN', copy))
    end
    end_job(r.job, 'succeeded', 'outcome', copy)
  end
end
return 'accepted'
""")


def accept(
    tenant: str, requests: Sequence[Request], batch_id: str | None, settings: Settings
) -> Command:
    """Makes a job of each request and answers `accepted`, or makes none and answers a refusal."""
    batch = keys.batch(tenant, batch_id) if batch_id else ""
    more = (settings.job_retention_seconds, batch, int(settings.max_retained_bytes))
    return _command(_ACCEPT, tenant, requests, settings, *more)


def refusal(answer: bytes, settings: Settings) -> IrforgeError:
    cap = f"{settings.max_queued_bytes:,} bytes"
    return problem(
        *{
            b"no_worker": ("no_worker", "No worker with this toolchain is running."),
            b"no_module": (
                "module_not_found",
                "Upload the module with PUT /v1/modules/{sha256} first.",
            ),
            b"queue_full": ("queue_full", f"Your unfinished jobs may take up {cap}. Try later."),
            b"results_full": (
                "queue_full",
                f"Your finished jobs take up over {settings.max_retained_bytes:,} bytes until they "
                "expire. Try later, or use /v1/compile.",
            ),
            b"too_large": ("too_large", f"This is more than the {cap} that you may have queued."),
        }[answer]
    )


def _command(
    script: Script, tenant: str, requests: Sequence[Request], settings: Settings, *more: str | int
) -> Command:
    """Each module is sent once, after the other arguments."""
    contents = {r.module.digest: r.module.content for r in requests if r.module.content is not None}
    places = {digest: {"content": i} for i, digest in enumerate(contents, 4 + len(more))}
    described = [
        {
            "id": request.id,
            "job": keys.job(tenant, request.id),
            "work": keys.work(tenant, request.id),
            "build": request.build.id,
            "scope": request.scope,
            "toolchain": request.build.toolchain.name,
            "options": request.options,
            "request": request.digest,
            "cache": int(request.cache),
            "priority": request.priority,
            "module": keys.held_module(tenant, request.module.digest),
            "upload": keys.module(tenant, request.module.digest),
            **places.get(request.module.digest, {}),
        }
        for request in requests
    ]
    cap = int(settings.max_queued_bytes)
    return script([], tenant, cap, orjson.dumps(described), *more, *contents.values())
