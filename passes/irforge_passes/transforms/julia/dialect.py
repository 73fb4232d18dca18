"""What Julia's code generator adds to LLVM IR: address spaces and intrinsics."""

from ...ir import Call, Function, Module, Value

TRACKED, DERIVED, CALLEE_ROOTED, LOADED = JULIA_SPACES = range(10, 14)

ALLOCATE = "julia.gc_alloc_obj"
WRITE_BARRIERS = ("julia.write_barrier", "julia.write_barrier_binding")
PRESERVE_BEGIN = "llvm.julia.gc_preserve_begin"
PRESERVE_END = "llvm.julia.gc_preserve_end"
POINTER_FROM_OBJREF = "julia.pointer_from_objref"
GC_LOADED = "julia.gc_loaded"
TYPEOF = "julia.typeof"
TLS_GETTERS = ("julia.get_pgcstack", "julia.get_pgcstack_or_new", "julia.ptls_states")
ROOTS_BUNDLE = "jl_roots"
KERNELS = "julia.kernel"
"""The named metadata that lists the kernels."""


def in_julia_space(value: Value) -> bool:
    return value.type.address_space in JULIA_SPACES


def calls_of(function: Function) -> list[Call]:
    users = dict.fromkeys(function.users)
    return [user for user in users if isinstance(user, Call) and user.target is function]


def calls_to(module: Module, *names: str) -> list[Call]:
    functions = filter(None, map(module.function, names))
    return [call for function in functions for call in calls_of(function)]


def erase_unused(module: Module, *names: str) -> None:
    for function in filter(None, map(module.function, names)):
        if function.is_declaration and not function.is_used:
            function.erase()
