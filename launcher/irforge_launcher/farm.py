"""The farm as the launcher sees it: a matching toolchain, compiles, and when to stop asking."""

import os
import time

from .connection import Connection, Response
from .fallback import Fallback, FarmFault
from .notes import Note
from .unit import Query, Unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PAUSE_SECONDS = 60
_TOOLCHAINS_SECONDS = 10
_WAIT_SECONDS, _WAIT_SECONDS_PER_MIB = 10, 60
_JOB_FAULTS = ("timeout", "memory_limit", "output_limit", "llvm_crash", "unknown_toolchain")
_BESIDE_TARGET = ("pipeline", "toolchain", "priority", "remarks", "split")
_OBJECT_MAGIC = (b"\x7fELF", b"\xcf\xfa\xed\xfe")


class Compiled:
    def __init__(
        self, code: bytes, cached: bool, diagnostics: list[str], whole_because: str
    ) -> None:
        self.code = code
        self.cached = cached
        self.whole_because = whole_because
        # The source asked for `optnone`, so that one is no news.
        self.has_diagnostics = any(name not in ("", "optnone") for name in diagnostics)


class Farm:
    """A farm that answers, and has this LLVM release. Any other raises `FarmFault`."""

    def __init__(self, release: str, strict: bool, with_remarks: bool, split: bool) -> None:
        self._with_remarks = with_remarks
        self._may_upload = True
        self._inline = b""  # The module, where it must travel in each request.
        self._split = split
        self._url = os.environ.get("IRFORGE_URL", "").strip() or "http://127.0.0.1:8000"
        self._api_key = os.environ.get("IRFORGE_API_KEY", "").strip()
        self._pause = Note("paused", f"{self._url} {self._api_key}")
        self._obey_pause(strict)
        try:
            self._connection = Connection(self._url, self._api_key)
            self._timeout = float(os.environ.get("IRFORGE_TIMEOUT") or 0)
            self._connection.open()
        except OSError as error:
            raise self._fault(error) from None
        except ValueError as error:
            raise FarmFault("bad_setting", str(error)) from None
        self._toolchain = f"llvm-{release.partition('.')[0]}"
        if f"{self._toolchain}={release}" not in self._toolchains().split():
            raise FarmFault("no_toolchain", f"{self._url} has no worker with LLVM {release}")

    def upload(self, unit: Unit, module: bytes) -> None:
        if self._may_upload:
            self._check(self._ask("PUT", f"/v1/modules/{unit.digest}", module, unit.size))
        else:
            self._inline = module

    def compile(self, unit: Unit) -> Compiled | None:
        """None if the farm lacks the module."""
        parameters = [*self._parameters(unit), *([] if self._inline else [("module", unit.digest)])]
        query = "&".join(f"{name}={_escape(value)}" for name, value in parameters)
        response = self._ask("POST", f"/v1/compile/object?{query}", self._inline, unit.size)
        if response.status == 404:
            self._may_upload = b'"read_only"' not in response.body
            return None
        self._check(response)
        if not response.body.startswith(_OBJECT_MAGIC):
            raise self._give_up("farm_error", "the answer is not an object file")
        return Compiled(
            response.body,
            response.headers.get("x-irforge-cached") == "true",
            response.headers.get("x-irforge-diagnostics", "").replace(",", " ").split(),
            response.headers.get("x-irforge-split-reason", ""),
        )

    def remarks(self, unit: Unit) -> object:
        """Those of a unit just compiled, so the answer comes from the cache."""
        import base64
        import json

        parameters = self._parameters(unit)
        target = {name: value for name, value in parameters if name != "llvm_options"}
        fields = {name: target.pop(name) for name in _BESIDE_TARGET if name in target}
        options = [value for name, value in parameters if name == "llvm_options"]
        inline = base64.b64encode(self._inline).decode()
        module = {"bitcode": inline} if inline else {"module": unit.digest}
        body = {**module, "emit": ["object"], "target": target, **fields}
        request = json.dumps(body | {"llvm_options": options}).encode()
        response = self._ask("POST", "/v1/compile", request, unit.size)
        self._check(response)
        result = _parse(response)
        if not isinstance(result, dict) or "remarks" not in result:
            raise self._give_up("farm_error", "the answer has no remarks")
        return result["remarks"]

    def _parameters(self, unit: Unit) -> Query:
        parameters = [*unit.request, ("toolchain", self._toolchain)]
        if os.environ.get("IRFORGE_PRIORITY") == "batch":
            parameters.append(("priority", "batch"))
        if self._with_remarks:
            parameters.append(("remarks", "true"))
        if self._split:  # Not in `unit.request`, so a remembered unit serves either setting.
            parameters.append(("split", "true"))
        return parameters

    def _obey_pause(self, strict: bool) -> None:
        reason = self._pause.read()
        self._on_trial = reason is not None
        if reason is None or strict:
            return
        if self._pause.read(_PAUSE_SECONDS) is not None:
            raise FarmFault(reason or "farm_down", f"{self._url} failed a moment ago")
        self._pause.write(reason)  # The others go on compiling locally while we try again.

    def _toolchains(self) -> str:
        note = Note("toolchains", f"{self._url} {self._api_key}")
        listed = None if self._on_trial else note.read(_TOOLCHAINS_SECONDS)
        if not listed:
            response = self._ask("GET", "/v1/toolchains")
            self._check(response)
            try:
                toolchains = _parse(response)
                listed = " ".join(f"{each['name']}={each['llvm_version']}" for each in toolchains)
            except (TypeError, KeyError):
                raise self._give_up("farm_error", "it is not an irforge service") from None
            note.write(listed)
        return listed

    def _ask(self, method: str, path: str, body: bytes = b"", size: int = 0) -> Response:
        """`size` is that of the module, if the answer may take time."""
        allowed = self._timeout or _WAIT_SECONDS + _WAIT_SECONDS_PER_MIB * size / 2**20
        deadline = time.monotonic() + allowed

        def keep_waiting() -> None:
            if time.monotonic() > deadline:
                raise TimeoutError(f"no answer within {allowed:.0f} s")
            # A long compile and a dead farm are equally silent.
            second = Connection(self._url, self._api_key)
            if second.request("GET", "/readyz").status == 503:
                raise ConnectionAbortedError("it has no worker")
            second.close()

        try:
            return self._connection.request(method, path, body, keep_waiting if size else None)
        except (OSError, ValueError) as error:
            raise self._fault(error) from None

    def _check(self, response: Response) -> None:
        if response.status in (200, 201):
            if self._on_trial and "x-irforge-id" in response.headers:
                self._pause.erase()
            return
        problem = _parse(response)
        problem = problem if isinstance(problem, dict) else {}
        detail = f"{response.status} {problem.get('code', '')} {problem.get('detail', '')}".strip()
        if response.status == 413 or problem.get("code") in _JOB_FAULTS:
            raise FarmFault("farm_limit", detail)
        if response.status == 422 and problem.get("code") != "invalid_request":
            raise Fallback("farm_refused_input", detail)
        if response.status == 422:
            raise FarmFault("farm_error", detail)
        reasons = {401: "unauthorized", 403: "unauthorized", 429: "farm_busy", 503: "farm_down"}
        raise self._give_up(reasons.get(response.status, "farm_error"), detail)

    def _fault(self, error: Exception) -> FarmFault:
        if isinstance(error, ConnectionRefusedError):
            # That cost no wait, so the next file may as well see whether the farm is back.
            self._pause.erase()
            return FarmFault("farm_down", f"{self._url}: {error}")
        slow = isinstance(error, TimeoutError)
        return self._give_up("farm_slow" if slow else "farm_down", str(error))

    def _give_up(self, reason: str, detail: str) -> FarmFault:
        self._pause.write(reason)
        return FarmFault(reason, f"{self._url}: {detail}")


def _escape(value: str) -> str:
    return "".join(
        character if character.isalnum() or character in "-.," else f"%{ord(character):02X}"
        for character in value.encode("ascii", "replace").decode()
    )


def _parse(response: Response) -> "Any":
    import json

    try:
        return json.loads(response.body)
    except ValueError:
        return None
