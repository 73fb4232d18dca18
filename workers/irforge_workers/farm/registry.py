"""Which toolchains the farm has. Workers advertise them with a heartbeat; the API reads them."""

import re
from typing import NamedTuple

import orjson

from irforge.errors import IrforgeError, problem
from irforge.models import ToolchainInfo
from irforge_workers.farm import keys
from irforge_workers.farm.commands import Command, Script
from irforge_workers.farm.link import Link

_REMEMBER_SECONDS = 3600
_READ_TIMEOUT_SECONDS = 3

_ADVERTISE = Script(
    """
local builds, workers = unpack(KEYS)
local build, worker, toolchain = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', workers, '-inf', now)
redis.call('ZADD', workers, lease, worker)
redis.call('HSETNX', builds, build, string.format('[%d,%s]', now, toolchain))
""",
    even_when_full=True,
)

_READ = Script("""
local found = {}
local builds = redis.call('HGETALL', KEYS[1])
for i = 1, #builds, 2 do
  local build = builds[i]
  local workers = redis.call('ZCOUNT', ARGV[1] .. build, now, '+inf')
  if workers > 0 or redis.call('EXISTS', ARGV[2] .. build) == 1 then
    table.insert(found, {build, builds[i + 1], workers})
  else
    redis.call('HDEL', KEYS[1], build)
    redis.call('DEL', ARGV[1] .. build)
  end
end
return found
""")


def advertise(worker: str, build: str, toolchain: ToolchainInfo) -> Command:
    names = [keys.BUILDS, keys.WORKERS_PREFIX + build]
    return _ADVERTISE(names, build, worker, toolchain.model_dump_json())


def keep_catalog(build: str) -> Command:
    """Answers 0 if Redis lacks it."""
    return ("EXPIRE", keys.CATALOG_PREFIX + build, _REMEMBER_SECONDS)


def publish_catalog(build: str, catalog: str) -> Command:
    return ("SET", keys.CATALOG_PREFIX + build, catalog, "EX", _REMEMBER_SECONDS)


def withdraw(worker: str, build: str) -> Command:
    return ("ZREM", keys.WORKERS_PREFIX + build, worker)


class Build(NamedTuple):
    id: str
    toolchain: ToolchainInfo
    first_seen: int
    workers: int


def _preference(build: Build) -> tuple[bool, list[int], int]:
    version = [int(number) for number in re.findall(r"\d+", build.toolchain.llvm_version)]
    return build.toolchain.name != "llvmlite", version, build.first_seen


class Registry:
    """An API process's copy, so that a cache hit does not have to ask Redis for it."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._live: dict[str, Build] = {}

    async def refresh(self) -> list[Build]:
        """Every build seen lately, the most preferred first."""
        command = _READ([keys.BUILDS], keys.WORKERS_PREFIX, keys.CATALOG_PREFIX)
        try:
            rows = await self._link.send(command, _READ_TIMEOUT_SECONDS)
        except IrforgeError:
            self._live = {}
            raise
        builds = []
        for build, description, workers in rows:
            first_seen, toolchain = orjson.loads(description)
            builds.append(Build(build.decode(), ToolchainInfo(**toolchain), first_seen, workers))
        builds.sort(key=_preference, reverse=True)
        self._live = {}
        for build in builds:
            if build.workers:
                self._live.setdefault(build.toolchain.name, build)
        return builds

    async def live(self) -> list[Build]:
        """For each toolchain that has a worker, the build that gets its jobs. Default first."""
        await self.refresh()
        return list(self._live.values())

    async def resolve(self, name: str | None) -> Build:
        if build := self._find(name):
            return build
        known = {build.toolchain.name for build in await self.refresh()}
        if build := self._find(name):
            return build
        if not self._live:
            raise problem("no_worker", "No worker is running. Start one with `irforge worker`.")
        available = list(self._live)
        raise problem(
            "no_worker" if name in known else "unknown_toolchain",
            f"No worker has the toolchain `{name}`. Available: {', '.join(available)}.",
            field="toolchain",
            available=available,
        )

    async def catalog(self, build: Build) -> bytes:
        """`Catalog` as JSON."""
        catalog: bytes | None = await self._link.send(("GET", keys.CATALOG_PREFIX + build.id))
        if catalog is None:
            raise problem("unavailable", "The workers have not published their catalog yet.")
        return catalog

    def _find(self, name: str | None) -> Build | None:
        return self._live.get(name) if name else next(iter(self._live.values()), None)
