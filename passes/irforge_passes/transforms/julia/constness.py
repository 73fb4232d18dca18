"""Julia's claims that memory never changes.

They hold while one function runs, but LLVM takes them to hold for ever. Wherever it comes to see
the stores that fill that memory, the claims would let a load pass them, or have them deleted.
"""

from ...ir import ConstantInt, Instruction


def has_constant_tag(access: Instruction) -> bool:
    tag = access.metadata("tbaa")
    items = tag.items if tag else []
    return len(items) == 4 and isinstance(items[3], ConstantInt) and not items[3].is_zero


def claims_constant(access: Instruction) -> bool:
    return has_constant_tag(access) or access.metadata("invariant.load") is not None


def forget_claims(access: Instruction) -> None:
    """All of them: the stores have another type tag and scope, which would say the same."""
    for kind in ("invariant.load", "tbaa", "alias.scope", "noalias"):
        access.set_metadata(kind, None)
