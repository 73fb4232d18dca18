"""One compile with the farm's help. It writes every output, or raises `Fallback`."""

import sys

from . import files, remarks, stats, warm
from .command import Command
from .compiler import LocalCompiler
from .fallback import Fallback, FarmFault
from .farm import Compiled, Farm
from .unit import Unit

# An OpenMP target region's symbol holds its file's inode, which a fresh checkout changes.
_NAMED_BY_INODE = b"__omp_offloading_"


def compile_on_farm(compiler: LocalCompiler, command: Command, strict: bool, split: bool) -> str:
    """Returns why the module was not `split` as asked, if it was not."""
    saved = remarks.destination(command)
    farm = Farm(compiler.release, strict, with_remarks=bool(saved), split=split)
    tracking = remarks.TRACK_LOCATIONS if saved else []
    probe = warm.Probe(compiler.path, [*command.expanded, *tracking])
    try:
        unit = Unit.from_entry(probe.lookup())
        compiled = farm.compile(unit) if unit else None
        skipped_front_end = compiled is not None
        if not unit or not compiled:
            from . import front_end

            unit, module = front_end.run(compiler, command, tracking + probe.front_end_arguments)
            if _NAMED_BY_INODE not in module:
                probe.record(unit.to_entry())
            compiled = farm.compile(unit)
            if not compiled:
                farm.upload(unit, module)
                compiled = farm.compile(unit)
    finally:
        probe.close()
    if not compiled:
        raise FarmFault("farm_error", "it lost a module that it had just stored")
    if saved:
        remarks.save(saved, command, farm.remarks(unit))
    if compiled.has_diagnostics:
        raise Fallback("back_end_warning")  # Only clang can word it, and apply -W and -Werror.
    _deliver(command, unit, compiled)
    stats.count(stats.HIT if compiled.cached else stats.REMOTE)
    if skipped_front_end:
        stats.count(stats.FRONT_END_SKIPPED)
    return compiled.whole_because


def _deliver(command: Command, unit: Unit, compiled: Compiled) -> None:
    # The object comes last, since it is what tells a build system that the compile is done.
    if command.dependency_file:
        files.write(command.dependency_file, unit.dependencies, keep_mode=True)
    files.write(command.output, compiled.code)
    if unit.messages:
        sys.stderr.buffer.write(unit.messages)
