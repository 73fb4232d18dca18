"""What clang sets for its back end. It differs from LLVM's defaults, and no module records it."""

import re

from irforge_passes.bridge import llvm

from ..targets import Machine, first_match

_MAJOR = int(llvm.VERSION.partition(".")[0])
_PLAYSTATION = r".*-ps[45]"
_NO_INIT_ARRAY = re.compile(rf"avr|hexagon(?!.*musl)|{_PLAYSTATION}")
_EXTERNAL_ASSEMBLER = re.compile(r"nvptx|xcore")
_NO_ADDRESS_TABLE = re.compile(r"nvptx|xcore|ve\b|.*-(android|netbsd|ps4)")
_NO_CALL_SITES = re.compile(r"(aarch64|arm64)_|thumb")
_DEBUGGERS = {
    _PLAYSTATION: llvm.Debugger.SCE,
    r".*-aix": llvm.Debugger.DBX,
    r".*-msvc": llvm.Debugger.DEFAULT,
}
_EXCEPTION_MODELS = {
    r"(arm|thumb)v7k": llvm.ExceptionModel.DWARF,
    r"(arm|thumb)(?!64)\w*-apple-(ios|tvos|macos|darwin)|ve\b": llvm.ExceptionModel.SJLJ,
    r"(arm|thumb)\w*-.*-netbsd|i[3-6]86-.*-windows-gnu": llvm.ExceptionModel.DWARF,
}
_switches = {
    "enable-matrix": False,
    "nvptx-short-ptr": False,
    "machine-sink-split": True,
    "emit-jump-table-sizes-section": False,
    "generate-arange-section": False,
}
"""The state of LLVM's global options. A job inherits it from the warm-up."""


def target_options(machine: Machine) -> llvm.TargetOptions:
    name, triple = machine.triple, llvm.Triple(machine.triple)
    options = llvm.TargetOptions()
    options.abi = machine.abi
    options.function_sections = machine.function_sections
    options.data_sections = machine.data_sections
    options.verbose_asm = options.preserve_asm_comments = True
    options.emit_call_site_info = machine.opt_level > 0 and not _NO_CALL_SITES.match(name)
    options.emulated_tls = triple.emulates_tls
    options.tls_descriptors = triple.has_tls_descriptors
    options.use_init_array = not _NO_INIT_ARRAY.match(name)
    options.external_assembler = bool(_EXTERNAL_ASSEMBLER.match(name))
    options.emit_addrsig = triple.object_format in ("elf", "coff") and not (
        _NO_ADDRESS_TABLE.match(name)
    )
    usual = llvm.Debugger.LLDB if triple.object_format == "macho" else llvm.Debugger.GDB
    options.debugger = first_match(_DEBUGGERS, name, usual)
    options.strict_dwarf = options.debugger == llvm.Debugger.DBX
    options.exception_model = first_match(_EXCEPTION_MODELS, name, llvm.ExceptionModel.DEFAULT)
    _relax_floating_point(options, machine.back_end_flags)
    return options


def _relax_floating_point(options: llvm.TargetOptions, flags: tuple[str, ...]) -> None:
    if "-ffp-contract=fast" in flags:
        options.fusion = llvm.Fusion.FAST
    options.no_infinities = "-menable-no-infs" in flags
    options.no_nans = "-menable-no-nans" in flags
    if _MAJOR < 22:  # Later back ends read only each instruction's flags.
        options.unsafe_math = "-funsafe-math-optimizations" in flags  # type: ignore[attr-defined]
        options.approximate_functions = "-fapprox-func" in flags  # type: ignore[attr-defined]


def set_switches(machine: Machine) -> None:
    """Those that clang passes with `-mllvm`. Making a target machine already reads some."""
    wanted = {
        "enable-matrix": "-fenable-matrix" in machine.back_end_flags,
        "nvptx-short-ptr": machine.short_pointers,
        "machine-sink-split": not machine.triple.startswith("hexagon"),
        "emit-jump-table-sizes-section": "-ps5" in machine.triple and _MAJOR >= 20,
        "generate-arange-section": bool(re.match(_PLAYSTATION, machine.triple)),
    }
    if changes := [f"-{name}={int(on)}" for name, on in wanted.items() if on != _switches[name]]:
        llvm.set_options(changes)
        _switches.update(wanted)
