"""`irforge compile` for many files: name their outputs, and compile them side by side."""

import os
import sys
from multiprocessing.pool import ThreadPool
from pathlib import Path

from tqdm import tqdm

from irforge.errors import IrforgeError, UnreachableError
from irforge.models import Emit
from irforge_cli.compile.backends import Backend, CompiledFile
from irforge_cli.compile.messages import format_error, format_file_error, format_notes
from irforge_cli.compile.output import write_output
from irforge_cli.failure import CommandError

_SUFFIXES = {"ir": ".ll", "bitcode": ".bc", "asm": ".s", "object": ".o"}


def name_outputs(files: list[str], folder: str | None, kind: Emit) -> dict[str, str]:
    """Each input's output, which is in `folder` or else beside it."""
    if "-" in files:
        raise CommandError("stdin has no name to give an output; compile it alone, with -o FILE")
    if folder == os.devnull:
        return dict.fromkeys(files, folder)
    suffix = _SUFFIXES[kind]
    if folder is None and kind in ("ir", "bitcode"):
        suffix = f".opt{suffix}"
    outputs = {
        file: str(Path(folder or Path(file).parent, Path(file).stem + suffix)) for file in files
    }
    _refuse_clashes(outputs)
    return outputs


def _refuse_clashes(outputs: dict[str, str]) -> None:
    inputs = {_identity(file): file for file in outputs}
    writers: dict[str, str] = {}
    for file, output in outputs.items():
        place = _identity(output)
        if place in inputs:
            raise CommandError(f"the output of {file} would replace the input {inputs[place]}")
        if writers.setdefault(place, file) != file:
            raise CommandError(f"{writers[place]} and {file} would both be written to {output}")


def _identity(name: str) -> str:
    """The usual file systems of macOS and Windows ignore case."""
    path = os.path.realpath(name)
    return path if sys.platform == "linux" else path.casefold()


def compile_all(backend: Backend, outputs: dict[str, str], width: int | None) -> int:
    """Reports every failure and goes on. Returns the exit status."""
    outage: UnreachableError | None = None

    def attempt(file: str) -> tuple[str, CompiledFile | IrforgeError | OSError]:
        nonlocal outage
        try:
            # After one file has waited for the service in vain, the others do not.
            return file, outage or backend.compile(file, Path(file).read_bytes())
        except (IrforgeError, OSError) as error:
            # A request that was sent may have failed for its own sake, as at a proxy's size limit.
            if isinstance(error, UnreachableError) and error.members.get("sent") is False:
                outage = error
            return file, error

    failures = 0
    with (
        # Unlike an executor's, this pool's threads do not hold up the exit after Ctrl-C.
        ThreadPool(min(width or backend.width, len(outputs))) as pool,
        tqdm(total=len(outputs), unit="file", leave=False, disable=not sys.stderr.isatty()) as bar,
    ):
        for file, outcome in pool.imap_unordered(attempt, outputs):
            written, messages = _deliver(file, outcome, outputs[file])
            failures += not written
            if messages:
                bar.write("\n".join(messages), sys.stderr)
            bar.update()
    if failures:
        raise CommandError(f"{failures} of {len(outputs)} files failed")
    return 0


def _deliver(
    file: str, outcome: CompiledFile | IrforgeError | OSError, output: str
) -> tuple[bool, list[str]]:
    """Whether the output was written, and what there is to say."""
    if isinstance(outcome, IrforgeError):
        return False, [format_error(file, outcome)]
    if isinstance(outcome, OSError):
        return False, [format_file_error(file, outcome)]
    notes = format_notes(file, outcome.diagnostics, outcome.remarks) + outcome.trace
    try:
        write_output(output, outcome.output)
    except OSError as error:
        return False, [*notes, format_file_error(output, error)]
    return True, notes
