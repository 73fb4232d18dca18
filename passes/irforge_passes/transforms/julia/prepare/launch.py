"""Make an entry a kernel.

A launch copies each argument's bytes to the device, so a struct that Julia passes by reference
becomes a value of the same size and alignment, which the body reads where the launch put it. The
back end then knows that the pointers in it came from the host, and so lead to global memory. A
kernel cannot be called, so an entry that is gets a new function in front of it.
"""

from itertools import product

from ....framework import RefusedError, Report
from ....ir import Alloca, Argument, Builder, Cast, Function, Gep, Module, Phi, Select, Type, Value
from ..constness import forget_claims
from ..dialect import DERIVED, KERNELS
from ..symbols import listed_kernels, references

POINTER_FACTS = ("nonnull", "dereferenceable", "align")
_KERNEL_CONVENTIONS = {"nvptx": 71, "nvptx64": 71, "amdgcn": 91}
_IN_PLACE = {
    "nvptx": ("byval", "ptr"),
    "nvptx64": ("byval", "ptr"),
    "amdgcn": ("byref", "ptr addrspace(4)"),
}
"""How each back end takes the address of an argument's bytes."""


def kernel_convention(module: Module) -> int | None:
    """None on a CPU, where a kernel is an ordinary function."""
    return _KERNEL_CONVENTIONS.get(module.triple.partition("-")[0])


def make_kernel(module: Module, entries: list[Function], report: Report) -> None:
    if len(entries) != 1:
        names = ", ".join(each.name for each in entries) or "none"
        raise RefusedError(f"a kernel needs one entry; pick it with entry=NAME from: {names}")
    [entry] = entries
    if not entry.value_type.parts[0].is_void or entry.has_attribute("sret", 0):
        raise RefusedError("a kernel cannot return a value; end it with `return nothing`", entry)
    convention = kernel_convention(module)
    if convention and entry.convention != convention:
        by_value = {each.index: type for each in entry.arguments if (type := _value_type(each))}
        if any(references(entry)):
            entry = wrap(entry)
        if by_value:
            entry = _take_by_value(entry, by_value)
        entry.convention = convention
    if listed_kernels(module) != [entry]:
        module.set_named_metadata(KERNELS, [module.metadata([entry])])
    report.passed(entry, "Kernel", "is a kernel")


def _value_type(argument: Argument) -> Type | None:
    """Of the bytes behind an argument that Julia passes by reference."""
    function, index = argument.function, argument.index
    if argument.name.startswith(".roots."):
        name = argument.name.removeprefix(".roots.")
        raise RefusedError(f"a launch cannot pass '{name}', which holds Julia objects", function)
    if argument.type.address_space != DERIVED:
        return None
    size, alignment = (
        int(function.attribute(name, index) or 0) for name in ("dereferenceable", "align")
    )
    if not size or not alignment or size % alignment:
        reason = f"argument {index + 1} is passed by reference with no exact size and alignment"
        raise RefusedError(reason, function)
    word = f"i{alignment * 8}" if alignment <= 8 else f"<{alignment // 8} x i64>"
    return function.module.type(f"[{size // alignment} x {word}]")


def wrap(body: Function) -> Function:
    """A function that takes over its name, calls it and returns nothing."""
    module, name = body.module, body.name
    body.name = f"{name}_body"
    body.is_internal = True
    parameters = ", ".join(str(each.type) for each in body.arguments)
    wrapper = module.declare(name, module.type(f"void ({parameters})"))
    for attribute in ("target-cpu", "target-features"):
        if value := body.attribute(attribute):
            wrapper.set_attribute(attribute, value)
    for index, fact in product(range(len(body.arguments)), POINTER_FACTS):
        if (number := body.attribute(fact, index)) is not None:
            wrapper.set_attribute(fact, number, index)
    builder = Builder.at_end(wrapper.add_block("top"))
    builder.call(body, wrapper.arguments)
    builder.ret()
    return wrapper


def _take_by_value(function: Function, types: dict[int, Type]) -> Function:
    module, count = function.module, len(function.arguments)
    attribute, spelling = _IN_PLACE[module.triple.partition("-")[0]]
    _forget_constness(function)
    function = function.with_parameters([*range(count), *[module.type(spelling)] * len(types)])
    builder = Builder.before(function.entry.insertion_point)
    order = list(range(count))
    for (index, type), value in zip(types.items(), function.arguments[count:], strict=True):
        reference = function.arguments[index]
        function.set_type_attribute(attribute, type, value.index)
        function.set_attribute("align", str(type.alignment), value.index)
        generic = builder.cast("addrspacecast", value, module.type("ptr"))
        reference.replace_uses_with(builder.cast("addrspacecast", generic, reference.type))
        name, reference.name = reference.name, ""
        value.name = name
        order[index] = value.index
    return function.with_parameters(order)


def _forget_constness(function: Function) -> None:
    """Julia says that the referenced bytes never change, but the back end may write a copy."""
    for each in function.instructions("load", "call"):
        if any(map(_may_be_copy, each.operands)):
            forget_claims(each)


def _may_be_copy(pointer: Value) -> bool:
    if pointer.type.address_space != DERIVED:
        return False
    base = pointer.underlying_object
    if isinstance(base, Argument):
        return base.type.address_space == DERIVED
    return isinstance(base, Alloca | Phi | Select | Gep | Cast)
