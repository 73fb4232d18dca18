"""The connection on which an API process hears of finished jobs and of changed results."""

import asyncio
import logging
from typing import Any

import redis
from redis.asyncio.connection import AbstractConnection

from irforge_workers.farm import keys
from irforge_workers.farm.link import exchange
from irforge_workers.farm.notices import Switchboard
from irforge_workers.farm.recent import RecentResults

log = logging.getLogger(__name__)

_CHANGES = b"__redis__:invalidate"
_RECONNECT_SECONDS = 0.25
_QUIET_SECONDS = 3


async def listen(
    connection: AbstractConnection,
    switchboard: Switchboard,
    recent: RecentResults,
) -> None:
    """Run until cancelled. Messages that are sent during an outage are lost."""
    reachable = True
    while True:
        try:
            tracked = await _track_results(connection)
            await exchange(connection, ("SUBSCRIBE", switchboard.inbox, keys.JOB_CHANGES, _CHANGES))
            switchboard.listening.set()
            recent.set_tracked(tracked)
            reachable = True
            while True:
                kind, channel, *content = await _next_reply(connection)
                if kind == b"message":
                    (recent.forget if channel == _CHANGES else switchboard.deliver)(*content)
        except (redis.RedisError, OSError) as error:
            if reachable:
                log.warning("Redis cannot be reached: %s", error)
            reachable = False
        finally:
            switchboard.listening.clear()
            recent.set_tracked(False)
            await connection.disconnect(nowait=True)
        await asyncio.sleep(_RECONNECT_SECONDS)


async def _track_results(connection: AbstractConnection) -> bool:
    """False if Redis does not allow it, as some hosted ones do not."""
    try:
        async with asyncio.timeout(_QUIET_SECONDS):
            us = await exchange(connection, ("CLIENT", "ID"))
            scope = ("BCAST", "PREFIX", keys.RESULT_PREFIX)
            await exchange(connection, ("CLIENT", "TRACKING", "ON", "REDIRECT", us, *scope))
    except redis.ResponseError:
        return False
    return True


async def _next_reply(connection: AbstractConnection) -> Any:
    if reply := await connection.read_response(timeout=_QUIET_SECONDS):
        return reply
    async with asyncio.timeout(_QUIET_SECONDS):  # A quiet connection may be a dead one.
        return await exchange(connection, ("PING",))
