"""`irforge remarks PATH...` and `irforge remarks diff OLD NEW`."""

import gc
import io
import sys
from argparse import Namespace
from pathlib import Path

from irforge.remarks.records import KINDS
from irforge.remarks.verdicts import with_reasons
from irforge_cli.compile.output import write_output
from irforge_cli.failure import CommandError

from . import exports, page, sarif, text
from .diff import compare
from .gate import judge
from .report import Filter, Report
from .saved import read_units

REGRESSED, BAD_INPUT = 1, 2

_FORMATS = {
    "text": text.render,
    "yaml": exports.llvm_yaml,
    "sarif": sarif.render,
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
        if arguments.all or arguments.accept:
            raise CommandError("--all and --accept are options of diff")
        units = read_units([Path(path) for path in arguments.paths], arguments.passes)
        # Reasons stay apart for whoever asks for them without their verdicts.
        if _format(arguments) == "html" and "missed" in (arguments.kinds or KINDS):
            units = (unit._replace(remarks=with_reasons(unit.remarks)) for unit in units)
        _write(Report(units, _filter(arguments), arguments.root), arguments)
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
    verdict = judge(comparison, _filter(arguments), arguments.root, arguments.accept, arguments.all)
    _write(verdict.failing, arguments)
    for note in verdict.notes:
        print(f"irforge: note: {text.inert(note)}", file=sys.stderr)
    for source in verdict.unseen:
        _refuse(
            f"{source} has remarks only in the old build: it was compiled locally or not at all"
        )
    print(verdict.summary, file=sys.stderr)
    if verdict.failing.remarks:
        return REGRESSED
    return BAD_INPUT if verdict.unseen else 0


def _filter(arguments: Namespace) -> Filter:
    return Filter(arguments.passes, arguments.kinds, arguments.functions, arguments.files)


def _format(arguments: Namespace) -> str:
    return str(arguments.format or Path(arguments.output).suffix.removeprefix("."))


def _write(report: Report, arguments: Namespace) -> None:
    render = _FORMATS.get(_format(arguments), text.render)
    content = io.BytesIO()
    content.writelines(part.encode() for part in render(report))
    write_output(arguments.output, content.getvalue())


def _refuse(message: str) -> int:
    """Its own status, so that CI can tell a broken gate from a regression."""
    print(f"irforge: error: {text.inert(message)}", file=sys.stderr)
    return BAD_INPUT
