"""The objects of a link's back ends."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any

from .. import files, messages, remarks
from ..cc1 import steps as cc1
from ..driver.invocation import Invocation
from ..fallback import Fallback
from ..lto.back_ends import BackEnd, Jobs, JobsAsInProcess
from .errand import Errand
from .routes import Result

_AT_ONCE = 128
_BATCH = 16
"""Their files go in one upload. The first batches are smaller, so that the farm starts early."""
_PULSE_SECONDS = 0.25


def answer(task: str, path: bytes, invocation: Invocation) -> dict[str, Any]:
    kind = JobsAsInProcess if task == messages.FINISH_A_LINK else Jobs
    jobs = kind(os.fsdecode(path), invocation)
    return {"output": os.fsencode(jobs.output), "back_ends": _BackEnds(jobs, invocation).run()}


class _BackEnds:
    def __init__(self, jobs: Jobs, invocation: Invocation) -> None:
        self._jobs, self._invocation = jobs, invocation
        self._over = threading.Event()
        self._indexes: list[str] = []
        self._may_compile = True

    def run(self) -> list[dict[str, Any]]:
        """Writes each object where LLD expects it."""
        pool, waiting = ThreadPoolExecutor(_AT_ONCE), iter(self._jobs)
        done: list[dict[str, Any]] = []
        running: dict[Future[Result], BackEnd] = {}
        try:
            with self._errand(self._invocation.pulse).under_way():
                while True:
                    size = min(_BATCH, 2 + len(running) + len(done))
                    has_room = len(running) + size <= _AT_ONCE
                    batch = self._uploaded(list(islice(waiting, size))) if has_room else []
                    running |= {pool.submit(self._result, each): each for each in batch}
                    if not running:
                        return done
                    ended, _ = wait(running, 0 if batch else _PULSE_SECONDS, FIRST_COMPLETED)
                    self._invocation.pulse()
                    done += [self._take(running.pop(each), each.result()) for each in ended]
        finally:
            self._over.set()
            pool.shutdown(wait=False, cancel_futures=True)
            for path in self._indexes:
                files.remove(path)

    def _errand(self, pulse: Callable[[], object]) -> Errand:
        def keep_in_touch(_: bool) -> None:
            pulse()

        return Errand(self._jobs.compiler, self._invocation, keep_in_touch, may_offer=False)

    def _uploaded(self, batch: list[BackEnd]) -> list[BackEnd]:
        paths: dict[str, str] = {}
        for each in batch:
            self._indexes.append(_index_path(each))
            files.write(_index_path(each), each.new_index)
            paths |= _paths(each)
        if self._may_compile:
            try:
                self._errand(self._invocation.pulse).supply(paths)
            except Fallback as fallback:
                if fallback.reason != "read_only":
                    raise
                self._may_compile = False
        return batch

    def _result(self, back_end: BackEnd) -> Result:
        errand = self._errand(self._check_wanted)
        command = errand.command(back_end.steps) | {"split": False}
        try:
            if self._may_compile:
                if result := errand.compile(command | back_end.tree, _paths(back_end)):
                    return result
                raise Fallback("unseen_input", f"an input of {back_end.source} has changed")
        except Fallback as fallback:
            if fallback.reason != "read_only":
                raise
            self._may_compile = False
        # The index has each module's hash, but only their digests are safe from collisions.
        sent = {os.path.basename(path): digest for path, digest in back_end.tree["files"].items()}
        lookup = command | {"source": sent[cc1.source(back_end.steps)]}
        for candidate in errand.routes.lookup(lookup)["candidates"]:
            read = {os.path.basename(p): seen[0] for p, seen in candidate["log"]["files"].items()}
            if read == sent and (result := errand.routes.result(candidate["id"])):
                return Result(result.head | {"cached": True}, result.sections)
        raise Fallback("read_only", f"missed: {back_end.source}")

    def _check_wanted(self) -> None:
        if self._over.is_set():
            raise Fallback("link", "it has been given up")

    def _take(self, back_end: BackEnd, result: Result) -> dict[str, Any]:
        head, sections = result
        # Only LLD can word a message as LLD does, and apply --fatal-warnings to it.
        if head["exit_status"] or head["local"] or sections["stderr"] or sections["stdout"]:
            said = sections["stderr"].decode(errors="replace").partition("\n")[0]
            raise Fallback("lto_message", f"{back_end.source}: {said}")
        files.write(back_end.output, sections["object"])
        saved = None
        if "remarks" in sections:
            where = self._invocation.directory, back_end.source, self._jobs.output
            saved = remarks.document(*where, sections["remarks"])
        return {
            "source": back_end.source,
            "cached": bool(head["cached"]),
            "seconds": float(head["seconds"]),
            "id": head.get("id"),
            "seconds_queued": float(head.get("seconds_queued", 0)),
            "remarks": saved,
            "no_remarks_because": head["no_remarks_because"],
        }


def _index_path(back_end: BackEnd) -> str:
    return f"{back_end.output}.index"


def _paths(back_end: BackEnd) -> dict[str, str]:
    return back_end.modules | {_index_path(back_end): back_end.index_digest}
