"""One request of the thin process: a result from the cache, or else from a compile on the farm."""

import json
import os
import threading
import time
from collections.abc import Callable
from itertools import islice
from typing import Any

from .. import messages, remarks, settings, stats
from ..cc1 import relocation
from ..disk.guess import Tree
from ..driver.invocation import Invocation
from ..fallback import Fallback, FarmFault
from ..job import Job
from . import explain
from . import farm as farms
from .routes import LostFilesError, Result, Routes
from .waiting import Waiting

_STILL_TRUE_SECONDS = 0.05
_READ_ONLY_SECONDS = 10
_UPLOAD_ROUNDS = 3
"""A full cache may evict an upload before the request that needs it arrives."""
_MOST_FILES = 20_000

_counting = threading.Lock()


class Abandoned(BaseException):
    """The thin process has gone."""


def answer(request: dict[str, Any], keep_in_touch: Callable[[bool], None]) -> tuple[str, Any]:
    """`keep_in_touch` raises to give the compile up. Its argument offers to run it locally."""
    environment = request["environment"]
    invocation = Invocation(
        [os.fsdecode(argument) for argument in request["arguments"]],
        os.fsdecode(request["directory"]),
        {os.fsdecode(name): os.fsdecode(value) for name, value in environment.items()},
        request["terminal"],
        lambda: keep_in_touch(False),
    )
    try:
        return messages.DONE, _Compile(Job(invocation), keep_in_touch).run()
    except Fallback as raised:
        fallback = raised
    except OSError as error:
        fallback = Fallback("file_error", str(error))
    except Exception as error:  # A bug of ours must not fail a build, nor pass in silence.
        fallback = Fallback("launcher_error", repr(error), is_news=True)
    cause = fallback.reason, fallback.detail, fallback.is_news
    return messages.LOCAL, (isinstance(fallback, FarmFault), *cause)


