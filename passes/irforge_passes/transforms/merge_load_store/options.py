"""What may be merged, and how widely."""

from dataclasses import dataclass
from typing import Literal

from ...framework import option
from ...ir import Load, Store


@dataclass(frozen=True)
class Options:
    width: int = option(
        16, "Bytes in the widest merged access; a power of two.", minimum=2, maximum=64
    )
    window: int = option(
        8,
        "Instructions searched after a chain's first member, for each lane of the widest access, "
        "plus one: 33 for `i32`, 65 for `i16` and 129 for `i8`.",
        minimum=1,
        maximum=256,
    )
    narrow_stores: bool = option(False, "Also merge stores of 8-bit and 16-bit elements.")
    wide_elements: bool = option(False, "Also merge `i64` and `double`.")
    half_elements: bool = option(False, "Also merge `half` and `bfloat`, as `i16` is merged.")
    cut: Literal["auto", "longest", "aligned"] = option(
        "auto",
        "`longest` is Beignet's: the fewest pieces. NVPTX splits those again if they start off "
        "alignment, so `auto` ends a piece where a better aligned one can start, except on x86, "
        "AArch64, AMDGPU, SPIR and wasm. `aligned` makes only pieces that are proven to be "
        "aligned to their size.",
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
