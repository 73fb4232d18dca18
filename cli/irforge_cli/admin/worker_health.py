"""`irforge worker --check`: a container's health check, which reads the workers' heartbeats."""

import socket

import redis

from irforge_cli.failure import CommandError
from irforge_workers.farm import keys
from irforge_workers.farm.commands import Script
from irforge_workers.farm.runner import connect
from irforge_workers.settings import Settings

_ANY_LIVE_WORKER_NAMED = Script("""
for _, build in ipairs(redis.call('HKEYS', KEYS[1])) do
  for _, worker in ipairs(redis.call('ZRANGEBYSCORE', ARGV[1] .. build, now, '+inf')) do
    if worker:sub(1, #ARGV[2]) == ARGV[2] then return 1 end
  end
end
return 0
""")


def check_worker(settings: Settings) -> None:
    host = socket.gethostname()
    query = _ANY_LIVE_WORKER_NAMED([keys.BUILDS], keys.WORKERS_PREFIX, f"{host}:")
    try:
        alive = connect(settings.redis_url, retries=0)(query)
    except redis.RedisError as error:
        raise CommandError(f"cannot ask Redis: {error}") from None
    if not alive:
        raise CommandError(f"no worker on {host} is taking jobs")