class _Compile:
    def __init__(self, job: Job, keep_in_touch: Callable[[bool], None]) -> None:
        self._job = job
        environment = job.invocation.environment
        self._strict = settings.is_on(environment, "IRFORGE_STRICT")
        self._batch = environment.get("IRFORGE_PRIORITY") == "batch"
        self._command = {
            "compiler": job.compiler.identity,
            "steps": job.steps,
            "remarks": bool(environment.get("IRFORGE_REMARKS")),
            "split": settings.is_on(environment, "IRFORGE_SPLIT"),
        }
        self._farm = farms.named_by(environment, job.invocation.directory)
        may_offer = not (self._strict or self._command["remarks"])
        timeout = environment.get("IRFORGE_TIMEOUT", "")
        self._waiting = Waiting(self._farm, keep_in_touch, timeout, may_offer)
        self._routes = Routes(self._farm, self._waiting)

    def run(self) -> dict[str, Any]:
        if not self._strict:
            self._farm.obey_pause()
        try:
            return self._reply(*self._find_or_compile())
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            detail = f"{self._farm.url} does not answer as irforge does: {error!r}"
            raise FarmFault("farm_error", detail) from None
        except FarmFault as fault:
            if fault.reason != "no_toolchain":
                raise
            compiler = self._job.compiler
            detail = f"{self._farm.url} has no worker with the same clang as {compiler.path}"
            is_news = self._farm.note_lack_of(compiler.identity)
            raise FarmFault(fault.reason, detail, is_news) from None
        finally:
            if self._waiting.seconds_queued:
                with _counting:
                    stats.add(seconds_queued=self._waiting.seconds_queued)

    def _find_or_compile(self) -> tuple[Result, str]:
        lookup = self._command | {"source": self._job.source_digest()}
        found = self._routes.lookup(lookup)
        untrue: list[list[str]] = []
        if result := self._find(found["candidates"], untrue):
            return result, "hit"
        why = explain.miss(lookup, found["latest"], untrue)
        if time.monotonic() < self._farm.read_only_until:
            raise Fallback("read_only", f"missed: {why}")
        try:
            result = self._compile()
        except Fallback as fallback:
            if fallback.reason != "read_only":
                raise
            self._farm.read_only_until = time.monotonic() + _READ_ONLY_SECONDS
            raise Fallback("read_only", f"missed: {why}") from None
        return result, "hit" if result.head["cached"] else f"missed: {why}"

    def _find(self, candidates: list[dict[str, Any]], untrue: list[list[str]]) -> Result | None:
        """Adds to `untrue` what is wrong with each candidate that is not taken."""
        snapshot, checked = self._job.snapshot(), time.monotonic()
        for candidate in candidates:
            try:
                roots = candidate["roots"]
                move = relocation.Move(roots, relocation.roots(self._job.steps) if roots else [])
                log = candidate["log"]
                wrong = list(islice(snapshot.differences(log, move.path), explain.MOST_DIFFERENCES))
                if not wrong and (result := self._routes.result(candidate["id"])):
                    if time.monotonic() - checked > _STILL_TRUE_SECONDS:
                        snapshot, checked = self._job.snapshot(), time.monotonic()
                        wrong = list(islice(snapshot.differences(log, move.path), 1))
                    if not wrong:
                        result.sections.pop("log", None)
                        moved = {r: move.output(r, part) for r, part in result.sections.items()}
                        return Result(result.head | {"cached": True}, moved)
            except ValueError as error:
                wrong = [f"the result of another checkout does not hold here: {error}"]
            untrue.append(wrong)
        return None

    def _compile(self) -> Result:
        difference = "its files kept changing"
        for tree in self._job.trees():
            if result := self._compile_with(tree):
                log, status = json.loads(result.sections["log"]), result.head["exit_status"]
                found = self._job.first_difference(log, failed=bool(status))
                if not found:
                    return result
                difference = found
        raise Fallback("unseen_input", f"the farm saw other files than are here: {difference}")

    def _compile_with(self, tree: Tree) -> Result | None:
        """None if one of its files has changed."""
        if max(len(tree[part]) for part in ("files", "links", "folders")) > _MOST_FILES:
            raise FarmFault("farm_limit", f"it may need over {_MOST_FILES:,} files")
        routes, uploads = self._routes, self._farm.uploads
        request = self._command | tree | ({"priority": "batch"} if self._batch else {})
        for _ in range(_UPLOAD_ROUNDS):
            pulse = self._waiting.seconds_left
            if not uploads.supply(tree["files"], routes.missing, routes.upload, pulse):
                return None
            try:
                return routes.compile(request)
            except LostFilesError as lost:
                uploads.forget(lost.digests)
        raise FarmFault("farm_error", "it keeps losing files that it has just stored")

    def _reply(self, result: Result, why: str) -> dict[str, Any]:
        job, (head, sections) = self._job, result
        if head["local"]:
            reason, detail = head["local"]
            raise Fallback("clock" if reason == "clock" else "unobservable", str(detail))
        if head["exit_status"]:
            raise Fallback("compile_error")
        saved = None
        if self._command["remarks"] and not head["no_remarks_because"]:
            listed = sections.get("remarks", b"[]")
            saved = remarks.document(job.command, job.invocation.directory, listed)
        if reused := bool(head["back_end_reused"] and not head["cached"]):
            why += " (the back end's result was reused)"
        return {
            "files": [
                (role, os.fsencode(path), sections[role])
                for role, path in job.outputs.items()
                if role in sections
            ],
            "stdout": sections.get("stdout", b""),
            "stderr": job.warnings + sections.get("stderr", b""),
            "cached": bool(head["cached"]),
            "seconds": float(head["seconds"]),
            "back_end_reused": reused,
            "why": why,
            "id": head.get("id"),
            "seconds_queued": max(self._waiting.seconds_queued, head.get("seconds_queued", 0)),
            "remarks": saved,
            "no_remarks_because": self._command["remarks"] and head["no_remarks_because"],
            "whole_because": (head["split"] or {}).get("reason"),
        }
