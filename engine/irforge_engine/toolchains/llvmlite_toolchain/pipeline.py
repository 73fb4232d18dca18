"""The part of `opt -passes=` syntax that llvmlite can express.

llvmlite adds one pass at a time, with fixed parameters and in an adaptor of its own. That equals
any sequence of module and function passes. Loop and call-graph passes that share an adaptor take
turns on each loop or component, which it cannot reproduce.
"""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import llvmlite.binding as llvm

from irforge.errors import problem
from irforge.julia import JULIA_TOOLCHAIN, needs_julia

from ..interface import Json
from .refusal import cannot

_LEVELS = {f"default<O{level}>": level for level in range(4)}
_PASSES = {
    "module": {
        "always-inline": "add_always_inliner_pass",
        "constmerge": "add_constant_merge_pass",
        "deadargelim": "add_dead_arg_elimination_pass",
        "globaldce": "add_global_dead_code_eliminate_pass",
        "globalopt": "add_global_opt_pass",
        "internalize": "add_internalize_pass",
        "ipsccp": "add_ipsccp_pass",
        "loop-extract": "add_loop_extract_pass",
        "mergefunc": "add_merge_functions_pass",
        "partial-inliner": "add_partial_inliner_pass",
        "rpo-function-attrs": "add_rpo_function_attrs_pass",
        "strip": "add_strip_symbols_pass",
        "strip-dead-debug-info": "add_strip_dead_debug_info_pass",
        "strip-dead-prototypes": "add_strip_dead_prototype_pass",
        "strip-debug-declare": "add_strip_debug_declare_pass",
        "strip-nondebug": "add_strip_non_debug_symbols_pass",
        "verify": "add_verifier",
    },
    "cgscc": {
        "argpromotion": "add_argument_promotion_pass",
        "function-attrs": "add_post_order_function_attributes_pass",
    },
    "function": {
        "adce": "add_aggressive_dce_pass",
        "aggressive-instcombine": "add_aggressive_instcombine_pass",
        "break-crit-edges": "add_break_critical_edges_pass",
        "dce": "add_dead_code_elimination_pass",
        "dse": "add_dead_store_elimination_pass",
        # The two make the same changes. In opt, the first then checks that none is left to make.
        "instcombine": "add_instruction_combine_pass",
        "instcombine<no-verify-fixpoint>": "add_instruction_combine_pass",
        "instnamer": "add_instruction_namer_pass",
        "jump-threading": "add_jump_threading_pass",
        "lcssa": "add_lcssa_pass",
        "loop-simplify": "add_loop_simplify_pass",
        "loop-unroll": "add_loop_unroll_pass",
        "lower-atomic": "add_lower_atomic_pass",
        "lower-invoke": "add_lower_invoke_pass",
        "lower-switch": "add_lower_switch_pass",
        "memcpyopt": "add_mem_copy_opt_pass",
        "mergereturn": "add_unify_function_exit_nodes_pass",
        "newgvn": "add_new_gvn_pass",
        "reassociate": "add_reassociate_pass",
        "reg2mem": "add_register_to_memory_pass",
        "sccp": "add_sccp_pass",
        "simplifycfg": "add_simplify_cfg_pass",
        "sink": "add_sinking_pass",
        # Plain `sroa` may change the CFG, and llvmlite's never does.
        "sroa<preserve-cfg>": "add_sroa_pass",
        "tailcallelim": "add_tail_call_elimination_pass",
        "verify": "add_verifier",
    },
    "loop": {
        "loop-deletion": "add_loop_deletion_pass",
        "loop-reduce": "add_loop_strength_reduce_pass",
        "loop-rotate": "add_loop_rotate_pass",
        "loop-unroll-and-jam": "add_loop_unroll_and_jam_pass",
    },
}
_ALLOWED_INSIDE = {
    "module": ("module", "cgscc", "function", "loop"),
    "cgscc": ("cgscc", "function", "loop"),
    "function": ("function", "loop"),
    "loop": ("loop",),
}
_DEEPEST = 100


