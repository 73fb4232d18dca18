"""Which toolchains the farm has. Workers advertise them with a heartbeat; the API reads them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import orjson

from irforge.errors import IrforgeError, problem
from irforge.formats.code_digests import CodeDigests
from irforge.models import ToolchainInfo
from irforge_workers.farm import keys, records
from irforge_workers.farm.commands import Argument, Command, Script
from irforge_workers.farm.link import Link
from irforge_workers.farm.messages import wake_up

_REMEMBER_SECONDS = 3600
_READ_TIMEOUT_SECONDS = 3

_ADVERTISE = records.script(
    f"""
local worker, slots, message = unpack(ARGV)
local builds = {{}}
for i = 4, #ARGV, 3 do
  local build, history = ARGV[i], '{keys.HISTORY_PREFIX}' .. ARGV[i]
  if not staffed(build) then call('HSET', history, 'since', now) end
  call('HSET', history, 'seen', now, 'code', ARGV[i + 2])
  call('HDEL', history, 'missed')
  call('ZADD', '{keys.WORKERS_PREFIX}' .. build, lease, worker)
  call('HSETNX', '{keys.BUILDS}', build, string.format('[%d,%s]', now, ARGV[i + 1]))
  table.insert(builds, build)
end
call('HSET', profile(worker), 'builds', table.concat(builds, ' '), 'slots', slots,
  'message', message)
offer(worker)
""",
    even_when_full=True,
)

_WITHDRAW = records.script("dismiss(ARGV[1])", even_when_full=True)

_READ = Script(f"""
local found = {{}}
local builds = redis.call('HGETALL', '{keys.BUILDS}')
for i = 1, #builds, 2 do
  local build = builds[i]
  local workers = redis.call('ZCOUNT', '{keys.WORKERS_PREFIX}' .. build, now, '+inf')
  local history = redis.call('HMGET', '{keys.HISTORY_PREFIX}' .. build, 'since', 'seen', 'code')
  table.insert(found, {{build, builds[i + 1], workers, history[1] or 0, history[2] or 0,
    history[3]}})
end
return found
""")


def advertise(
    worker: str, slots: int, toolchains: Mapping[str, ToolchainInfo], code: Mapping[str, bytes]
) -> Command:
    """`toolchains` is by build. Also wakes the worker if it has room and work is waiting."""
    pairs: list[Argument] = []
    for build, info in toolchains.items():
        pairs += build, info.model_dump_json(), code.get(build, b"")
    return _ADVERTISE([], worker, slots, wake_up(keys.MAILBOX_PREFIX + worker), *pairs)


def keep_catalog(build: str) -> Command:
    """Answers 0 if Redis lacks it."""
    return ("EXPIRE", keys.CATALOG_PREFIX + build, _REMEMBER_SECONDS)


def publish_catalog(build: str, catalog: str) -> Command:
    return ("SET", keys.CATALOG_PREFIX + build, catalog, "EX", _REMEMBER_SECONDS)


def withdraw(worker: str) -> Command:
    return _WITHDRAW([], worker)


class Build(NamedTuple):
    id: str
    toolchain: ToolchainInfo
    first_seen: int
    workers: int
    staffed_since: int
    last_seen: int
    code: bytes | None = None

    def scope(self, options: str) -> str:
        return _scope(self.code, options) if self.code else self.id


@lru_cache(maxsize=256)
def _scope(code: bytes, options: str) -> str:
    default_triple, *digests = orjson.loads(code)
    return keys.scope(CodeDigests(*digests), default_triple, options)


def _preference(build: Build) -> tuple[bool, list[int], int]:
    version = [int(number) for number in re.findall(r"\d+", build.toolchain.llvm_version)]
    return build.toolchain.name != "llvmlite", version, build.first_seen


def _default_toolchain(builds: list[Build]) -> str | None:
    """The most preferred one, even without workers if they went from beside those that remain.

    Another LLVM gives other bytes and reads other bitcode, so a fault must not change the default.
    """
    since = min((build.staffed_since for build in builds if build.workers), default=0)
    standing = (build for build in builds if build.workers or build.last_seen >= since)
    return next((build.toolchain.name for build in standing), None)


class Registry:
    """An API process's copy, so that a cache hit does not have to ask Redis for it."""

    def __init__(self, link: Link, default_toolchain: str | None = None) -> None:
        self._link = link
        self._pinned = self._default = default_toolchain
        self._live: dict[str, Build] = {}

    async def refresh(self) -> list[Build]:
        """Every build seen lately, the most preferred first."""
        try:
            rows = await self._link.send(_READ([]), _READ_TIMEOUT_SECONDS)
        except IrforgeError:
            self._live = {}
            raise
        builds = []
        for build, description, workers, since, seen, code in rows:
            first_seen, toolchain = orjson.loads(description)
            info = ToolchainInfo(**toolchain)
            history = int(since), int(seen), code
            builds.append(Build(build.decode(), info, first_seen, workers, *history))
        builds.sort(key=_preference, reverse=True)
        self._live = {}
        for build in builds:
            if build.workers:
                self._live.setdefault(build.toolchain.name, build)
        self._default = self._pinned or _default_toolchain(builds)
        return builds

    async def live(self) -> list[Build]:
        """For each toolchain that has a worker, the build that gets its jobs. Default first."""
        await self.refresh()
        return sorted(self._live.values(), key=lambda b: b.toolchain.name != self._default)

    async def resolve(self, name: str | None) -> Build:
        if build := self._find(name):
            return build
        known = {build.toolchain.name for build in await self.refresh()}
        if build := self._find(name):
            return build
        if not self._live:
            raise problem("no_worker", "No worker is running. Start one with `irforge worker`.")
        available = list(self._live)
        wanted = f"the toolchain `{name}`" if name else f"the default toolchain, `{self._default}`"
        raise problem(
            "no_worker" if not name or name in known else "unknown_toolchain",
            f"No worker has {wanted}. Available: {', '.join(available)}.",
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
        return self._live.get(name or self._default or "")
