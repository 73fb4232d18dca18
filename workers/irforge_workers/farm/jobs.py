"""Job records, and each step of a job's life as one atomic Redis script.

    submit ──> queued ──claim──> running ──finish──> (record deleted, waiters told)
                  ^                 │ renew
                  └─────check───────┘ when the lease has lapsed

The record is the truth and a Celery message only points at it, so a lost message can be sent
again and a duplicate does nothing. A record holds its module and has no TTL: a full Redis evicts
results, never work.
"""

from typing import NamedTuple

from irforge_workers.farm import keys
from irforge_workers.farm.commands import Command, Script
from irforge_workers.farm.messages import task_message

VERSION = 1
MAX_ATTEMPTS = 3
_INLINE_BYTES = 128 * 1024
_PICK_UP_SECONDS = 60


class Module(NamedTuple):
    digest: str
    content: bytes | None
    """None for a module that was uploaded."""


class Job(NamedTuple):
    id: str
    tenant: str
    build: str
    options: str
    module: Module
    cache: bool
    result_key: str
    """Without `cache`, it is this job's alone, and nothing is stored under it."""


_SUBMIT = Script(f"""
local job, result, upload, workers, queue = unpack(KEYS)
local id, build, options, uploaded, module, cache, inbox, message = unpack(ARGV)
local stored = redis.call('GET', result)
if stored then return {{'stored', stored}} end
local running = redis.call('GET', '{keys.MAKER_PREFIX}' .. result)
if running and redis.call('EXISTS', running) == 1 then
  redis.call('SADD', running .. ':waiters', inbox)
  return {{'waiting', running}}
end
if redis.call('ZCOUNT', workers, now, '+inf') == 0 then return {{'no_worker', ''}} end
if uploaded == '1' then
  module = redis.call('GET', upload)
  if not module then return {{'no_module', ''}} end
end
redis.call('HSET', job, 'version', {VERSION}, 'id', id, 'status', 'queued', 'attempts', 0,
  'build', build, 'options', options, 'module', module, 'cache', cache, 'result', result,
  'message', message)
redis.call('SET', '{keys.MAKER_PREFIX}' .. result, job)
redis.call('SADD', job .. ':waiters', inbox)
redis.call('LPUSH', queue, message)
return {{'waiting', job}}
""")


def submit(job: Job, inbox: str) -> Command:
    """Answers `stored` with a result, `waiting` with a job's key, `no_worker` or `no_module`."""
    key, queue = keys.job(job.tenant, job.id), keys.queue(job.build)
    upload = keys.module(job.tenant, job.module.digest)
    return _SUBMIT(
        [key, job.result_key, upload, keys.WORKERS_PREFIX + job.build, queue],
        job.id,
        job.build,
        job.options,
        int(job.module.content is None),
        job.module.content or b"",
        int(job.cache),
        inbox,
        task_message(job.id, key, queue),
    )


_CLAIM = Script(
    """
local job = KEYS[1]
if redis.call('HGET', job, 'status') ~= 'queued' then return false end
redis.call('HSET', job, 'status', 'running', 'lease', lease)
redis.call('HINCRBY', job, 'attempts', 1)
return redis.call('HMGET', job, 'id', 'attempts', 'build', 'options', 'module')
""",
    even_when_full=True,
)


def claim(key: str) -> Command:
    """Answers the id, attempt, build, options and module, or nothing if the job is not queued."""
    return _CLAIM([key])


_HOLDS_JOB = """
local job = KEYS[1]
if redis.call('HGET', job, 'attempts') ~= ARGV[1] then return 0 end
"""

_RENEW = Script(
    f"""{_HOLDS_JOB}
redis.call('HSET', job, 'lease', lease)
return 1
""",
    even_when_full=True,
)


def renew(key: str, attempt: bytes) -> Command:
    """Answers 0 if the job is gone or has passed to another worker."""
    return _RENEW([key], attempt)


_FINISH = Script(
    f"""{_HOLDS_JOB}
local packed, ttl = ARGV[2], tonumber(ARGV[3])
local result, cache = unpack(redis.call('HMGET', job, 'result', 'cache'))
local inboxes = redis.call('SMEMBERS', job .. ':waiters')
redis.call('UNLINK', job, job .. ':waiters', '{keys.MAKER_PREFIX}' .. result)
local inline = #packed <= {_INLINE_BYTES}
local delivered = inline
for _, inbox in ipairs(inboxes) do
  local heard = redis.call('PUBLISH', inbox, result .. ' ' .. (inline and packed or ''))
  delivered = delivered and heard > 0
end
if cache == '1' and ttl > 0 then
  redis.call('SET', result, packed, 'EX', ttl)
elseif not delivered then
  redis.call('SET', job .. ':outcome', packed, 'EX', {_PICK_UP_SECONDS})
end
return 1
""",
    even_when_full=True,
)


def finish(key: str, attempt: bytes, packed: bytes, ttl_seconds: int) -> Command:
    """Tell each waiter the result's key and, after a space, the result itself if it is small.

    A `ttl_seconds` of 0 keeps the result out of the cache.
    """
    return _FINISH([key], attempt, packed, ttl_seconds)


_CHECK = Script(
    f"""
local job, result, workers, queue = unpack(KEYS)
local cache, resend = ARGV[1] == '1', ARGV[2] == '1'
local status, deadline, attempts, message =
  unpack(redis.call('HMGET', job, 'status', 'lease', 'attempts', 'message'))
if not status then
  local stored = redis.call('GET', job .. ':outcome') or redis.call('GET', result)
  if not cache then redis.call('UNLINK', job .. ':outcome') end
  return stored and {{'stored', stored}} or {{'missing', ''}}
end
if status == 'running' and tonumber(deadline) >= now then return {{'waiting', ''}} end
local failure = redis.call('ZCOUNT', workers, now, '+inf') == 0 and 'no_worker'
  or tonumber(attempts) >= {MAX_ATTEMPTS} and 'abandoned'
if failure then
  redis.call('UNLINK', job, job .. ':waiters', '{keys.MAKER_PREFIX}' .. result)
  redis.call('LREM', queue, 1, message)
  return {{failure, ''}}
end
if status == 'queued' then
  if redis.call('LPOS', queue, message) then return {{'waiting', ''}} end
  if not resend then return {{'in_transit', ''}} end
end
redis.call('HSET', job, 'status', 'queued')
redis.call('RPUSH', queue, message)
return {{'waiting', ''}}
""",
    even_when_full=True,
)


def check(job: Job, key: str, resend: bool) -> Command:
    """Look after the job at `key` for one who waits on it, and queue it again if its worker died.

    Answers `stored` with the result, `waiting`, `missing`, `no_worker`, `abandoned`, or
    `in_transit`: the message has left the queue but no worker has claimed the job. That is normal
    for a moment; if it lasts, ask again with `resend`.
    """
    return _CHECK(
        [key, job.result_key, keys.WORKERS_PREFIX + job.build, keys.queue(job.build)],
        int(job.cache),
        int(resend),
    )
