"""`irforge remarks PATH...` and `irforge remarks diff OLD NEW`."""

import gc
import io
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from irforge_cli.failure import CommandError
from irforge_cli.output import write_output

from . import exports, page, text
from .diff import compare
from .report import Filter, Report
from .saved import KINDS, Unit, read_units

REGRESSED, BAD_INPUT = 1, 2

_FORMATS = {
    "text": text.render,
    "yaml": exports.llvm_yaml,
    "sarif": exports.sarif,
    "html": page.render,
    "json": exports.api_json,
}


def run(arguments: Namespace) -> int:
    gc.disable()  # Millions of tuples and no cycles: collecting would only cost time.
    try:
        if unknown := [kind for kind in arguments.kinds if kind not in KINDS]:
            raise CommandError(f"unknown kind {unknown[0]!r}; the kinds are {', '.join(KINDS)}")
        if arguments.paths[0] == "diff":
            return _diff(arguments)
        _write(read_units([Path(path) for path in arguments.paths], arguments.passes), arguments)
    except BrokenPipeError:
        raise
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}")
    except CommandError as error:
        return _refuse(str(error))
    return 0


def _diff(arguments: Namespace) -> int:
    if len(arguments.paths) != 3 or arguments.kinds:
        raise CommandError("diff takes OLD and NEW, and no --kind")
    comparison = compare(*map(Path, arguments.paths[1:]))
    found = len(_write(comparison.regressions, arguments).remarks)
    print(
        f"{found} regression{'' if found == 1 else 's'}; vectorized loops and inlined calls: "
        f"{comparison.compared} compared, {comparison.unmatched} not in the new build",
        file=sys.stderr,
    )
    return REGRESSED if found else 0


def _write(units: Iterable[Unit], arguments: Namespace) -> Report:
    wanted = Filter(arguments.passes, arguments.kinds, arguments.functions, arguments.files)
    report = Report(units, wanted, arguments.root)
    name = arguments.format or Path(arguments.output).suffix.removeprefix(".")
    content = io.BytesIO()
    content.writelines(part.encode() for part in _FORMATS.get(name, text.render)(report))
    write_output(arguments.output, content.getvalue())
    return report


def _refuse(message: str) -> int:
    """Its own status, so that CI can tell a broken gate from a regression."""
    print(f"irforge: error: {text.inert(message)}", file=sys.stderr)
    return BAD_INPUT
