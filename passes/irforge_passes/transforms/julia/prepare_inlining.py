"""Make Julia's functions safe to inline.

A callee calls the bytes behind its arguments constant, though its caller has just written them,
and a caller may say the same of an object that its callee built. Those claims go. What was true of
an argument, that nothing writes it during the call, is what `noalias` says, and LLVM's inliner
keeps that to the inlined code.
"""

from ...framework import NoOptions, Report, function_pass
from ...ir import Argument, Call, Function, GlobalVariable, Instruction, Load
from .constness import claims_constant, forget_claims, is_marked_by_julia
from .dialect import DERIVED, calls_of, in_julia_space

EXAMPLE = """
define internal i64 @first(ptr addrspace(11) readonly %tuple) {
  %value = load i64, ptr addrspace(11) %tuple, !invariant.load !{}
  ret i64 %value
}
define i64 @caller(ptr addrspace(11) %tuple) {
  %value = call i64 @first(ptr addrspace(11) %tuple)
  ret i64 %value
}
"""


def _is_julias_claim(access: Instruction) -> bool:
    """An `llvmcall` may call device memory constant, and means it."""
    is_in_object = any(map(in_julia_space, access.operands))
    return is_marked_by_julia(access) or (is_in_object and claims_constant(access))


def _is_passed_value(base: Argument) -> bool:
    """The bytes of an immutable value. An object may have constant fields beside others."""
    is_derived = base.type.address_space == DERIVED
    return is_derived and base.function.has_attribute("readonly", base.index)


def _may_be_inlined(function: Function | None) -> bool:
    if not function or function.is_declaration or function.has_attribute("noinline"):
        return False
    return bool(calls_of(function))


@function_pass("julia-prepare-inlining", example=EXAMPLE, required=True)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Makes Julia functions safe to inline, so that the stores that fill their arguments are kept.

    Run it before any inlining, as `julia-gpu` does at `O2` and `O3`.

    A Julia function marks the memory of a struct or tuple argument as constant, although its caller
    has just written it. After inlining, LLVM would believe the mark, and could lose the caller's
    stores. The pass removes such marks, and makes the argument `noalias`, which promises only that
    nothing else writes it during the call.
    """
    calls = [each for each in function.instructions("call") if isinstance(each, Call)]
    is_callee = _may_be_inlined(function)
    if not is_callee and not any(_may_be_inlined(each.callee) for each in calls):
        return
    always_constant = GlobalVariable if is_callee else GlobalVariable | Argument
    for access in filter(_is_julias_claim, function.instructions("load", "store", "call")):
        bases = [each.underlying_object for each in access.operands if each.type.is_pointer]
        if all(isinstance(each, always_constant) for each in bases):
            continue
        forget_claims(access)
        report.count("MadeMutable")
        base = bases[0]
        if isinstance(access, Load) and isinstance(base, Argument) and _is_passed_value(base):
            function.set_attribute("noalias", at=base.index)
