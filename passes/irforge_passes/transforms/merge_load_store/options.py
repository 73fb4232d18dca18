"""What may be merged, and how widely."""

from dataclasses import dataclass
from typing import Literal

from ...framework import option
from ...ir import Load, Store


@dataclass(frozen=True)
class Options:
    width: int = option(
        16, "The most bytes in one merged access. It must be a power of two.", minimum=2, maximum=64
    )
    window: int = option(
        8,
        "How far to look for accesses to merge: this many instructions for each element that "
        "fits in `width`, plus one. The defaults give 33 for `i32`, 65 for `i16` and 129 for `i8`.",
        minimum=1,
        maximum=256,
    )
    narrow_stores: bool = option(False, "Also merge stores of 8-bit and 16-bit elements.")
    wide_elements: bool = option(False, "Also merge `i64` and `double`.")
    half_elements: bool = option(False, "Also merge `half` and `bfloat`, by the rules for `i16`.")
    cut: Literal["auto", "longest", "aligned"] = option(
        "auto",
        "How to cut a long run of accesses into vectors. `longest` makes the fewest, as Beignet "
        "does. `aligned` makes only vectors that are proven to be aligned to their size. `auto` "
        "is `longest` on x86, AArch64, AMDGPU, SPIR and wasm. Elsewhere it ends a vector where a "
        "better aligned one can start, because NVIDIA's back end splits misaligned ones again.",
    )

    def __post_init__(self) -> None:
        if self.width.bit_count() != 1:
            raise ValueError(f"'width' takes a power of two, not '{self.width}'")

    def admits(self, access: Load | Store) -> bool:
        element = access.access_type
        if not (element.is_integer or element.is_float) or not access.is_simple:
            return False
        # A sanitizer would check the merged access, which does not inherit the exemption.
        if access.metadata("nosanitize") is not None:
            return False
        bits = element.bits
        if 2 * bits > 8 * self.width:
            return False
        if bits in (8, 16):
            is_wanted = element.is_integer or self.half_elements
            return is_wanted and (self.narrow_stores or isinstance(access, Load))
        return bits == 32 or (bits == 64 and self.wide_elements)
