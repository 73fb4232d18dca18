"""Where large blobs lie: a folder, or a bucket on S3."""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store

from irforge.errors import problem
from irforge_farm.database.durability import sync_file
from irforge_farm.store.data import Data

_LAYOUT = "blobs-v1"
_NAME = re.compile(r"[\w.-]+/[0-9a-f]{64}")
_RANGE_BYTES = 5 << 20
"""The smallest part that S3 takes."""
_ABANDONED_SECONDS = 600
_CAUSES = re.compile(
    r"No space left on device|quota exceeded|Permission denied|Read-only file system"
    r"|Too many open files|File too large|(?<=<Code>)\w+|\d{3} [A-Z][a-z]+"
)


class Bucket:
    """A write is atomic: after a crash, a blob is whole or absent."""

    def __init__(self, url: str) -> None:
        self._store: LocalStore | S3Store
        self._folder = None
        if url.startswith("file:"):
            self._folder = Path(url2pathname(urlsplit(url).path), _LAYOUT)
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._store = LocalStore(self._folder)
        else:
            self._store = S3Store.from_url(
                f"{url.rstrip('/')}/{_LAYOUT}",
                retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=10)},
            )

    async def write(self, name: str, data: Data, *, durably: bool = False) -> None:
        async def pieces() -> AsyncIterator[bytes]:
            for piece in data.pieces():
                yield piece

        source = bytes(data) if len(data) <= _RANGE_BYTES else pieces()
        with _explained("written"):
            await self._store.put_async(name, source, chunk_size=_RANGE_BYTES, max_concurrency=2)
            if durably and self._folder:
                await asyncio.to_thread(sync_file, self._folder / name)

    async def read(self, name: str) -> AsyncIterator[bytes]:
        """Ends early if the blob is lost."""
        start, size = 0, await self.size(name) or 0
        with _explained("read"), contextlib.suppress(FileNotFoundError):
            while start < size:
                end = min(start + _RANGE_BYTES, size)
                yield bytes(await self._store.get_range_async(name, start=start, end=end))
                start = end

    async def size(self, name: str) -> int | None:
        with _explained("read"), contextlib.suppress(FileNotFoundError):
            return (await self._store.head_async(name))["size"]
        return None

    async def delete(self, names: Sequence[str]) -> None:
        async def delete_one(name: str) -> None:  # Deleting many at once stops at a lost one.
            with contextlib.suppress(FileNotFoundError):
                await self._store.delete_async(name)

        with _explained("written"):
            await asyncio.gather(*map(delete_one, names))

    async def names(self) -> AsyncIterator[list[str]]:
        """Of all blobs, a few at a time. Also removes what a crash left half written."""
        if self._folder:
            await asyncio.to_thread(_remove_unfinished, self._folder)
        with _explained("read"):
            async for found in self._store.list(chunk_size=500):
                yield [each["path"] for each in found if _NAME.fullmatch(each["path"])]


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
