"""The Redis that an operator's command means: IRFORGE_REDIS_URL, or that of `irforge serve`."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from irforge.errors import ServiceError
from irforge.folders import default_data_dir
from irforge_cli.failure import CommandError
from irforge_cli.serve.child import Child
from irforge_workers.farm.commands import Command
from irforge_workers.farm.link import Link

T = TypeVar("T")

_START_SECONDS = 120
"""Redis may have gigabytes to load."""


def served_folder(data_dir: Path | None) -> Path | None:
    """That of the `serve` which the command means, if it means one."""
    return data_dir or (None if os.environ.get("IRFORGE_REDIS_URL") else default_data_dir())


@contextmanager
def farm_redis_url(data_dir: Path | None) -> Iterator[str]:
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
            child = Child(redis.command, pass_fds=[redis.lock_fd])
            stack.callback(child.kill_group)
            stack.callback(child.process.wait)
            stack.callback(child.process.terminate)
            _wait(lambda: redis.answers() or not child.running, data_dir)
            if not child.running:
                raise CommandError(f"Redis did not start; its log is {data_dir}/redis/redis.log")
        yield redis.url


def with_link(url: str, work: Callable[[Link], Awaitable[T]]) -> T:
    async def run() -> T:
        try:
            link = Link(url)
        except ValueError:  # Its message may quote a password.
            raise CommandError("IRFORGE_REDIS_URL is not a Redis URL") from None
        try:
            return await work(link)
        except ServiceError as error:
            cause = f" ({error.__cause__})" if error.__cause__ else ""
            raise CommandError(f"{error}{cause}") from None
        finally:
            await link.close()

    return asyncio.run(run())


def ask(url: str, command: Command) -> Any:
    return with_link(url, lambda link: link.send(command, timeout_seconds=10))


def _wait(condition: Callable[[], bool], data_dir: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise CommandError(f"the Redis of {data_dir} does not answer")
        time.sleep(0.01)
