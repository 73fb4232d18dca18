"""Keeps the machine outliner away from code that it would break.

clang's -Oz outlines for AArch64, Cortex-M and RISC-V, whose back ends know most of what to leave
alone. The one for x86-64 looks only at the stack pointer, the red zone and the instruction pointer.
"""

import re

from irforge_passes.bridge import llvm

from .frames import PLAIN_CONVENTIONS, has_own_section, users_of

_MAJOR = int(llvm.VERSION.partition(".")[0])
_LARGE_CODE_MODEL = 4
_HARDENED_BY_THUNKS = re.compile(r"\+(retpoline|lvi-)")
_X86_ATTRIBUTES = ("fn_ret_thunk_extern", "split-stack", "implicit-section-name")
"""An outlined function would have a bare `ret`, no stack check, and the usual section."""
_RECORD_THEIR_PLACE = ("llvm.experimental.stackmap", "llvm.experimental.patchpoint")


def suits(unit: llvm.Module) -> bool:
    if llvm.Triple(llvm.Triple.normalize(unit.triple)).object_format == "coff":
        return False  # The outliner does not keep Windows' unwind tables right.
    if not unit.triple.startswith("x86_64"):
        return True
    flags = unit.flags
    return not (
        flags.get("cf-protection-branch")  # It would move `endbr64` away from the branch's target.
        or flags.get("kcfi")
        or flags.get("Code Model") == _LARGE_CODE_MODEL
        or any(map(_needs_thunks, unit.functions))
    )


def exempt_functions(unit: llvm.Module) -> None:
    on_x86, on_risc_v = unit.triple.startswith("x86_64"), unit.triple.startswith("riscv")
    mapped = users_of(unit, _RECORD_THEIR_PLACE) if on_x86 else set()
    for function in unit.functions:
        if not function.is_declaration and (
            function.has_attribute("optnone")
            or function.has_attribute("interrupt")
            or (on_risc_v and _may_lose_t1(function))
            or function in mapped
            or (on_x86 and _is_special_on_x86(function))
        ):
            function.set_attribute("nooutline")


def _needs_thunks(function: llvm.Function) -> bool:
    """LLVM crashes if it makes them after the outliner has run."""
    return function.has_attribute("speculative_load_hardening") or bool(
        _HARDENED_BY_THUNKS.search(function.attribute("target-features") or "")
    )


def _may_lose_t1(function: llvm.Function) -> bool:
    """From LLVM 20 on, a jump to outlined code goes through `t1`, even if that holds a value.

    The linker's relaxation shortens it to a jump that needs no register.
    """
    return _MAJOR >= 20 and "+relax" not in (function.attribute("target-features") or "").split(",")


def _is_special_on_x86(function: llvm.Function) -> bool:
    return (
        has_own_section(function)
        or function.gc is not None
        or function.convention not in PLAIN_CONVENTIONS
        or any(map(function.has_attribute, _X86_ATTRIBUTES))
    )
