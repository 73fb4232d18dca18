"""One compile: a result from the cache, or else from a compile on the farm."""

import json
import os
import time
from collections.abc import Callable
from itertools import islice
from typing import Any

from .. import remarks, stats
from ..cc1 import relocation
from ..disk.guess import Tree
from ..driver.invocation import Invocation
from ..fallback import Fallback, FarmFault
from ..job import Job
from . import explain
from .errand import Errand
from .routes import Result
from .shrinking import Shrinking

_STILL_TRUE_SECONDS = 0.05
_READ_ONLY_SECONDS = 10
_MOST_FILES = 20_000


class Compile:
    def __init__(self, invocation: Invocation, keep_in_touch: Callable[[bool], None]) -> None:
        self._job = job = Job(invocation)
        self._shrinking = Shrinking(job.invocation.environment, job.steps)
        searches = bool(self._shrinking.request)
        self._errand = errand = Errand(
            job.compiler, job.invocation, keep_in_touch, may_offer=not searches, searches=searches
        )
        self._farm, self._waiting, self._routes = errand.farm, errand.waiting, errand.routes
        self._command = errand.command(job.steps) | self._shrinking.request
        if "-flto=thin" in job.steps[0]:  # Its link has the remarks.
            self._command["remarks"] = False

    def run(self) -> dict[str, Any]:
        with self._errand.under_way():
            return self._reply(*self._find_or_compile())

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
        return self._errand.compile(self._command | tree, tree["files"])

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
            saved = remarks.document(
                job.invocation.directory, job.command.source, job.command.output, listed
            )
        if reused := bool(head["back_end_reused"] and not head["cached"]):
            why += stats.REUSED_NOTE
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
            "shrinking": self._shrinking.outcome(head),
        }
