"""The connection to Redis. Each of its failures becomes a 503 that names the cause."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any

import orjson
import redis
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.client import Pipeline
from redis.exceptions import NoPermissionError, NoScriptError

from irforge.errors import IrforgeError, problem
from irforge_farm.database import scripts
from irforge_farm.database.scripts import Program, Script

log = logging.getLogger(__name__)

Argument = str | bytes | memoryview | int | float

_FORCE = Script.of(scripts.read("force"), even_when_full=True)
_RETRY_SECONDS = 0.5
_CONNECTIONS = 64


class Database:
    def __init__(self, url: str, patience_seconds: float = 0) -> None:
        """A command is tried again for `patience_seconds`, so it must be safe to repeat."""
        self._pool = ConnectionPool.from_url(
            url,
            max_connections=1 << 20,
            protocol=2,
            socket_connect_timeout=3,
            socket_timeout=10,
        )
        # redis-py would time each write with `wait_for`, which can swallow a cancellation.
        options = self._pool.connection_kwargs
        self._timeout, options["socket_timeout"] = options["socket_timeout"], None
        self.client = Redis(connection_pool=self._pool)
        self._turns = asyncio.Semaphore(_CONNECTIONS)
        self._retries = 1 + round(patience_seconds / _RETRY_SECONDS)

    async def send(self, *command: Argument) -> Any:
        return (await self.send_all([command]))[0]

    async def send_all(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """In one round trip."""
        answers: list[Any] = await self._persist(lambda: self._exchange(commands))
        return answers

    async def transaction(self, steps: Callable[[Pipeline], Awaitable[Any]], watched: str) -> Any:
        """`steps` reads, calls `multi` and writes. It starts again if `watched` changes."""
        return await self._persist(
            lambda: self.client.transaction(steps, watched, value_from_callable=True)
        )

    async def force(self, *command: Argument) -> Any:
        """For the small writes without which a full Redis would stay full."""
        return await self._evaluate(_FORCE, *command)

    async def run(
        self, program: Program, step: str, *, new_work: bool = False, **named: Any
    ) -> Any:
        """A full Redis refuses only `new_work`. An empty Lua table comes back as `{}`."""
        arguments = orjson.dumps({name: each for name, each in named.items() if each is not None})
        return orjson.loads(await self._evaluate(program.scripts[not new_work], step, arguments))

    async def scan(self, pattern: str, *within: str) -> AsyncIterator[list[str]]:
        """Keys, or with `within` a sorted set's members, a few at a time."""
        cursor, command = None, "ZSCAN" if within else "SCAN"
        while cursor != 0:
            cursor, found = await self.send(
                command, *within, cursor or 0, "MATCH", pattern, "COUNT", 1000
            )
            if found:
                yield [(each[0] if within else each).decode() for each in found]

    async def ask(self, *command: Argument) -> dict[str, Any]:
        """For INFO and CONFIG GET, which hosted services may deny. The answer is then empty."""
        try:
            answer: dict[str, Any] = await self.send(*command)
        except IrforgeError as error:
            if isinstance(error.__cause__, redis.ResponseError):
                return {}
            raise
        return answer

    async def close(self) -> None:
        await self._pool.disconnect()

    async def _evaluate(self, script: Script, *arguments: Argument) -> Any:
        async def execute() -> Any:
            try:
                return (await self._exchange([("EVALSHA", script.digest, 0, *arguments)]))[0]
            except NoScriptError:
                return (await self._exchange([("EVAL", script.source, 0, *arguments)]))[0]

        return await self._persist(execute)

    async def _exchange(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """On one of the pool's connections. The client's own methods take half as long again."""
        if not commands:
            return []
        async with self._turns:
            connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
            try:
                await connection.send_packed_command(connection.pack_commands(commands))
                return [await self.client.parse_response(connection, str(c[0])) for c in commands]
            except BaseException as error:
                if len(commands) > 1 or not isinstance(error, redis.ResponseError):
                    await connection.disconnect(nowait=True)  # Answers may be on their way.
                raise
            finally:
                await self._pool.release(connection)

    async def _persist(self, execute: Callable[[], Awaitable[Any]]) -> Any:
        attempt = 0
        while True:
            try:
                async with asyncio.timeout(self._timeout):
                    return await execute()
            except (redis.RedisError, OSError) as error:
                # After a failover, our connections lead to what is now a replica.
                moved = isinstance(error, redis.ReadOnlyError) or "readonly replica" in str(error)
                if attempt == self._retries or not (moved or _is_unreachable(error)):
                    raise _explain(error, moved) from error
                await self._pool.disconnect(inuse_connections=False)
                await asyncio.sleep(_RETRY_SECONDS if attempt else 0)
                attempt += 1


def is_full(error: IrforgeError) -> bool:
    return isinstance(error.__cause__, redis.OutOfMemoryError)


def _is_unreachable(error: Exception) -> bool:
    return isinstance(error, redis.ConnectionError | redis.TimeoutError | OSError)


def _explain(error: Exception, moved: bool) -> IrforgeError:
    if moved:
        return problem("unavailable", "Redis is a read-only replica, as it is during a failover.")
    if _is_unreachable(error):
        return problem("unavailable", "Redis cannot be reached.")
    if isinstance(error, redis.OutOfMemoryError):
        return problem("unavailable", "Redis is out of memory.")
    if "MISCONF" in str(error):
        cause = "No space left on device" if "No space left" in str(error) else "see its log"
        return problem(
            "unavailable", f"Redis cannot write to its disk, which may be full: {cause}."
        )
    if not isinstance(error, NoPermissionError):
        log.error("Redis refused a command: %s", str(error).partition("caused error:")[2] or error)
    return problem("unavailable", "Redis refused a command.")
