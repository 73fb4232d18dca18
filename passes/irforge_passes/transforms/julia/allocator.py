"""`gc_pool_alloc`: memory for objects, aligned to two words as `malloc`'s is, and never freed."""

from ...framework import RefusedError
from ...ir import RESULT, Builder, Function, Module, Value
from .dialect import TRACKED
from .lowering import convert

NAME = "gc_pool_alloc"
_TARGETS_WITHOUT_MALLOC = ("amdgcn", "r600", "spir", "air", "dxil", "bpf")


def allocator_of(module: Module) -> Function:
    allocator = _find_or_declare(module, NAME, f"ptr addrspace({TRACKED}) (i64)")
    if allocator.is_declaration and not module.triple.startswith(_TARGETS_WITHOUT_MALLOC):
        _define_on_malloc(module, allocator)
    return allocator


def call_with_size(build: Builder, allocator: Function, size: Value) -> Value:
    return build.call(allocator, [convert(build, size, allocator.arguments[0].type)])


def _find_or_declare(module: Module, name: str, signature: str) -> Function:
    """The module's own may return a pointer in any space or, as older `ccall`s do, a number."""
    function = module.function(name) or module.declare(name, module.type(signature))
    result, *parameters = function.value_type.parts
    takes_size = len(parameters) == 1 and parameters[0].is_integer
    if not takes_size or not (result.is_pointer or result.is_integer):
        raise RefusedError(f"{name} must take a size and return a pointer", function)
    return function


def _define_on_malloc(module: Module, allocator: Function) -> None:
    malloc = _find_or_declare(module, "malloc", f"ptr ({module.type('ptr').index_type})")
    entry, failed, done = (allocator.add_block(name) for name in ("top", "out_of_memory", "done"))
    allocator.is_internal = True
    allocator.set_attribute("nounwind")
    result = allocator.value_type.parts[0]
    if result.is_pointer:
        allocator.set_attribute("noalias", at=RESULT)

    build = Builder.at_end(entry)
    [size] = allocator.arguments
    # An empty object needs an address of its own, and malloc(0) may give null.
    is_empty = build.compare("eq", size, size.type.zero)
    memory = call_with_size(build, malloc, build.select(is_empty, size.type.integer(1), size))
    build.branch(build.compare("eq", memory, memory.type.zero), failed, done)

    build = Builder.at_end(failed)
    build.call(module.intrinsic("llvm.trap", module.type("void ()")), [])
    build.unreachable()

    build = Builder.at_end(done)
    build.ret(convert(build, memory, result))
