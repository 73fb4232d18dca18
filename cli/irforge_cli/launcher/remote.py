"""One compile with the farm's help. It writes every output, or raises `Fallback`."""

import hashlib
import sys

from . import farm, files, front_end, stats
from .command import Command
from .compiler import Compiler
from .fallback import Fallback


def compile_on_farm(compiler: Compiler, command: Command, strict: bool) -> None:
    service = farm.Farm(compiler.release, strict)
    unit = front_end.run(compiler, command, False, [])
    order = farm.encode(unit.request), hashlib.sha256(unit.module).hexdigest(), len(unit.module)
    compiled = service.compile(*order) or service.compile(*order, unit.module)
    assert compiled
    if compiled.has_diagnostics:
        raise Fallback("back_end_warning")
    if command.dependency_file:
        files.write(command.dependency_file, unit.dependencies)
    files.write(command.output, compiled.code)
    sys.stderr.buffer.write(unit.messages)
    stats.count(stats.HIT if compiled.cached else stats.REMOTE)
