"""Run the user's command as far as unoptimized bitcode, and learn its `-cc1` line on the way."""

import hashlib
import os

from . import files, processes, request
from .command import Command
from .compiler import LocalCompiler
from .fallback import Fallback
from .unit import Unit

# Given to `-cc1` directly, so that the driver still plans for an object. The order of each value's
# uses sways the optimizer, and bitcode keeps it only when asked.
_STOP_AT_BITCODE = ("-emit-llvm-bc", "-emit-llvm-uselists", "-disable-llvm-passes")


def run(compiler: LocalCompiler, command: Command, extra: list[str]) -> tuple[Unit, bytes]:
    """The unit and its module. `extra` are more arguments, each behind `-Xclang`."""
    folder = os.path.join(os.environ.get("TMPDIR") or "/tmp", f"irforge-cc-{os.urandom(8).hex()}")
    os.mkdir(folder, 0o700)
    try:
        return _translate(compiler, command, [*_STOP_AT_BITCODE, *extra[1::2]], folder)
    finally:
        for name in os.listdir(folder):
            os.unlink(os.path.join(folder, name))
        os.rmdir(folder)


def _translate(
    compiler: LocalCompiler, command: Command, added: list[str], folder: str
) -> tuple[Unit, bytes]:
    module, dependencies, log = (f"{folder}/unit.{suffix}" for suffix in ("bc", "d", "log"))
    arguments = [*command.arguments, "-fno-crash-diagnostics", "-o", module]
    if command.dependency_file and command.names_dependency_file:
        arguments += ["-MF", dependencies]
    if command.dependency_file and not command.dependency_targets:
        arguments += ["-MQ", command.output]
    arguments += [word for option in added for word in ("-Xclang", option)]
    logging = {"CC_PRINT_OPTIONS": "1", "CC_PRINT_OPTIONS_FILE": log}
    succeeded, messages = processes.capture([compiler.name, *arguments], 2, logging, os.isatty(2))
    if not succeeded:
        raise Fallback("compile_error")

    cc1 = _only_job(compiler, log)
    _take_out(cc1, added)
    _take_out(cc1, ["-o", module])
    if cc1.pop() != command.source:
        raise Fallback("unsupported_input", command.source)
    if command.dependency_file:
        # Anything that is left over came from a configuration file, and is refused as unknown.
        _take_out(cc1, ["-dependency-file", dependencies])
        for _ in range(command.dependency_targets or 1):
            _take_out(cc1, ["-MT"], values=1)
    wanted = request.derive(cc1)
    listed = files.read(dependencies) if command.dependency_file else b""
    bitcode = files.read(module)
    digest = hashlib.sha256(bitcode).hexdigest()
    return Unit(digest, len(bitcode), wanted, messages, listed), bitcode


def _only_job(compiler: LocalCompiler, log: str) -> list[str]:
    """The arguments after `-cc1`. The log has each job on a line, with every word quoted."""
    text = os.fsdecode(files.read(log)) if os.path.exists(log) else ""
    if "\\" in text:
        # No argument holds a NUL, so it can stand in for the escapes while the words are split.
        text = text.replace("\\\\", "\0b").replace('\\"', "\0q").replace("\\$", "$")
    words = [word.replace("\0q", '"').replace("\0b", "\\") for word in text.split('"')[1::2]]
    if text.count("[Logging clang options]") != 1 or words[1:2] != ["-cc1"]:
        raise Fallback("unsupported_option", "the driver runs more than one job")
    if not os.path.samefile(words[0], compiler.path):
        raise Fallback("other_compiler", f"{compiler.name} is a wrapper")
    return words[2:]


def _take_out(cc1: list[str], words: list[str], values: int = 0) -> None:
    for start, word in enumerate(cc1):
        if word == words[0] and cc1[start : start + len(words)] == words:
            del cc1[start : start + len(words) + values]
            return
    raise Fallback("unsupported_option", f"the driver did not pass on {words[0]}")
