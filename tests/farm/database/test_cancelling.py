import asyncio

from irforge_farm.database.connection import Database
from tests.support import farm


def test_a_command_never_swallows_a_cancellation():
    async def cancel_at_each_moment(database):
        async def commands():
            for _ in range(100):
                await database.send("PING")

        for turns in range(30):
            await database.send("PING")
            task = asyncio.create_task(commands())
            for _ in range(turns):
                await asyncio.sleep(0)
            task.cancel()
            await asyncio.wait([task])
            assert task.cancelled(), turns
        await database.close()

    with farm.redis_server() as server:
        asyncio.run(cancel_at_each_moment(Database(f"{server.url}?socket_timeout=20")))
