"""Reading and cancelling accepted jobs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from irforge.errors import IrforgeError
from irforge_workers.farm import keys, records, results
from irforge_workers.farm.commands import Command, Script
from irforge_workers.farm.states import JobState


class Module(NamedTuple):
    digest: str
    content: bytes | None
    """None for a module that was uploaded."""


_READ = Script("""
local rows = {}
for i, job in ipairs(KEYS) do
  local row = redis.call('HMGET', job, 'status', 'attempts', 'started', 'toolchain', 'priority',
    'cached', 'created', 'finished', 'error', 'work')
  local work = table.remove(row)
  if work then
    local worker, attempts, started =
      unpack(redis.call('HMGET', work, 'worker', 'attempts', 'started'))
    local running = worker or redis.call('HEXISTS', work, 'manifest') == 1
    row[1], row[2], row[3] = running and 'running' or 'queued', attempts, started
  end
  rows[i] = row[1] and row
end
return rows
""")


def read(tenant: str, job_ids: Sequence[str]) -> Command:
    """Answers, for each job, a row for `parse` or nothing."""
    return _READ([keys.job(tenant, job_id) for job_id in job_ids])


def parse(job_id: str, row: list[Any]) -> JobState:
    status, attempts, started, toolchain, priority, cached, created, finished, failure = row
    error = None
    if failure:
        try:
            results.unpack(failure)
        except IrforgeError as cause:
            error = cause.to_problem()
    return JobState(
        job_id,
        status.decode(),
        int(attempts),
        toolchain.decode(),
        priority.decode(),
        cached == b"1",
        int(created) / 1000,
        started and int(started) / 1000,
        finished and int(finished) / 1000,
        error,
    )


_OUTCOME = Script("""
local row = redis.call('HMGET', KEYS[1], 'toolchain', 'cached', 'status', 'error', 'outcome')
local outcome = table.remove(row)
if outcome then row[4] = redis.call('GET', outcome) end
return row
""")


def outcome(tenant: str, job_id: str) -> Command:
    """Answers the toolchain, `cached`, the final status and the packed outcome, where known."""
    return _OUTCOME([keys.job(tenant, job_id)])


_CANCEL = records.script(
    """
for _, job in ipairs(KEYS) do
  local work = call('HGET', job, 'work')
  if work then
    end_job(job, 'cancelled')
    discard_unwanted(work)
  end
end
""",
    even_when_full=True,
)


def cancel(tenant: str, job_ids: Sequence[str]) -> Command:
    return _CANCEL([keys.job(tenant, job_id) for job_id in job_ids])
