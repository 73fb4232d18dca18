"""The farm that an operator's command means: IRFORGE_REDIS_URL's, or that of `irforge serve`."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from irforge.errors import ServiceError
from irforge.folders import default_data_dir, store_url
from irforge_cli.environment import load_settings
from irforge_cli.failure import CommandError
from irforge_farm.farm import Farm
from irforge_farm.settings import Settings

T = TypeVar("T")

_START_SECONDS = 120
"""Redis may have gigabytes to load."""


def served_folder(data_dir: Path | None) -> Path | None:
    """That of the `serve` which the command means, if it means one."""
    return data_dir or (None if os.environ.get("IRFORGE_REDIS_URL") else default_data_dir())


@contextmanager
def _redis_url(data_dir: Path | None) -> Iterator[str]:
    """While that `serve` is stopped, a Redis runs on its data for just as long as is needed."""
    if not (data_dir := served_folder(data_dir)):
        yield os.environ["IRFORGE_REDIS_URL"]
        return
    from filelock import FileLock

    from irforge_cli.serve import private_redis

    with ExitStack() as stack:
        # One command at a time, or one could stop the Redis that another is using.
        stack.enter_context(FileLock(data_dir / "commands.lock"))
        try:
            # No memory limit: `serve` may have a higher one than its default.
            redis = stack.enter_context(private_redis.prepare_redis(data_dir, memory="0"))
        except private_redis.FolderInUseError:
            _wait(lambda: private_redis.running_redis(data_dir).answers(), data_dir)
            redis = private_redis.running_redis(data_dir)
        else:

            def start() -> bool:
                child = redis.start()
                stack.callback(child.kill_group)
                stack.callback(child.process.wait)
                stack.callback(child.process.terminate)
                _wait(lambda: redis.answers() or not child.running, data_dir)
                return child.running

            if not (start() or (redis.repair() and start())):
                raise CommandError(f"Redis did not start; its log is {data_dir}/redis/redis.log")
        yield redis.url


def on_farm(data_dir: Path | None, work: Callable[[Farm], Awaitable[T]]) -> T:
    with _redis_url(data_dir) as url:
        places: dict[str, str] = {"redis_url": url}
        if folder := served_folder(data_dir):
            places["store_url"] = store_url(folder)
        return with_farm(load_settings().model_copy(update=places), work)


def with_farm(settings: Settings, work: Callable[[Farm], Awaitable[T]]) -> T:
    async def run() -> T:
        farm = Farm(settings)
        try:
            return await work(farm)
        except ServiceError as error:
            cause = f" ({error.__cause__})" if error.__cause__ else ""
            raise CommandError(f"{error}{cause}") from None
        finally:
            await farm.close()

    return asyncio.run(run())


def _wait(condition: Callable[[], bool], data_dir: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise CommandError(f"the Redis of {data_dir} does not answer")
        time.sleep(0.01)
