"""The farm's routes as one compile uses them. Whatever goes wrong is raised as a `Fallback`."""

import json
import random
import time
from collections.abc import Callable
from http.client import HTTPException, HTTPResponse, IncompleteRead
from itertools import count
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from ..fallback import Fallback, FarmFault
from .farm import Farm
from .waiting import Waiting

T = TypeVar("T")

SILENCE_SECONDS = 8
"""A farm that is merely busy says so about once a second."""
_STREAM = "application/vnd.irforge.stream"
_BUSY = ("queue_full", "rate_limited")
_LIMITS = ("timeout", "memory_limit", "output_limit", "llvm_crash")
_FAULTS = {401: "unauthorized", 403: "unauthorized", 413: "farm_limit"}
_DOWN = (502, 503, 504)


class Result(NamedTuple):
    head: dict[str, Any]
    sections: dict[str, bytes]


class LostFilesError(Exception):
    def __init__(self, digests: list[str]) -> None:
        self.digests = digests


class _ProblemError(Exception):
    def __init__(self, status: int, document: Any) -> None:
        self.status = status
        self.document = document if isinstance(document, dict) else {}
        self.code = self.document.get("code", "")


class Routes:
    def __init__(self, farm: Farm, waiting: Waiting) -> None:
        self._farm = farm
        self._waiting = waiting

    def lookup(self, request: dict[str, Any]) -> dict[str, Any]:
        return self._ask("POST", "/v1/whole/lookup", request, json.load)  # type: ignore[no-any-return]

    def result(self, identifier: str) -> Result | None:
        try:
            path = f"/v1/whole/results/{quote(identifier, safe='')}"
            return self._ask("GET", path, b"", self._read_stream, _STREAM)
        except LostFilesError:
            return None

    def missing(self, digests: list[str]) -> list[str]:
        answer = self._ask("POST", "/v1/files/missing", {"digests": digests}, json.load)
        return list(answer["missing"])

    def upload(self, body: bytes) -> None:
        self._ask("POST", "/v1/files", body, HTTPResponse.read)

    def compile(self, request: dict[str, Any]) -> Result:
        """Adds `seconds_queued` to the head: all the time that went on other than compiling."""
        began = time.monotonic()
        result = self._ask("POST", "/v1/whole/compile", request, self._read_stream, _STREAM)
        if not (result.head["cached"] or result.head.get("shrink")):  # A search is no waiting.
            result.head["seconds_queued"] = time.monotonic() - began - result.head["seconds"]
        return result

    def _ask(
        self,
        method: str,
        path: str,
        body: bytes | dict[str, Any],
        read: Callable[[HTTPResponse], T],
        accept: str = "application/json",
    ) -> T:
        headers = {"Accept": accept, "Content-Type": "application/octet-stream"}
        if isinstance(body, dict):
            body = json.dumps(body, separators=(",", ":")).encode()
            headers["Content-Type"] = "application/json"
        for attempt in count():
            patience = min(SILENCE_SECONDS, self._waiting.seconds_left())
            self._waiting.begin()
            try:
                with self._farm.transport.request(method, path, body, headers, patience) as answer:
                    if answer.status >= 300:
                        raise _ProblemError(answer.status, _document(answer.read()))
                    self._farm.resume()
                    return read(answer)
            except _ProblemError as problem:
                if problem.status != 429 and problem.code not in _BUSY:
                    raise self._refusal(problem, path) from None
            except (OSError, HTTPException) as error:
                raise self._fault(error) from None
            finally:
                self._waiting.end()
            time.sleep(random.uniform(0.5, 1) * min(0.1 * 2 ** min(attempt, 5), 2))
            self._waiting.hear("queued")
        raise AssertionError("unreachable")

    def _read_stream(self, answer: HTTPResponse) -> Result:
        while True:
            if not (line := answer.readline()).endswith(b"\n"):
                raise IncompleteRead(line)
            message = json.loads(line)
            if "problem" in message:
                answer.read()
                raise _ProblemError(message["problem"].get("status", 500), message["problem"])
            if "result" in message:
                break
            self._waiting.hear(message["state"])
        content, sections, at = answer.read(), {}, 0
        for name, size in message["result"]["sizes"].items():
            sections[name] = content[at : at + size]
            at += size
        if at != len(content):
            raise IncompleteRead(b"")
        return Result(message["result"], sections)

    def _refusal(self, problem: _ProblemError, path: str) -> Exception:
        status, code = problem.status, problem.code
        detail = f"{self._farm.url}: {status} {code} {problem.document.get('detail', '')}".strip()
        if status in _DOWN and code not in _LIMITS:
            self._farm.pause("farm_down")
            return FarmFault("farm_down", detail)
        self._farm.resume()
        if code == "module_not_found" or (status == 404 and "/results/" in path):
            return LostFilesError(problem.document.get("missing", []))
        if code == "unknown_compiler":
            return FarmFault("no_toolchain", detail)
        if code == "read_only":
            return Fallback("read_only", "this key may only take results from the cache")
        if code in _LIMITS:
            return FarmFault("farm_limit", detail)
        if status == 422 and code != "invalid_request":
            return Fallback("farm_refused_input", detail)
        return FarmFault(_FAULTS.get(status, "farm_error"), detail)

    def _fault(self, error: Exception) -> FarmFault:
        self._waiting.seconds_left()  # The user's own limit says nothing about the farm.
        reason = "farm_slow" if isinstance(error, TimeoutError) else "farm_down"
        if isinstance(error, ConnectionRefusedError):
            # That cost no wait, so the next file may as well see whether the farm is back.
            self._farm.resume()
        else:
            self._farm.pause(reason)
        return FarmFault(reason, f"{self._farm.url}: {error}")


def _document(body: bytes) -> Any:
    try:
        return json.loads(body)
    except ValueError:
        return None
