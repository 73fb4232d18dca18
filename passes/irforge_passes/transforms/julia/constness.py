"""Julia's claims that memory never changes.

They hold while one function runs, but LLVM takes them to hold for ever. Wherever it comes to see
the stores that fill that memory, the claims would let a load pass them, or have them deleted.
"""

from ...ir import ConstantInt, Instruction, Metadata

_CONSTANT_SCOPE = "jnoalias_const"


def has_constant_tag(access: Instruction) -> bool:
    tag = access.metadata("tbaa")
    items = tag.items if tag else []
    return len(items) == 4 and isinstance(items[3], ConstantInt) and not items[3].is_zero


def _is_in_constant_scope(access: Instruction) -> bool:
    """This alone marks a copy out of constant memory, whose type tag must fit its target too."""
    scopes = access.metadata("alias.scope")
    items = scopes.items if scopes else []
    return any(isinstance(each, Metadata) and _CONSTANT_SCOPE in each.items for each in items)


def is_marked_by_julia(access: Instruction) -> bool:
    return has_constant_tag(access) or _is_in_constant_scope(access)


def claims_constant(access: Instruction) -> bool:
    return is_marked_by_julia(access) or access.metadata("invariant.load") is not None


def forget_claims(access: Instruction) -> None:
    """All of them: the stores have another type tag and scope, which would say the same."""
    for kind in ("invariant.load", "tbaa", "alias.scope", "noalias"):
        access.set_metadata(kind, None)
