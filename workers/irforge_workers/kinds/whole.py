"""Run the client's clang command over its files, and remember what that looked at.

With remarks, `split` or `shrink`, clang stops after its front end, and one child does the rest.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import orjson

from irforge.errors import IrforgeError, ServiceError, problem
from irforge.models import CompileOptions
from irforge.whole import Command, Log, Lookup, Tree
from irforge_engine.compiled import Compiled
from irforge_engine.whole import back_end
from irforge_engine.whole.compiler import Observed
from irforge_engine.whole.contents import MemoryFile, RecentFiles
from irforge_engine.whole.reuse import FRONT_END_ROLES, Outputs
from irforge_farm.jobs.orders import to_compile
from irforge_farm.jobs.work import EndedRound
from irforge_farm.store import results
from irforge_farm.store.data import Blob, Data
from irforge_farm.store.whole_index import WholeIndex, movable_roots
from irforge_launcher.cc1 import relocation
from irforge_launcher.cc1.steps import Steps, source, thin_lto_index
from irforge_workers.assignment import Assignment, Round
from irforge_workers.kinds import shrink

_RECENT = RecentFiles()
_FILES_AT_ONCE = 64


async def perform(task: Assignment) -> Compiled | Round:
    options, tree = await task.read("options", "tree")
    compile = _Compile(
        task, Command.model_validate_json(options), Tree.model_construct(**orjson.loads(tree))
    )
    if ended := await task.work.ended_round():
        return await compile.after_back_end(ended)
    if compile.command.remarks and thin_lto_index(compile.command.steps):
        return await compile.thin_lto_with_remarks()
    if compile.command.remarks or compile.command.split or compile.command.shrink:
        return await compile.front_end()
    return await compile.finish(await compile.observe(compile.command.steps))


class _Compile:
    def __init__(self, task: Assignment, command: Command, tree: Tree) -> None:
        self._task, self.command, self._tree = task, command, tree
        self._index = WholeIndex(task.farm.cache, task.work.tenant, task.code.common)
        self._contents: dict[str, MemoryFile] = {}

    async def observe(self, steps: Steps, remarks: bool = False) -> Observed:
        task, loop = self._task, asyncio.get_running_loop()
        await self._load()

        def find_back_end(module: str) -> Outputs | None:
            return asyncio.run_coroutine_threadsafe(self._back_end(module), loop).result()

        # Strangers share a tenant, and one who took over clang could forge a module's outputs.
        reuses = task.work.cache and not task.anonymous
        return await asyncio.to_thread(
            lambda: task.clang(self.command.compiler).compile(
                steps,
                self._tree,
                self._contents,
                task.cancelled,
                background=task.work.background,
                find_back_end=find_back_end if reuses else None,
                remarks=remarks,
            )
        )

    async def thin_lto_with_remarks(self) -> Compiled:
        observed = await self.observe(self.command.steps, remarks=True)
        if observed.remarks is None:
            return await self.finish(observed, only_clang="this clang's remarks cannot be heard")
        try:
            await asyncio.to_thread(orjson.loads, observed.remarks)  # They are passed on unparsed.
        except ValueError:
            return await self.finish(observed, only_clang="its remarks were cut short")
        return await self.finish(observed, Data.of(observed.remarks))

    async def front_end(self) -> Compiled | Round:
        command = self.command
        try:
            options, _ = self._for_our_back_end()
        except IrforgeError as error:
            return await self.finish(await self.observe(command.steps), only_clang=error.detail)
        observed = await self.observe(back_end.front_end_steps(command.steps, command.remarks))
        module = observed.outputs.pop("object", None)
        if observed.exit_status or observed.local or module is None:
            return await self.finish(observed)
        notes = results.pack("", *_pack(observed, {}, b"[]"))
        return Round([(to_compile(options), {"module": Blob.of(module)})], notes)

    def _for_our_back_end(self) -> tuple[CompileOptions, str | None]:
        """With the reason if they leave out a search. Raises if it has nothing to do."""
        command = self.command
        if not self._task.owns_clang(command.compiler):
            raise problem("unsupported", "this clang is not that of one of the toolchains")
        options = back_end.derive(command.steps, command.remarks, command.split)
        if not command.shrink:
            return options, None
        try:
            shrink.require_key(self._task)
            return back_end.shrinking(options, command.trials), None
        except IrforgeError as error:
            if not (command.remarks or command.split):
                raise
            return options, error.detail

    async def after_back_end(self, ended: EndedRound) -> Compiled:
        ((child, reused),) = ended.children
        if isinstance(child, ServiceError):
            raise child
        if isinstance(child, IrforgeError):
            observed = await self.observe(self.command.steps)
            return await self.finish(observed, only_clang=child.detail.partition("\n")[0])
        # Only clang can word a warning, and apply -W to it. The source asked for `optnone`.
        if any(each["code"] != "optnone" for each in child.report["diagnostics"]):
            observed = await self.observe(self.command.steps)
            return await self.finish(observed, child.remarks, "its back end has a warning")
        front = await results.unpack(Data.of(ended.notes))
        outputs = {role: bytes(data) for role, data in {**front.outputs, **child.outputs}.items()}
        log = Log(**orjson.loads(outputs.pop("log")))
        seconds = front.report["seconds"] + sum(child.report["timings"].values()) / 1000
        observed = Observed(0, outputs, log, None, seconds, back_end_reused=reused)
        return await self.finish(observed, child.remarks, ours=child.report)

    async def finish(
        self,
        observed: Observed,
        remarks: Data | None = None,
        only_clang: str | None = None,
        ours: Mapping[str, Any] = {},
    ) -> Compiled:
        """`only_clang` says why our own back end had no part in the outputs.

        If it had, `ours` is its report.
        """
        command, split = self.command, ours.get("split")
        if command.split and only_clang:
            split = {"parts": 1, "compiled": 1, "reused": 0, "reason": only_clang}
        if self._task.work.cache and (observed.local or not observed.exit_status):
            with suppress(ServiceError):
                await self._remember(observed)
        has_remarks = command.remarks and remarks is not None
        more = {
            "split": split,
            "no_remarks_because": only_clang if command.remarks and not has_remarks else None,
            "has_remarks": has_remarks,
        }
        if "shrink" in ours:
            more["shrink"] = ours["shrink"]
        elif command.shrink:
            more["not_shrunk_because"] = self._for_our_back_end()[1] if ours else only_clang
        return _pack(observed, more, bytes(remarks) if remarks else b"[]")

    async def _remember(self, observed: Observed) -> None:
        command, key = self.command, await self._task.cache_key()
        if not (read := observed.log.files.get(source(command.steps))):
            return
        lookup = Lookup.model_construct(**dict(command), source=read[0])
        if roots := movable_roots(command):
            contents = (self._contents[digest].read() for digest, _ in observed.log.files.values())
            pinned = relocation.lies_above(observed.log.files, roots)
            if pinned or not relocation.can_move(command.steps, roots, contents, observed.outputs):
                roots = []
        writes = [self._index.add(lookup, roots, observed.log, key)]
        if not self._task.anonymous:
            writes.append(self._index.set_latest(lookup))
        if "-flto=thin" in command.steps[0] and (module := observed.outputs.get("object")):
            # Its link need not upload it.
            writes.append(self._task.farm.store.upload(self._task.work.tenant, [Blob.of(module)]))
        if observed.back_end:
            writes.append(self._index.set_back_end(command.compiler, observed.back_end, key))
        for write in await asyncio.gather(*writes, return_exceptions=True):
            if write:
                raise write

    async def _back_end(self, module: str) -> Outputs | None:
        with suppress(IrforgeError):
            if packed := await self._index.back_end(self.command.compiler, module):
                outputs = (await results.unpack(packed)).outputs
                theirs = outputs.keys() - {*FRONT_END_ROLES, "log"}
                return {role: bytes(outputs[role]) for role in theirs}
        return None

    async def _load(self) -> None:
        """Raises `module_not_found`, naming all the files that the store lacks."""
        work, digests = self._task.work, set(self._tree.files.values())
        self._contents = _RECENT.find(work.tenant, digests)
        unread, missing = list(digests - self._contents.keys()), []
        room = self._task.settings.job_memory_bytes // 4
        for start in range(0, len(unread), _FILES_AT_ONCE):
            some = unread[start : start + _FILES_AT_ONCE]
            found = await self._task.farm.store.read_all(work.tenant, some)
            for digest, data in zip(some, found, strict=True):
                if data is None:
                    missing.append(digest)
                elif (room := room - len(data)) < 0:
                    raise problem("too_large", "The files take over a quarter of a job's memory.")
                else:
                    self._contents[digest] = MemoryFile(bytes(data))
        if work.cache:
            _RECENT.keep(work.tenant, self._contents)
        if missing:
            raise problem("module_not_found", "Upload the `missing` files.", missing=missing)


def _pack(observed: Observed, more: Mapping[str, Any], remarks: bytes) -> Compiled:
    report = {
        "exit_status": observed.exit_status,
        "local": observed.local,
        "seconds": round(observed.seconds, 4),
        "back_end_reused": observed.back_end_reused,
        **more,
    }
    outputs = {**observed.outputs, "log": orjson.dumps(observed.log.as_json())}
    return Compiled(outputs, orjson.dumps(report), remarks)
