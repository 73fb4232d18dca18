"""The API's connections to Redis. Every failure of Redis becomes a 503."""

import asyncio
import logging
from typing import Any

import redis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError

from irforge.errors import problem
from irforge_workers.farm.commands import Command, with_source

log = logging.getLogger(__name__)

_MAX_CONNECTIONS = 64
_LARGE_BYTES = 1 << 20


class Link:
    """Uses redis-py's connections directly: its client and pool would double a hit's time."""

    def __init__(self, url: str) -> None:
        self._pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
        self._idle: list[AbstractConnection] = []
        self._slots = asyncio.Semaphore(_MAX_CONNECTIONS)

    async def send(self, command: Command, timeout_seconds: float = 60) -> Any:
        """The command must be safe to repeat."""
        try:
            async with asyncio.timeout(timeout_seconds), self._slots:
                connection = self._idle.pop() if self._idle else self.new_connection()
                try:
                    return await exchange(connection, command)
                except redis.ConnectionError:  # It may date from before a restart of Redis.
                    return await exchange(connection, command)
                finally:  # A connection that was interrupted has closed itself, and will reopen.
                    self._idle.append(connection)
        except redis.OutOfMemoryError as error:
            raise problem("unavailable", "Redis is out of memory.") from error
        except (redis.ConnectionError, redis.TimeoutError, OSError) as error:
            raise problem("unavailable", "Redis cannot be reached.") from error
        except redis.RedisError as error:
            if command[0] != "CONFIG":  # Hosted services deny it.
                log.error("Redis refused a command: %s", error)
            raise problem("unavailable", "Redis refused a command.") from error

    async def close(self) -> None:
        for connection in self._idle:
            await connection.disconnect(nowait=True)

    def new_connection(self) -> AbstractConnection:
        return self._pool.connection_class(**self._pool.connection_kwargs)


async def exchange(connection: AbstractConnection, command: Command) -> Any:
    # hiredis would copy a large value twice. redis-py sends a view as it is.
    arguments = [
        memoryview(each) if type(each) is bytes and len(each) > _LARGE_BYTES else each
        for each in command
    ]
    await connection.send_packed_command(connection.pack_command(*arguments), check_health=False)
    try:
        return await connection.read_response()
    except NoScriptError:
        return await exchange(connection, with_source(command))
