"""The program that the sandbox runs: one toolchain, answering in frames.

request   COMPILE, options as JSON, module      CATALOG
answer    OK, report, remarks, outputs...       OK, catalog
          or OK, report with a `cut`, remarks, parts...
          or FAILED, problem document

request   JOIN_DEBUG_INFO, object, lines as JSON
answer    OK, object

request   MEASURE or ESTIMATE, options as JSON, module
answer    OK, measurement

request   COMPILE_UP_TO, options as JSON, module, a `Stop` as JSON
answer    OK, report, IR
"""

import json
import pkgutil
import traceback
from contextlib import suppress
from pathlib import Path

import orjson

from irforge.errors import IrforgeError, problem
from irforge.formats import snapshots

from .toolchains.interface import Json, Toolchain, ToolchainRequest
from .toolchains.stops import Stop

COMPILE, CATALOG, JOIN_DEBUG_INFO = b"compile", b"catalog", b"join_debug_info"
MEASURE, ESTIMATE = b"measure", b"estimate"
COMPILE_UP_TO = b"compile_up_to"
OK, FAILED = b"ok", b"failed"

# Python loads a codec on first use, and a job can open no file.
_CODECS = ("ascii", "latin-1", "utf-8-sig", "utf-16", "utf-32", "unicode-escape")


class Job:
    def __init__(
        self,
        loader: str,
        locator: str,
        default_triple: str,
        sample_request: str,
        limits: str,
        only_pipeline: str | None = None,
    ) -> None:
        for codec in _CODECS:
            "".encode(codec)
        make_toolchain = pkgutil.resolve_name(loader)(locator)
        self._toolchain: Toolchain = make_toolchain(default_triple, only_pipeline)
        self._sample = Path(__file__).with_name("warm_up.ll").read_bytes()
        self._sample_request = sample_request.encode()
        self._limits = orjson.loads(limits)

    def warm_up(self) -> None:
        """By way of bitcode, so that both readers have run."""
        convert = orjson.loads(self._sample_request) | {"pipeline": "", "emit": ["bitcode"]}
        *_, bitcode = self.run([COMPILE, orjson.dumps(convert), self._sample])
        self.run([COMPILE, self._sample_request, bitcode])

    def run(self, request: list[bytes]) -> list[bytes]:
        try:
            if request[0] == CATALOG:
                return [OK, _to_json(self._toolchain.catalog())]
            if request[0] == JOIN_DEBUG_INFO:
                return [OK, self._toolchain.join_debug_info(request[1], *orjson.loads(request[2]))]
            options, module = orjson.loads(request[1]) | {"limits": self._limits}, request[2]
            if request[0] == COMPILE:
                return [OK, *self._compile(options, module)]
            if request[0] == COMPILE_UP_TO:
                stop = Stop(*orjson.loads(request[3]))
                report, ir = self._toolchain.compile_up_to(module, options, stop)
                return [OK, _to_json(report), ir]
            rough = request[0] == ESTIMATE
            return [OK, _to_json(self._toolchain.measure(module, options, rough=rough))]
        except MemoryError:
            raise
        except IrforgeError as error:
            return [FAILED, _to_json(error.to_problem())]
        except Exception as error:
            return [FAILED, _to_json(_explain(error).to_problem())]

    def _compile(self, request: ToolchainRequest, module: bytes) -> list[bytes]:
        outcome = self._toolchain.compile(module, request)
        report: Json = {
            "diagnostics": outcome.diagnostics,
            "stats": outcome.stats,
            "timings": outcome.timings,
            "trace": outcome.trace,
        }
        if outcome.cut:
            report["cut"] = outcome.cut._asdict()
            outputs = report["cut"].pop("parts")
        else:
            report["whole_because"] = outcome.whole_because
            outputs = [
                outcome.outputs[kind] for kind in snapshots.kinds(request["emit"], request["trace"])
            ]
        return [_to_json(report), b"".join([b"[", *outcome.remarks, b"]"]), *outputs]


def _explain(error: Exception) -> IrforgeError:
    if isinstance(error, UnicodeError):
        return problem("unsupported", "the module has a name or string that is not UTF-8")
    if isinstance(error, RecursionError):
        return problem("unsupported", "the module is nested too deeply")
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    place = f"{frame.f_globals.get('__name__')}:{line}"
    return problem("internal_error", f"{type(error).__name__} at {place}: {error}")


def _to_json(value: object) -> bytes:
    with suppress(orjson.JSONEncodeError):
        return orjson.dumps(value)
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")  # Lone surrogates.
