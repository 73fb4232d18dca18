"""Which workers and toolchains the farm has. Workers advertise them with a heartbeat.

A *build* is a toolchain with all the code that decides its results. Its id starts with the
toolchain's name, and its workers share queues.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import orjson

from irforge.errors import problem
from irforge.formats.code_digests import CodeDigests
from irforge.julia import JULIA_TOOLCHAIN
from irforge.models import Catalog, ToolchainInfo
from irforge_farm.database.connection import Argument, Database
from irforge_farm.database.names import key

SILENCE_MS = 5000
"""A worker that has been silent for this long counts as dead."""
_RESTART_MS = 60_000
_FORGET_MS = 24 * 3600 * 1000
_CLANG = "clang "
_WORKERS, _HISTORY, _BUILDS, _SLOTS = key("workers"), key("history"), key("builds"), key("slots")


class Worker(NamedTuple):
    slots: int
    builds: list[str]
    seen: int


class Build(NamedTuple):
    id: str
    toolchain: ToolchainInfo
    code: CodeDigests
    workers: int = 0
    first_seen: int = 0
    staffed_since: int = 0
    last_seen: int = 0


def toolchain_of(build_id: str) -> str:
    return build_id.rpartition(".")[0]


def with_clang(identity: str) -> str:
    """Stands for a toolchain's name, where any build that has this clang will do."""
    return _CLANG + identity


def _preference(build: Build) -> tuple[bool, bool, list[int], int]:
    version = [int(number) for number in re.findall(r"\d+", build.toolchain.llvm_version)]
    name = build.toolchain.name
    return name != JULIA_TOOLCHAIN, name != "llvmlite", version, build.first_seen


def _default_toolchain(builds: Sequence[Build]) -> str | None:
    """The most preferred one, even without workers if they went from beside those that remain.

    Another LLVM gives other bytes and reads other bitcode, so a fault must not change the default.
    """
    builds = [build for build in builds if build.toolchain.name != JULIA_TOOLCHAIN]
    since = min((build.staffed_since for build in builds if build.workers), default=0)
    standing = (build for build in builds if build.workers or build.last_seen >= since)
    return next((build.toolchain.name for build in standing), None)


@lru_cache(maxsize=64)
def _describe(description: bytes) -> tuple[ToolchainInfo, CodeDigests]:
    toolchain, code = orjson.loads(description)
    return ToolchainInfo(**toolchain), CodeDigests(**code)


class Roster:
    """A copy in this process, so that a cache hit does not have to ask Redis for it."""

    def __init__(self, database: Database, default_toolchain: str | None = None) -> None:
        self._database = database
        self._pinned = self._default = default_toolchain
        self.now = 0
        self.workers: dict[str, Worker] = {}
        self.builds: dict[str, Build] = {}
        """All that were seen lately, the most preferred first."""
        self.serving: dict[str, Build] = {}
        """For each toolchain that has a worker, the build that gets its jobs."""
        self._by_name: dict[str, Build] = {}
        self._silent: list[str] = []

    async def refresh(self) -> None:
        reads = [("HGETALL", name) for name in (_WORKERS, _HISTORY, _BUILDS)]
        clock, listed, history, described = await self._database.send_all([("TIME",), *reads])
        self.now = clock[0] * 1000 + clock[1] // 1000
        everyone = {name.decode(): Worker(*orjson.loads(each)) for name, each in listed.items()}
        self.workers = {name: w for name, w in everyone.items() if self.now - w.seen < SILENCE_MS}
        self._silent = [name for name in everyone if name not in self.workers]
        builds = [
            Build(
                build.decode(),
                *_describe(description),
                sum(build.decode() in worker.builds for worker in self.workers.values()),
                *orjson.loads(history.get(build, b"[]")),
            )
            for build, description in described.items()
        ]
        builds.sort(key=_preference, reverse=True)
        self.builds = {build.id: build for build in builds}
        self.serving = {b.toolchain.name: b for b in reversed(builds) if b.workers}
        self._by_name = self.serving | {
            with_clang(clang): b for b in reversed(builds) if b.workers for clang in b.code.clangs
        }
        self._default = self._pinned or _default_toolchain(builds)

    @property
    def default(self) -> str | None:
        return self._default

    async def live(self) -> list[Build]:
        """The builds in `serving`, the default first."""
        await self.refresh()
        preferred = sorted(self.serving.values(), key=_preference, reverse=True)
        return sorted(preferred, key=lambda build: build.toolchain.name != self._default)

    async def resolve(self, name: str | None) -> Build:
        if build := self._by_name.get(name or self._default or ""):
            return build
        available = [build.toolchain.name for build in await self.live()]
        if build := self._by_name.get(name or self._default or ""):
            return build
        await self._database.force("SET", key("probe"), "")  # Perhaps no heartbeat can be written.
        if not available:
            raise problem("no_worker", "No worker is running. Start one with `irforge worker`.")
        if name and name.startswith(_CLANG):
            if any(name in map(with_clang, b.code.clangs) for b in self._lately()):
                raise problem("no_worker", "The workers that had this clang have gone.")
            raise problem(
                "unknown_compiler",
                "No worker has this clang. The operator can add it with IRFORGE_CLANGS.",
            )
        known = {build.toolchain.name for build in self.builds.values()}
        default = (
            f"the default toolchain, `{self._default}`" if self._default else "a default toolchain"
        )
        wanted = f"the toolchain `{name}`" if name else default
        advice = " `irforge doctor` says how to get it." if name == JULIA_TOOLCHAIN else ""
        raise problem(
            "no_worker" if not name or name in known else "unknown_toolchain",
            f"No worker has {wanted}. Available: {', '.join(available)}.{advice}",
            field="toolchain",
            available=available,
        )

    async def catalog(self, build: Build) -> Catalog:
        if (catalog := await self._database.send("HGET", key("catalogs"), build.id)) is None:
            raise problem("unavailable", "The workers have not published their catalog yet.")
        return Catalog.model_validate_json(catalog)

    async def advertise(
        self, worker: str, slots: int, offered: Mapping[str, tuple[Catalog, CodeDigests]]
    ) -> None:
        """`offered` is by build."""
        await self.refresh()
        force, now = self._database.force, self.now
        history: list[Argument] = []
        totals: list[Argument] = []
        for build, (catalog, code) in offered.items():
            known = self.builds.get(build)
            if not known:
                description = [catalog.toolchain.model_dump(), code.as_json()]
                await force("HSET", key("catalogs"), build, catalog.model_dump_json())
                await force("HSET", _BUILDS, build, orjson.dumps(description))
            first = (known and known.first_seen) or now
            since = known.staffed_since if known and known.workers else now
            history += build, orjson.dumps([first, since, now])
            others = (w for name, w in self.workers.items() if name != worker and build in w.builds)
            totals += build, slots + sum(other.slots for other in others)
        await force("HSET", _HISTORY, *history)
        await force("HSET", _SLOTS, *totals)
        await force("HSET", _WORKERS, worker, orjson.dumps([slots, list(offered), now]))

    def _lately(self) -> list[Build]:
        return [b for b in self.builds.values() if self.now - b.last_seen < _RESTART_MS]

    async def withdraw(self, *workers: str) -> None:
        await self._database.send("HDEL", _WORKERS, *workers)

    async def forget_the_absent(self) -> None:
        if self._silent:
            await self.withdraw(*self._silent)
        for build in self.builds.values():
            if build.last_seen and self.now - build.last_seen > _FORGET_MS:
                hashes = (_BUILDS, _HISTORY, _SLOTS, key("catalogs"))
                await self._database.send_all([("HDEL", name, build.id) for name in hashes])