class _Element(NamedTuple):
    name: str
    inner: list["_Element"]


def catalog() -> list[Json]:
    listed: dict[str, Json] = {}
    for scope, passes in _PASSES.items():
        for spelling in passes:
            name, _, parameters = spelling.removesuffix(">").partition("<")
            entry = listed.setdefault(name, {"name": name, "scope": scope, "origin": "llvm"})
            entry["parameters"] = parameters
    default = {"name": "default", "scope": "module", "origin": "llvm", "parameters": "O0;O1;O2;O3"}
    return [default, *listed.values()]


def parse(pipeline: str) -> list[str]:
    """The steps in order: each is a `default<O…>`, or the llvmlite method that adds a pass."""
    if not pipeline:
        return []
    if needs_julia(pipeline):
        raise problem("unsupported", f"julia-gpu<runtime> needs the toolchain {JULIA_TOOLCHAIN}")
    tokens = deque(token for token in re.split(r"([(),])", pipeline) if token)
    elements = _parse_list(tokens, depth=0)
    if tokens:
        raise problem("invalid_pipeline", f"unexpected '{tokens[0]}' in the pipeline")
    # As in opt, the first pass decides the scope of the whole list.
    return list(_flatten(elements, _scope_of(elements[0])))


def run(steps: list[str], module: llvm.ModuleRef, machine: llvm.TargetMachine | None) -> None:
    for step in steps:
        level = _LEVELS.get(step, 2)
        tuning = llvm.PipelineTuningOptions(level)
        tuning.loop_vectorization = tuning.slp_vectorization = level > 1
        # A builder serves one run: afterwards it points to that run's instrumentation.
        builder = llvm.PassBuilder(machine, tuning)
        if step in _LEVELS:
            manager = builder.getModulePassManager()
        else:
            manager = llvm.ModulePassManager()
            getattr(manager, step)()
        manager.run(module, builder)


def _parse_list(tokens: deque[str], depth: int) -> list[_Element]:
    elements: list[_Element] = []
    while not elements or _take(tokens, ","):
        if not tokens or tokens[0] in ("(", ")", ","):
            raise problem("invalid_pipeline", "a pass name is missing from the pipeline")
        name, inner = tokens.popleft().strip(), []
        if _take(tokens, "("):
            if depth == _DEEPEST:
                raise problem("invalid_pipeline", f"the pipeline nests more than {_DEEPEST} deep")
            inner = _parse_list(tokens, depth + 1)
            if not _take(tokens, ")"):
                raise problem("invalid_pipeline", f"'{name}(' is never closed")
        elements.append(_Element(name, inner))
    return elements


def _take(tokens: deque[str], expected: str) -> bool:
    return bool(tokens and tokens[0] == expected and tokens.popleft())


def _scope_of(element: _Element) -> str:
    """The kind of pass that the element is. An adaptor is a pass of the scope around it."""
    if element.inner:
        if element.name not in _PASSES:
            raise cannot(f"run '{element.name}(...)'")
        return "function" if element.name == "loop" else "module"
    if element.name in _LEVELS:
        return "module"
    for scope, passes in _PASSES.items():
        if element.name in passes:
            return scope
    raise cannot(f"run '{element.name}', which is not among the passes that it lists")


def _flatten(elements: list[_Element], scope: str) -> Iterator[str]:
    for element in elements:
        own_scope = _scope_of(element)
        if element.inner:
            own_scope = element.name
        elif element.name in _PASSES[scope]:
            own_scope = scope
        if own_scope not in _ALLOWED_INSIDE[scope]:
            raise problem(
                "invalid_pipeline", f"'{element.name}' cannot stand in a list of {scope} passes"
            )
        if scope in ("cgscc", "loop") and (len(elements) > 1 or own_scope != scope):
            raise cannot(f"interleave passes in one {scope} pass manager")
        if element.inner:
            yield from _flatten(element.inner, own_scope)
        else:
            yield _PASSES[own_scope].get(element.name, element.name)
