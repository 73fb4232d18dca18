"""What `irforge-cc` does when it is given no compiler."""

import os
import sys

from . import stats, why
from .fallback import Fallback

_USAGE = """\
usage: irforge-cc COMPILER ARGUMENTS...
       irforge-cc --stats | --zero-stats
       irforge-cc --why SOURCE       why its last compile hit, missed or ran locally
       irforge-cc --identify CLANG   the digest by which a farm knows that compiler

Runs a clang compile, or the back ends of a ThinLTO link, on an irforge farm, or takes the
result from the farm's cache. Whatever would not give the same files runs locally.

  IRFORGE_URL             the farm (default http://127.0.0.1:8000)
  IRFORGE_API_KEY         its key, if it needs one
  IRFORGE_STRICT=1        fail where the farm is the cause of a fallback
  IRFORGE_VERBOSE=1       print why a file runs locally, or is not split or shrunk
  IRFORGE_TIMEOUT=SECONDS the longest wait for one compile
  IRFORGE_PRIORITY=batch  let interactive requests go first
  IRFORGE_SPLIT=1         compile big files in parts; objects then differ from clang's
  IRFORGE_SHRINK=1        search for the smallest object of each -Oz compile; or give the trials
  IRFORGE_REMARKS=DIR     save each compile's optimization remarks there
  IRFORGE_BUILD_ID=NAME   the build's name on the farm's page /builds
  IRFORGE_NO_REPORTS=1    keep compiles and links off that page
"""


def run(arguments: list[str]) -> int:
    match arguments:
        case ["--stats"]:
            sys.stdout.write(stats.report())
        case ["--zero-stats"]:
            stats.zero()
        case ["--why", source]:
            if not (reason := why.recall(source)):
                return _fail(f"no compile of {source} is on record")
            sys.stdout.buffer.write(os.fsencode(source) + b": " + reason + b"\n")
        case ["--identify", name]:
            from .driver import compilers

            try:
                print(compilers.find(name, os.getcwd(), dict(os.environ)).identity)
            except (Fallback, OSError) as error:
                return _fail(str(error))
        case ["--helper", socket_path]:
            from .helper import server

            server.serve(socket_path)
        case ["-h" | "--help"]:
            sys.stdout.write(_USAGE)
        case _:
            sys.stderr.write(_USAGE)
            return 2
    return 0


def _fail(message: str) -> int:
    print(f"irforge-cc: error: {message}", file=sys.stderr)
    return 1
