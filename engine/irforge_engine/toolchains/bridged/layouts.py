"""Whether a module's data layout agrees with a target's."""

from irforge.errors import problem
from irforge_passes.bridge import llvm

_SPACES = range(6)
_TYPES = ("i16", "i32", "i64", "i128", "float", "double", "ptr", "<4 x i32>")


def reconcile(unit: llvm.Module, expected: str, triple: str) -> str:
    """The target's layout, provided that it puts the module's data in the same places."""
    own = unit.layout
    if own == expected:
        return own
    types = {name: unit.type(name) for name in _TYPES}
    ours, theirs = (_facts(llvm.DataLayout(each), types) for each in (own, expected))
    for fact, value in ours.items():
        if value != theirs[fact]:
            raise problem(
                "target_mismatch",
                f"the module's data layout contradicts {triple} "
                f"({fact}: {value} against {theirs[fact]})",
            )
    return with_non_integral(expected, own)


def with_non_integral(expected: str, own: str) -> str:
    """A target's layout, plus the address spaces that a module's own calls non-integral."""
    non_integral = [part for part in own.split("-") if part.startswith("ni:")]
    return "-".join([expected, *(part for part in non_integral if part not in expected)])


def _facts(layout: llvm.DataLayout, types: dict[str, llvm.Type]) -> dict[str, int]:
    return {
        "big-endian": int(layout.is_big_endian),
        "stack address space": layout.stack_space,
        **{f"pointer bits in address space {n}": layout.pointer_bits(n) for n in _SPACES},
        **{f"alignment of {name}": layout.alignment(each) for name, each in types.items()},
    }
