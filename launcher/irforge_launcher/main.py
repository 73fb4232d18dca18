"""The entry point of `irforge-cc`."""

import gc
import os
import sys

from . import processes, remarks, stats
from .command import Command
from .fallback import Fallback, FarmFault

_USAGE = """\
usage: irforge-cc COMPILER ARGUMENTS...
       irforge-cc --stats | --zero-stats

Runs clang's front end here, and its optimizer and back end on an irforge farm.
Whatever would not give the same files runs locally.

  IRFORGE_URL             the farm (default http://127.0.0.1:8000)
  IRFORGE_API_KEY         its key, if it needs one
  IRFORGE_STRICT=1        fail where the farm is the cause of a fallback
  IRFORGE_VERBOSE=1       print why a file runs locally, or is not split
  IRFORGE_TIMEOUT=SECONDS how long to wait for one compile
  IRFORGE_PRIORITY=batch  let interactive requests go first
  IRFORGE_SPLIT=1         compile big files in parts; objects then differ from clang's
  IRFORGE_REMARKS=DIR     save each compile's optimization remarks there
"""
_LOSES_NO_REMARKS = ("link", "no_object", "compile_error", "back_end_warning")


def main() -> int:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        return _run_own_option(arguments)
    if sys.stderr is None:  # It is closed, and the next file opened would take its place.
        stats.count("unsupported_output")
        return processes.become(arguments)
    gc.disable()  # Neither collecting nor an orderly shutdown pays in so short a life.
    processes.unwind_on_signals()
    try:
        status = _launch(arguments)
        sys.stderr.flush()
        os._exit(status)
    except processes.Stopped as stopped:
        stopped.die()
        return 128 + stopped.number


def _run_own_option(arguments: list[str]) -> int:
    if arguments == ["--stats"]:
        sys.stdout.write(stats.report())
    elif arguments == ["--zero-stats"]:
        stats.zero()
    elif arguments in (["-h"], ["--help"]):
        sys.stdout.write(_USAGE)
    else:
        sys.stderr.write(_USAGE)
        return 2
    return 0


def _launch(arguments: list[str]) -> int:
    strict = _is_on("IRFORGE_STRICT")
    try:
        command = Command(arguments[1:])
        remarks.discard(command)
        command.check()
        # Links and the like are spared these imports.
        from .compiler import LocalCompiler
        from .remote import compile_on_farm

        split = _is_on("IRFORGE_SPLIT")
        whole_because = compile_on_farm(LocalCompiler(arguments[0]), command, strict, split)
        if whole_because and _is_on("IRFORGE_VERBOSE"):
            print(f"irforge-cc: compiled whole: {whole_because}", file=sys.stderr)
        return 0
    except Fallback as raised:
        fallback = raised
    except OSError as error:
        # If the compiler meets the same trouble, it reports it in its own words.
        fallback = Fallback("file_error", str(error))
    stats.count(fallback.reason)
    if strict and isinstance(fallback, FarmFault):
        print(f"irforge-cc: error: {fallback} (IRFORGE_STRICT is set)", file=sys.stderr)
        return 1
    # A gate on remarks should not lose files in silence.
    no_remarks = os.environ.get("IRFORGE_REMARKS") and fallback.reason not in _LOSES_NO_REMARKS
    if no_remarks:
        print(f"irforge-cc: running locally, without remarks: {fallback}", file=sys.stderr)
    elif _is_on("IRFORGE_VERBOSE"):
        print(f"irforge-cc: running locally: {fallback}", file=sys.stderr)
    return processes.become(arguments)


def _is_on(variable: str) -> bool:
    return os.environ.get(variable, "").lower() not in ("", "0", "false", "no", "off")
