"""Where large blobs lie: a folder, or a bucket on S3."""

import asyncio
import contextlib
import re
import shutil
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from datetime import timedelta
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit
from urllib.request import url2pathname

from obstore.exceptions import BaseError, GenericError
from obstore.store import LocalStore, S3Store

from irforge.errors import problem
from irforge_farm.database.durability import sync_file
from irforge_farm.store.calls import each, in_a_fork, to_the_end
from irforge_farm.store.data import Data

T = TypeVar("T")

_LAYOUT = "blobs-v1"
_NAME = re.compile(r"[\w.-]+/[0-9a-f]{64}")
_RANGE_BYTES = 5 << 20
"""The smallest part that S3 takes."""
_LISTED = 500
_ABANDONED_SECONDS = 600
_DELETE_SECONDS = 15
"""Less than the time for which the index keeps writers away from garbage."""
_SPARE_BYTES = 512 << 20
_CAUSES = re.compile(
    r"No space left on device|quota exceeded|Permission denied|Read-only file system"
    r"|Too many open files|File too large|Not a directory|Input/output error"
    r"|(?<=<Code>)\w+|(?<=code: )\d{3} [A-Z][A-Za-z ]+"
)


class Bucket:
    """A write is atomic: after a crash, a blob is whole or absent."""

    def __init__(self, url: str, *, forks: bool = False) -> None:
        """obstore hangs in any fork of a process that has used it.

        So a process that `forks` leaves each call to a short-lived fork of its own.
        """
        self._url, self._forks = url, forks
        local = url.startswith("file:")
        self._folder = Path(url2pathname(urlsplit(url).path), _LAYOUT) if local else None

    async def write(self, name: str, data: Data, *, durably: bool = False) -> None:
        async def pieces() -> AsyncIterator[bytes]:
            for piece in data.pieces():
                yield piece

        async def put() -> None:
            source = bytes(data) if len(data) <= _RANGE_BYTES else pieces()
            await self._store.put_async(name, source, chunk_size=_RANGE_BYTES, max_concurrency=2)
            if durably and self._folder:
                await asyncio.to_thread(sync_file, self._folder / name)

        # A cancelled write could still land, after its blob has been deleted.
        await to_the_end(self._call("written", put))

    async def read(self, name: str) -> AsyncIterator[bytes]:
        """Ends early if the blob is lost."""

        async def get(start: int) -> bytes:
            try:
                part = await self._store.get_range_async(name, start=start, length=_RANGE_BYTES)
            except FileNotFoundError:
                return b""
            except GenericError:  # A range may reach past the end, but not begin there.
                if start < (await self._size(name) or 0):
                    raise
                return b""
            return bytes(part)

        for start in count(0, _RANGE_BYTES):
            if part := await self._call("read", partial(get, start)):
                yield part
            if len(part) < _RANGE_BYTES:
                return

    async def size(self, name: str) -> int | None:
        return await self._call("read", partial(self._size, name))

    async def delete(self, names: Sequence[str]) -> None:
        async def delete_one(name: str) -> None:  # Deleting many at once stops at a lost one.
            with contextlib.suppress(FileNotFoundError):
                await self._store.delete_async(name)

        await self._call(
            "written", lambda: asyncio.wait_for(each(delete_one, names), _DELETE_SECONDS)
        )

    async def names(self) -> AsyncIterator[list[str]]:
        """Of all blobs, a few at a time. Also removes what a crash left half written."""

        async def list_all() -> list[str]:
            if self._folder:
                await asyncio.to_thread(_remove_unfinished, self._folder)
            listing = self._store.list(chunk_size=_LISTED)
            return [entry["path"] async for entries in listing for entry in entries]

        paths = await self._call("read", list_all)
        for start in range(0, len(paths), _LISTED):
            yield list(filter(_NAME.fullmatch, paths[start : start + _LISTED]))

    def shortfall(self) -> int:
        """How many bytes a folder should give up, lest its disk fill. Redis may share that."""
        if not (self._folder and self._folder.is_dir()):
            return 0
        disk = shutil.disk_usage(self._folder)
        return max(0, min(_SPARE_BYTES, disk.total // 10) - disk.free)

    @cached_property
    def _store(self) -> LocalStore | S3Store:
        if self._folder:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            return LocalStore(self._folder)
        return S3Store.from_url(
            f"{self._url.rstrip('/')}/{_LAYOUT}",
            retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=10)},
        )

    async def _size(self, name: str) -> int | None:
        with contextlib.suppress(FileNotFoundError):
            return (await self._store.head_async(name))["size"]
        return None

    async def _call(self, verb: str, operation: Callable[[], Awaitable[T]]) -> T:
        with _explained(verb):
            return await (in_a_fork(operation) if self._forks else operation())


@contextlib.contextmanager
def _explained(verb: str) -> Iterator[None]:
    """The library's own message names paths and hosts, which callers have no need of."""
    try:
        yield
    except (BaseError, OSError) as error:
        cause = found[0] if (found := _CAUSES.search(str(error))) else "it does not answer"
        raise problem("unavailable", f"The store cannot be {verb}: {cause}.") from error


def _remove_unfinished(folder: Path) -> None:
    for path in folder.glob("*/*#*"):
        with contextlib.suppress(OSError):
            if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()
