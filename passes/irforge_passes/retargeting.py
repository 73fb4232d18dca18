"""Make a module that was generated for a 64-bit host into one for a GPU.

This is right only for a front end that lowers nothing for the host's C ABI, as Julia's does not,
and only if every type in memory keeps its shape under the new layout.
"""

from irforge.errors import problem

from .ir import Alloca, Builder, Call, ConstantInt, Function, Gep, Load, Module, Store, Type

_HOST_ATTRIBUTES = (
    *("target-cpu", "target-features", "tune-cpu", "probe-stack", "frame-pointer"),
    *("ssp", "sspstrong", "sspreq"),
)


def retarget(module: Module, triple: str, layout: str) -> None:
    types = _types_in_memory(module)
    shapes = [_shape(each) for each in types]
    module.triple, module.layout = triple, layout
    for each, shape in zip(types, shapes, strict=True):
        if _shape(each) != shape:
            raise problem("target_mismatch", f"{each} lies differently in memory on {triple}")
    for function in module.functions:
        for name in _HOST_ATTRIBUTES:
            function.remove_attribute(name)


def move_allocas(module: Module, space: int) -> None:
    """Into the stack's address space. Their users get a cast back to the generic one."""
    for function in module.functions:
        for slot in function.instructions("alloca"):
            if isinstance(slot, Alloca) and slot.type.address_space != space:
                _move(slot, function)


def _types_in_memory(module: Module) -> list[Type]:
    types = [variable.value_type for variable in module.variables]
    for function in module.functions:
        for each in function.instructions("load", "store", "getelementptr", "alloca"):
            if isinstance(each, Load | Store):
                types.append(each.access_type)
            elif isinstance(each, Gep):
                types.append(each.source_type)
            elif isinstance(each, Alloca):
                types.append(each.allocated_type)
    return [each for each in dict.fromkeys(types) if each.has_fixed_size]


def _shape(type: Type) -> object:
    """Its size and its fields' offsets."""
    end, fields = 0, []
    for part in type.parts if type.is_aggregate else ():
        end += -end % part.alignment
        fields.append((end, _shape(part)))
        end += part.alloc_size
    return type.alloc_size, fields


def _move(old: Alloca, function: Function) -> None:
    module, (count,) = function.module, old.operands
    if not isinstance(count, ConstantInt):
        reason = f"function '{function.name}' has an alloca of variable size"
        raise problem("target_mismatch", f"{reason}, which cannot move to {module.triple}")
    contents = old.allocated_type
    if count.unsigned != 1:
        contents = module.type(f"[{count.unsigned} x {contents}]")
    builder = Builder.before(old)
    new = builder.alloca(contents, old.alignment)
    for user in old.users:
        # These take only the alloca itself.
        if isinstance(user, Call) and user.callee_name.startswith("llvm.lifetime."):
            arguments = [new if each is old else each for each in user.arguments]
            signature = module.type(f"void ({', '.join(str(each.type) for each in arguments)})")
            Builder.before(user).call(module.intrinsic(user.callee_name, signature), arguments)
            user.erase()
    old.replace_and_erase(builder.cast("addrspacecast", new, old.type))
